import { LIMITS } from '../../game/limits.ts';
import { counted } from './counted.ts';

/** Naming and shuffling teams. */
export const teams = {
  name: 'Name team',
  shuffle: 'Shuffle',
  field: 'Name of your team',
  hint: 'Leave it empty to go by the team’s number',
  authorColumn: 'Written by',
  teamNameTooLong: `A team’s name can have up to ${LIMITS.nameLength} characters.`,
  teamNameHidden: 'That name was hidden in this game. Please choose another.',
  teamNamesFixed: 'Teams get their names before the game starts.',
  teamNameTaken: (name: string) =>
    `${name} could be taken for another player or team. Please choose another name.`,
};

/** The evening's wins, and the highlights of a final board. */
export const ending = {
  /** A team's name may be a plural, so no verb agrees with it here or in the highlights. */
  namedWinner: (name: string) => `🏆 Victory for ${name}!`,
  tally: (wins: string) => `🏅 Wins tonight: ${wins}`,
  tallyInOwnTime: (wins: string) => `🏅 Wins so far: ${wins}`,
  inRound: (name: string, round: number) => `${name} in round\u00a0${round}`,
  comeback: (name: string, points: number, round: number) =>
    `📈 Comeback: ${name}, from **${counted(points, 'point', 'points')}** behind after round ${round}`,
  favourite: (entry: string, name: string, round: number) =>
    `💖 Favourite word of round ${round}: ${entry} by ${name}`,
  bluff: (entry: string, name: string) => `🎭 Boldest bluff: ${entry} by ${name}`,
  quickestStop: (seconds: number, who: string) => `⚡ Quickest Stop: **${seconds} s** · ${who}`,
  bestRound: (points: number, who: string) =>
    `🔥 Best round: **${counted(points, 'point', 'points')}** · ${who}`,
  solos: (solos: number, who: string) => `⭐ Most Solos: **${solos}** · ${who}`,
};
