import { FAVOURITE_BONUS, STOP_PENALTY } from '../../game/house-rules.ts';
import { PATIENCE } from '../../game/limits.ts';
import { counted } from './counted.ts';

export const houseRule = {
  title: 'House rules',
  names: {
    'stop-penalty': 'Stop penalty',
    'late-stop': 'Late Stop',
    'no-stop': 'No Stop',
    alliteration: 'Alliteration',
    majority: 'Majority',
    favourite: 'Favourite',
  },
  /** Of up to 75 characters, for menus and help. */
  effects: {
    'stop-penalty': `calling Stop with a struck entry costs ${STOP_PENALTY} points`,
    'late-stop': `no Stop in the first ${PATIENCE.lateStop / 1000} seconds`,
    'no-stop': 'writing ends only when all have passed or time is up',
    alliteration: 'several words that all start with the letter count double',
    majority: 'the majority decides, the initiator only ties',
    favourite: `the entry that most raters pick gets ${FAVOURITE_BONUS} more`,
  },
  rulesMenu: 'Pick any house rules',
  points: (points: string) => `Points: ${points}`,
  fresh: (count: number) =>
    count === 0
      ? 'No fresh categories'
      : `${counted(count, 'fresh category', 'fresh categories')} each round`,
  stopFrom: (when: string) => `Earliest Stop: ${when}`,
  fullWithoutStop: 'Your sheet is full. Press **Pass** when you are done.',
  closeAsStop: '**Close the round for everyone?**\nUnder your house rules, that counts as your Stop.',
  closeAsHurry: '**Close the round for everyone?**\nUnder your house rules, the others get one more minute.',
  favouriteMenu: 'Pick your favourite',
  favourite: (entries: string) => `💖 **Favourite:** ${entries}`,
  doubled: 'alliteration, counted double',
  favoured: `favourite, ${FAVOURITE_BONUS} more`,
  penalty: (points: number) => `Stop penalty −${points}`,
  paidPenalty: (name: string, points: number) => `🛑 ${name} called Stop with a struck entry: −${points}`,
};
