import { LIMITS } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const teams: Words['teams'] = {
  name: 'Nommer l’équipe',
  shuffle: 'Mélanger',
  field: 'Nom de ton équipe',
  hint: 'Laisse vide pour garder le numéro de l’équipe',
  authorColumn: 'Écrite par',
  teamNameTooLong: `Le nom d’une équipe peut avoir ${LIMITS.nameLength} caractères au plus.`,
  teamNameHidden: 'Ce nom a été masqué dans cette partie. Choisis-en un autre.',
  teamNamesFixed: 'Les équipes reçoivent leur nom avant le début de la partie.',
  teamNameTaken: (name) =>
    `On pourrait confondre ${name} avec une autre personne ou une autre équipe. Choisis un autre nom.`,
};

export const ending: Words['ending'] = {
  namedWinner: (name) => `🏆 Victoire pour ${name} !`,
  tally: (wins) => `🏅 Victoires du jour : ${wins}`,
  tallyInOwnTime: (wins) => `🏅 Victoires jusqu’ici : ${wins}`,
  inRound: (name, round) => `${name} à la manche\u00a0${round}`,
  comeback: (name, points, round) =>
    `📈 Remontée : ${name}, avec **${counted(points, 'point', 'points')}** de retard après la manche ${round}`,
  favourite: (entry, name, round) => `💖 Coup de cœur de la manche ${round} : ${entry}, par ${name}`,
  bluff: (entry, name) => `🎭 Bluff le plus osé : ${entry}, par ${name}`,
  quickestStop: (seconds, who) => `⚡ Stop le plus rapide : **${seconds} s** · ${who}`,
  bestRound: (points, who) => `🔥 Meilleure manche : **${counted(points, 'point', 'points')}** · ${who}`,
  solos: (solos, who) => `⭐ Le plus de Solos : **${solos}** · ${who}`,
};
