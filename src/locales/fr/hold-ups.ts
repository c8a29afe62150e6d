import type { Words } from '../words.ts';

export const holdUp: Words['holdUp'] = {
  hurry: (name, when) => `⏰ ${name} s’impatiente ! La partie continue ${when}.`,
  hurried: 'J’ai dit aux autres de se dépêcher.',
  stalled: (name) =>
    `${name} ne répond plus depuis trois minutes. N’importe qui dans la partie peut **Prendre la main**.`,
  takeover: (name, initiator, when) =>
    `👑 ${name} prend la main ${when}, sauf si ${initiator} appuie sur **Je suis là**.`,
  claimed: (name, initiator, when) => `Si ${initiator} ne répond pas d’ici ${when}, ${name} prend la main.`,
  inherited: (name) => `👑 ${name}, c’est toi qui mènes la partie maintenant.`,
  declined: (names) => `📨 Feuilles en retard refusées : ${names}. Seul ce qui est arrivé à temps compte.`,
  lateChange: (initiator) =>
    `Ta modification est arrivée trop tard. C’est ta feuille précédente qui compte, sauf si ${initiator} accepte celle-ci.`,
  tookOver: (name) => `👑 ${name} a pris la main.`,
  decided: { yes: '✔️ Feuille acceptée.', no: 'Feuille refusée. Seul ce qui a été envoyé à temps compte.' },
  youLead: 'C’est toi qui mènes la partie.',
  reopened: 'Je n’étais pas là à la fin du chrono, alors voici un peu de temps en plus.',
  idle: 'Personne n’a joué depuis 15 minutes dans cette partie, tu peux donc l’arrêter.',
  idleEnded: 'Cette partie est terminée. Ouvre la tienne avec `/slf create`.',
  blocked:
    '⚠️ Je ne peux pas écrire dans le salon de la partie. Continue avec `/slf status`. La personne qui mène peut l’utiliser dans un autre salon pour y poursuivre la partie.',
  moved: 'La partie continue dans ce salon.',
  late: (initiator) =>
    `Ta feuille est arrivée trop tard. Elle ne compte que si ${initiator} l’accepte avant le décompte des points.`,
  lateSheets: (names) => `📨 Feuilles en retard, à accepter pour qu’elles comptent : ${names}`,
  lateTitle: '### Feuilles en retard\nQui a déjà confirmé ne vote que sur les nouvelles réponses.',
  lateBy: (name, seconds) => `**${name}**, ${seconds} s après la fin`,
  admitted: (names) => `📨 Feuilles en retard acceptées : ${names}.`,
  newEntries: 'Nouvelles réponses',
  newEntriesHow: 'Tes choix précédents sont gardés. Vérifie celles-ci, puis appuie sur **Confirmer**.',
};

export const hiding: Words['hiding'] = {
  title: '### Masquer une réponse',
  how: 'Son texte est effacé de toute la partie, pour de bon. Ses points restent.',
  entries: 'Réponses à masquer',
  rounds: 'Une autre manche',
  round: (round) => `Manche ${round}`,
  none: 'Il n’y a plus rien à masquer dans cette manche.',
  done: '✔️ C’est masqué.',
};
