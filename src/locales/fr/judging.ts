import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const rating: Words['rating'] = {
  title: { silent: 'Ton vote', table: 'Ta correction' },
  how: {
    silent: 'Tout est bon ? Appuie sur **Confirmer**. Sinon, barre des réponses ou ouvre une catégorie.',
    table: 'Tout est bon ? Appuie sur **Confirmer**. Sinon, ouvre une catégorie et corrige ta réponse.',
  },
  readOn: 'D’autres réponses suivent.',
  confirmCovers:
    '**Confirmer** vaut pour toutes les pages et catégories, même celles que tu n’as pas ouvertes.',
  nothingWritten: 'Personne n’a rien écrit.',
  signs: {
    doubtful: 'douteux, appuie pour vérifier',
    duplicate: 'doublon',
    struck: 'barré',
    precedent: 'déjà tranché',
  },
  strikeLines: 'Barrer des réponses',
  wrongLetter: (letter) => `ne commence pas par ${letter}`,
  letterOnly: 'juste une lettre',
  nearMiss: (text) => `ressemble à ${text}`,
  strikeMenu: 'En barrer plusieurs d’un coup',
  whichPartner: (text) => `**${text}**, c’est pareil que…`,
  others: (lines) => `Autres réponses : ${lines}`,
  correcting: 'Corriger les points',
  correctingHow:
    'Barre des réponses ou ouvre une catégorie. Chaque changement compte aussitôt et s’affiche au tableau.',
};

export const ruling: Words['ruling'] = {
  title: (open) => `⚖️ ${counted(open, 'litige', 'litiges')} à trancher`,
  isValid: (text) => `## **${text}**, ça compte ?`,
  areSame: (text, other) => `## **${text}** et **${other}**, c’est pareil ?`,
  isHiddenValid: '## La réponse masquée garde-t-elle ses points ?',
  isSameAsHidden: (text) => `## La réponse masquée était-elle la même que **${text}** ?`,
  areHiddenSame: '## Les deux réponses masquées étaient-elles les mêmes ?',
  suggested: (answer) => `Suggestion : ${answer}`,
  own: (answer) => `Ton vote : ${answer}`,
  coming: 'À suivre :',
  withheld: (names) =>
    `Les réponses restent cachées, car un formulaire peut encore arriver de la part de : ${names}`,
  tally: (objected, agreed) => `${objected} contre, ${agreed} sans objection.`,
  all: 'Ou tranche tout le reste d’un coup :',
  done: (round) => `Tu n’as plus rien à trancher dans la manche ${round}.`,
};
