import { LIMITS } from '../../game/limits.ts';
import type { Words } from '../words.ts';

export const page: Words['page'] = {
  yourName: 'Ton nom',
  reclaim: 'J’ai déjà une place',
  ownName: 'Si c’est toi, appuie sur « J’ai déjà une place ».',
  asked: (name) => `Tu as demandé la place de ${name}.`,
  compare: 'La personne qui mène la partie valide dans Discord. Donne-lui ce numéro :',
  declined: 'Ta demande a été refusée. Tu peux rejoindre sous un autre nom.',
  claim: (name) => `Ce lien est pour ${name}. Écrire ici plutôt que dans Discord ?`,
  startsByItself: 'La partie commence toute seule.',
  scan: 'Scanne pour jouer sur ton téléphone',
  unknown:
    'Ce lien n’ouvre aucune partie, ou n’est plus valable. Demandes-en un autre à la personne qui mène.',
  forgotten: 'Tes données sont effacées. Merci d’avoir joué !',
  replaced:
    'Ce navigateur n’a plus de place dans la partie. Ouvre son lien pour la rejoindre ou récupérer ta place.',
  tooManyTabs:
    'Cette partie est ouverte dans trop d’onglets. Continue dans un onglet plus récent, ou recharge celui-ci.',
  outdated: 'Ce n’est plus d’actualité. La page montre maintenant où en est la partie.',
  full: `La partie est complète. Elle accueille ${LIMITS.players} personnes à la fois, et ${LIMITS.seats} en tout.`,
  tooFast: 'Trop de demandes arrivent en même temps. Attends un peu, puis réessaie.',
  offline: 'Pas de connexion. Nouvel essai …',
  notSent: 'La connexion a été coupée. Si rien n’a changé, appuie de nouveau.',
  saving: 'Enregistrement …',
  saved: 'Enregistré',
  unsaved: 'Gardé sur ce téléphone jusqu’au retour de la connexion',
  notCounted: 'Ceci n’est pas arrivé à temps et ne compte donc pas :',
  sendLate: 'Envoyer comme feuille en retard',
  timeLeft: 'Temps restant',
  elapsed: 'Temps écoulé',
  lastChance: 'Ce que tu écris maintenant compte encore.',
  strikeHow: 'Touche une réponse pour la barrer. Touche = si elle est pareille qu’une autre.',
  tableHow: 'Discutez-en. Touche ta réponse pour la barrer, ou = si elle est pareille qu’une autre.',
  hurry: (name) => `⏰ ${name} demande d’accélérer !`,
  finished: (count, all) => `Terminé : ${count} sur ${all}`,
  standings: 'Scores',
  awaitAgain: 'Garde cette page ouverte. Si vous rejouez, tu gardes ta place.',
  leaveQuestion: 'Quitter la partie ? Tes points restent, et tu peux revenir.',
  stored:
    '**Enregistré** pour cette partie : le nom que tu as saisi, les horaires, tes réponses et tes points. Ils s’affichent dans le salon Discord de la partie, sur les autres téléphones et sur le grand écran. Les votes ne sont gardés que jusqu’au décompte de la manche. Une réponse qui a été tranchée est gardée sur place comme précédent. Si personne d’autre ne l’a écrite, elle est effacée avec tes données.',
  kept: (days) =>
    `Un cookie me dit que cette place est la tienne, et ne fait rien d’autre. Pendant ${days} jours après la partie, tu peux voir tes résultats et effacer tes données ici. Ensuite, adresse-toi à l’hébergeur.`,
  question:
    'Effacer tes données ?\nTon nom et tes réponses sont effacés de cette partie et des précédentes dont vient ta place, et tu quittes la partie. Les autres gardent leurs points.\nC’est définitif.',
  linked: 'Tu joues ici avec ton compte Discord. `/slf privacy` dans Discord montre et efface ses données.',
  disconnect: 'Déconnecter ce navigateur',
  disconnected: 'Ce navigateur a rendu sa place. Merci d’avoir joué !',
};
