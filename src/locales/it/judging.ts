import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const rating: Words['rating'] = {
  title: { silent: 'Il tuo voto', table: 'I tuoi punti' },
  how: {
    silent: 'Tutto giusto? **Conferma**. Altrimenti annulla risposte o apri una categoria.',
    table: 'Tutto giusto? **Conferma**. Altrimenti apri una categoria e segna i tuoi punti.',
  },
  readOn: 'Seguono altre risposte.',
  confirmCovers: '**Conferma** vale per tutte le pagine e le categorie, anche quelle che non hai aperto.',
  nothingWritten: 'Nessuno ha scritto niente.',
  signs: {
    doubtful: 'dubbia, vedi il link',
    duplicate: 'doppia',
    struck: 'annullata',
    precedent: 'decisa',
  },
  strikeLines: 'Annulla risposte',
  wrongLetter: (letter) => `non inizia per ${letter}`,
  letterOnly: 'solo una lettera',
  nearMiss: (text) => `simile a ${text}`,
  strikeMenu: 'Annullane più di una',
  whichPartner: (text) => `**${text}** è uguale a…`,
  others: (lines) => `Altre risposte: ${lines}`,
  correcting: 'Correggi i punti',
  correctingHow: 'Annulla risposte o apri una categoria. Ogni modifica vale subito e si vede sul tabellone.',
};

export const ruling: Words['ruling'] = {
  title: (open) => `⚖️ ${counted(open, 'caso', 'casi')} da decidere`,
  isValid: (text) => `## **${text}** vale?`,
  areSame: (text, other) => `## **${text}** e **${other}** sono la stessa cosa?`,
  isHiddenValid: '## La risposta nascosta tiene i suoi punti?',
  isSameAsHidden: (text) => `## La risposta nascosta era uguale a **${text}**?`,
  areHiddenSame: '## Le due risposte nascoste erano uguali?',
  suggested: (answer) => `Proposta: ${answer}`,
  own: (answer) => `Il tuo voto: ${answer}`,
  coming: 'A seguire:',
  withheld: (names) => `Le risposte restano nascoste, perché può ancora arrivare un modulo da: ${names}`,
  tally: (objected, agreed) => `Obiezioni: ${objected} su ${objected + agreed}.`,
  all: 'Oppure decidi tutti i casi rimasti:',
  done: (round) => `Nel turno ${round} non hai più niente da decidere.`,
};
