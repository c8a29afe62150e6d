import { LIMITS } from '../../game/limits.ts';
import type { Words } from '../words.ts';
import { counted } from './counted.ts';

export const teams: Words['teams'] = {
  name: 'Team benennen',
  shuffle: 'Mischen',
  field: 'Name deines Teams',
  hint: 'Lass das Feld leer, dann gilt die Nummer des Teams',
  authorColumn: 'Geschrieben von',
  teamNameTooLong: `Ein Teamname darf höchstens ${LIMITS.nameLength} Zeichen haben.`,
  teamNameHidden: 'Dieser Name wurde in diesem Spiel verborgen. Bitte wähle einen anderen.',
  teamNamesFixed: 'Teams bekommen ihre Namen vor dem Start.',
  teamNameTaken: (name) =>
    `${name} ließe sich mit einer anderen Person oder einem anderen Team verwechseln. Bitte wähle einen anderen Namen.`,
};

export const ending: Words['ending'] = {
  namedWinner: (name) => `🏆 Sieg für ${name}!`,
  tally: (wins) => `🏅 Siege heute: ${wins}`,
  tallyInOwnTime: (wins) => `🏅 Siege bisher: ${wins}`,
  inRound: (name, round) => `${name} in Runde\u00a0${round}`,
  comeback: (name, points, round) =>
    `📈 Aufholjagd: ${name}, nach Runde ${round} noch **${counted(points, 'Punkt', 'Punkte')}** zurück`,
  favourite: (entry, name, round) => `💖 Lieblingswort in Runde ${round}: ${entry} von ${name}`,
  bluff: (entry, name) => `🎭 Kühnster Bluff: ${entry} von ${name}`,
  quickestStop: (seconds, who) => `⚡ Schnellster Stopp: **${seconds} s** · ${who}`,
  bestRound: (points, who) => `🔥 Beste Runde: **${counted(points, 'Punkt', 'Punkte')}** · ${who}`,
  solos: (solos, who) => `⭐ Die meisten Solos: **${solos}** · ${who}`,
};
