import type { Words } from '../words.ts';

export const autoplay: Words['autoplay'] = {
  summary: 'avance toute seule',
  starts: (when) => `⏱️ La partie démarre toute seule ${when}. Tu peux aussi la rejoindre plus tard.`,
  startsAt: (when) => `La prochaine manche démarre toute seule à ${when}.`,
  anybody: 'Tout le monde peut jouer : il suffit d’appuyer sur **Écrire**.',
  invitedOnly: 'Avec une invitation, il suffit d’appuyer sur **Écrire**.',
  sheetIn: (when) =>
    `Ta feuille compte telle quelle. Tu peux la **Modifier** jusqu’à ${when}, puis le vote commence.`,
  writeNext: 'Une autre lettre arrive après le vote. Appuie alors sur **Écrire** pour jouer.',
  typingEnds: (when) => `⏱️ La manche continue ${when}`,
  ratingEnds: (when) => `Le vote se termine à ${when}, et la majorité décide.`,
  nextRound: (when) => `⏱️ La prochaine manche commence ${when}. Appuie alors sur **Écrire** pour jouer.`,
  unwritten: 'Personne n’a rien écrit à la dernière manche, la partie est donc terminée.',
  withoutStop:
    'Une partie qui avance toute seule n’a pas de Stop : les règles maison sur le Stop ne s’appliquent pas.',
  runsByItself:
    'Cette partie avance toute seule. Chaque manche va jusqu’au bout, pour que tout le monde puisse encore la rejoindre.',
  lateInAutoplay:
    'C’est arrivé après la fin du temps, donc ça ne compte pas. Ce que tu as envoyé à temps compte.',
  autoplayInOwnTime:
    'Avec `autoplay`, tout le monde écrit en même temps, ce qui exclut `pace: own-time`. Une partie à son rythme avance déjà toute seule.',
  correctionOver:
    'Une manche se corrige jusqu’au décompte de la suivante, et la dernière pendant dix minutes. Ce délai est passé.',
};
