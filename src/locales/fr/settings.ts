import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const settings: Words['settings'] = {
  title: 'Réglages',
  hint: 'Les changements s’appliquent aussitôt.',
  packMenu: 'Catégories : choisis un pack',
  ownPackMenu: 'Packs enregistrés ici',
  surprise: 'Surprends-moi',
  surpriseHint: 'Six catégories tirées dans tous les packs',
  menu: {
    rounds: 'Manches',
    timeout: 'Chrono',
    grace: 'Sursis',
    scoring: 'Correction',
    language: 'Langue',
    form: 'Formulaire',
    points: 'Points',
    fresh: 'Catégories bonus',
    teams: 'Équipes',
    computers: 'Ordis',
    level: 'Niveau',
    host: 'Ton rôle',
    private: 'Qui peut rejoindre',
  },
  timeout: (seconds) => `${counted(seconds, 'seconde', 'secondes')} pour écrire`,
  noTimeout: 'Sans chrono',
  grace: (seconds) =>
    seconds === 0
      ? 'Pas de sursis après le Stop'
      : `${counted(seconds, 'seconde', 'secondes')} de sursis après le Stop`,
  scoring: { silent: 'Vote secret', table: 'Correction à voix haute' },
  form: { box: 'Un seul formulaire', pages: 'Un champ par catégorie' },
  scoringHint: {
    silent: 'Tout le monde vote en privé, et la personne qui mène tranche les litiges',
    table: 'Toutes les feuilles sont montrées. On discute et on corrige la sienne',
  },
  formHint: {
    box: 'Au-delà de cinq catégories, les dernières partagent un champ. Le plus rapide',
    pages: 'Au-delà de cinq catégories, il faut plusieurs formulaires',
  },
  host: { false: 'Je joue aussi', true: 'J’anime sans jouer' },
  initiatorRole: { false: 'La personne qui mène joue aussi', true: 'La personne qui mène anime sans jouer' },
  private: { false: 'Ouvert à tout le monde', true: 'Sur invitation' },
  field: {
    categories: 'Catégories',
    letters: 'Lettres',
    rounds: 'Manches',
    timeout: 'Chrono en secondes',
    grace: 'Sursis en secondes',
    name: 'Nom',
    answers: 'Réponses',
  },
  answersHint: (most) => `Facultatif. Une catégorie par ligne. Jusqu’à ${most} caractères`,
  answersExample: 'Fruit : pomme, poire, cerise\nAnimal : chat, chien',
  categoriesHint: 'Une par ligne, ou avec des virgules',
  timeoutHint: 'Laisse vide pour jouer sans chrono',
  graceHint: 'Temps d’envoi après le Stop. Vide : 10 s, et jusqu’à 30 s pour un formulaire déjà ouvert',
  graceUnset: '10 s après le Stop, jusqu’à 30 s si le formulaire est ouvert',
  defaultsSaved: '✔️ Ici, les nouvelles parties commenceront avec ces réglages.',
  mailsVoid: (mails) =>
    `⚠️ L’ancien ID de partie ne fait plus entrer personne, et il figure dans ${counted(mails, 'invitation', 'invitations')} par e-mail.`,
  mailsMaybeVoid: (mails) =>
    `⚠️ Les invitations envoyées par e-mail quand la partie était ouverte à tout le monde (${mails} au plus) ne marchent plus.`,
  inviteAgain: 'Je ne garde aucune adresse. Réinvite les personnes qui manquent avec `/slf invite emails:`.',
  mailsLeft: (mails) =>
    `Cette partie ${mails === 0 ? 'ne peut plus envoyer d’e-mail' : `ne peut plus envoyer que ${counted(mails, 'e-mail', 'e-mails')}`}, alors donne toi-même le nouvel ID aux autres.`,
  replaceQuestion: (name, categories) =>
    `Tu as déjà le pack **${name}** : ${categories}\n**Le remplacer par celui-ci ?** Pour garder les deux, choisis un autre nom.`,
  packsTitle: '### Packs enregistrés ici',
  noPacks:
    'Aucun pour l’instant. Un pack enregistré ici apparaît dans **Réglages** et dans `/slf create pack:`.',
  pack: (name, categories) => `**${name}** · ${counted(categories, 'catégorie', 'catégories')}`,
  answers: (count) => counted(count, 'réponse', 'réponses'),
  answersSaved: (counts) => `✔️ Réponses enregistrées : ${counts}`,
  editMenu: 'Modifier un pack',
  deleteMenu: 'Supprimer un pack',
  deleted: (name) => `Pack **${name}** supprimé. Voici ses catégories :`,
  deletedWithAnswers: (name) =>
    `Pack **${name}** supprimé. Pour le rétablir, ouvre le formulaire et envoie-le.`,
  defaultsTitle: '### Réglages par défaut',
  noDefaults:
    'Ceux d’origine. Pour les changer, ouvre une partie et appuie sur **Réglages**, **Autres réglages**, **Garder pour le serveur**.',
};
