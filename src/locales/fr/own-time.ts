import type { Words } from '../words.ts';

export const ownTime: Words['ownTime'] = {
  summary: (seconds) => `à ton rythme, ${seconds} s par feuille`,
  title: 'Écris quand tu veux',
  secret: (time) => `**Écrire** te montre la lettre et lance ton propre chrono : ${time}.`,
  yourTurn: (names) => `On attend : ${names}`,
  until: (when) => `S’il manque quelqu’un, la manche continue quand même ${when}.`,
  write: (time) => `**Écrire** te montre la lettre et lance ton chrono. Tu as ${time}.`,
  opened: (round) => `Les points de la manche ${round} sont comptés, et la suivante est ouverte.`,
  running: (when) => `Ton chrono tourne jusqu’à ${when}. **Écrire** rouvre le formulaire.`,
  gaps: (when) => `Tu peux **Modifier** jusqu’à ${when}. **Passer** rend la feuille telle quelle.`,
  written: '✔️ Ta feuille est rendue. Le vote commence quand tout le monde a écrit.',
  timeOver: 'Ton temps est écoulé pour cette manche. Le vote commence quand tout le monde a écrit.',
  guestsAfter:
    'Tes invités écrivent sur papier en même temps que toi. Recopie leurs feuilles après la tienne.',
  interrupted: (names) =>
    `Je n’étais pas là à la fin du chrono, ${names}. Renvoie le formulaire, ou appuie sur **Écrire** pour un nouveau chrono.`,
  late: (names) =>
    `Ta feuille est arrivée après la fin de ton chrono. Elle ne compte que si elle est acceptée avant le décompte des points. Qui décide : ${names}`,
  lateChange: (names) =>
    `Ta modification est arrivée après la fin de ton chrono. Ta feuille précédente compte, sauf si celle-ci est acceptée. Qui décide : ${names}`,
  lateBy: (name, time) => `**${name}**, ${time} de retard`,
  lapsed: '⏱️ Les 48 heures sont écoulées, la manche continue avec ce qu’elle a. La majorité décide.',
  stalled: (name) =>
    `${name} ne répond plus depuis deux jours. N’importe qui dans la partie peut **Prendre la main**.`,
  idle: 'Personne n’a joué depuis deux jours dans cette partie, tu peux donc l’arrêter.',
  endScores: 'La manche en cours est comptée en l’état.',
  endDrops: 'La manche en cours ne compte pas, car tout le monde n’a pas encore écrit.',
  untouched: 'Personne n’a joué pendant une semaine, la partie est donc terminée.',
  withoutStop:
    'Quand chacun joue à son rythme, il n’y a pas de Stop, et les règles maison sur le Stop ne s’appliquent pas.',
  noStopInOwnTime: 'Quand chacun joue à son rythme, il n’y a pas de Stop. Chacun a son propre chrono.',
  waitsInOwnTime:
    'Ici, chacun joue à son rythme : on ne presse et on ne saute personne. La partie attend 48 heures, puis continue toute seule.',
  ownTimeOver: 'Ton temps est écoulé pour cette manche. Ce que tu as envoyé à temps compte.',
  rivalOnly: 'C’est un adversaire qui décide d’une feuille en retard, jamais son propre camp.',
  ownSheetFirst:
    'Le formulaire d’un invité montre la lettre. Appuie d’abord sur **Écrire** pour ta propre feuille.',
  correctionOver:
    'On peut corriger une manche jusqu’au décompte de la suivante, et la dernière pendant deux jours. Ce délai est passé.',
};
