import { LIMITS } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const teams: Words['teams'] = {
  name: 'Nombrar equipo',
  shuffle: 'Mezclar',
  field: 'Nombre de tu equipo',
  hint: 'Déjalo vacío para usar el número del equipo',
  authorColumn: 'Escrita por',
  teamNameTooLong: `El nombre de un equipo puede tener hasta ${LIMITS.nameLength} caracteres.`,
  teamNameHidden: 'Ese nombre se ocultó en esta partida. Elige otro.',
  teamNamesFixed: 'Los equipos reciben su nombre antes de empezar la partida.',
  teamNameTaken: (name) => `${name} podría confundirse con otra persona u otro equipo. Elige otro nombre.`,
};

export const ending: Words['ending'] = {
  namedWinner: (name) => `🏆 ¡Victoria para ${name}!`,
  tally: (wins) => `🏅 Victorias de hoy: ${wins}`,
  tallyInOwnTime: (wins) => `🏅 Victorias hasta ahora: ${wins}`,
  inRound: (name, round) => `${name} en la ronda\u00a0${round}`,
  comeback: (name, points, round) =>
    `📈 Remontada: ${name}, con **${counted(points, 'punto', 'puntos')}** de desventaja tras la ronda ${round}`,
  favourite: (entry, name, round) => `💖 Palabra favorita de la ronda ${round}: ${entry}, de ${name}`,
  bluff: (entry, name) => `🎭 El farol más atrevido: ${entry}, de ${name}`,
  quickestStop: (seconds, who) => `⚡ El ¡Basta! más rápido: **${seconds} s** · ${who}`,
  bestRound: (points, who) => `🔥 Mejor ronda: **${counted(points, 'punto', 'puntos')}** · ${who}`,
  solos: (solos, who) => `⭐ Más Solos: **${solos}** · ${who}`,
};
