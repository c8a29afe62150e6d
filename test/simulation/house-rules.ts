import type { Settings } from '../../src/game/settings.ts';
import { rulesOf } from '../../src/locales/index.ts';
import { ensure } from './findings.ts';
import type { CategoryModel, Mark } from './model.ts';
import type { Random } from './random.ts';
import { plainKey } from './words.ts';

export const RULES = ['stop-penalty', 'late-stop', 'no-stop', 'alliteration', 'majority', 'favourite'];

/** What statistics count by, whatever the game does. */
export const STANDARD = { solo: 20, unique: 10, duplicate: 5 };

const UNCONFIRMED_POINTS = 2;

const SMALL_WORDS = ['the', 'der', 'die', 'das', 'of', 'and', 'und'];

/** As options of `create`. Without Stop, the other two rules on Stop have little to do, so that one is rarer. */
export function houseRuleOptions(random: Random, mostFresh: number) {
  const rules = RULES.filter((rule) => random.chance({ 'no-stop': 0.15, 'late-stop': 0.3 }[rule] ?? 0.65));
  return {
    ...(rules.length > 0 && { rules: rules.join(', ') }),
    points: random.pick(['20/10/5', '15/10/5', '10/10/5', '1/1/0', '3/7/100']),
    fresh: random.chance(0.35) ? random.int(1, mostFresh) : 0,
  };
}

/** As options of `create`. */
export function seatOptions(random: Random) {
  return {
    ...(random.chance(0.55) && { teams: random.pick([2, 2, 3]) }),
    ...(random.chance(0.5) && {
      computers: random.int(1, 2),
      level: random.pick(['easy', 'normal', 'hard', 'hard'] as const),
    }),
  };
}

export function worth(mark: Mark | 'unconfirmed', points: typeof STANDARD) {
  if (mark === 'unconfirmed') return UNCONFIRMED_POINTS;
  return mark === 'struck' || mark === 'empty' ? 0 : points[mark];
}

/** All that a round's points follow from. */
export interface Played {
  letter: string;
  categories: CategoryModel[];
  points: typeof STANDARD;
  rules: string[];
  /** On a day: whether nothing but its writer vouches for an entry of a category that has a list. */
  isUnvouched?(category: number, key: string): boolean;
  /** Who called Stop, or closed the round in its place. */
  stopCaller?: number;
}

/** One sheet, scored by the house rules as the manual states them. It shares no code with the game. */
export function scoreSheet(played: Played, seat: number) {
  const { letter, categories, points, rules, stopCaller } = played;
  const mostPicks = Math.max(1, ...categories.flatMap((each) => each.keys.map((key) => each.picksOf(key))));
  const entries = categories.map((category, index) => {
    const mark = category.markOf(seat);
    const isValid = mark !== 'struck' && mark !== 'empty';
    const isDoubled = isValid && rules.includes('alliteration') && alliterates(category.textOf(seat), letter);
    const isFavourite = category.picksOf(category.keyOf(seat)) === mostPicks;
    const isUnconfirmed =
      isValid && mark !== 'duplicate' && played.isUnvouched?.(index, category.keyOf(seat));
    const scored = isUnconfirmed ? ('unconfirmed' as const) : mark;
    const plain = worth(scored, points);
    return {
      mark: scored,
      isDoubled,
      isFavourite,
      points: plain + (isDoubled ? plain : 0) + (isFavourite ? 5 : 0),
    };
  });
  const earned = entries.reduce((sum, entry) => sum + entry.points, 0);
  const pays =
    rules.includes('stop-penalty') && seat === stopCaller && entries.some(({ mark }) => mark === 'struck');
  const total = pays ? Math.max(0, earned - 20) : earned;
  return { entries, total, penalty: earned - total };
}

/** Names what the house rules did to a sheet, for the coverage. */
export function effectsOn(played: Played, seat: number) {
  const { entries, penalty } = scoreSheet(played, seat);
  const favourites = played.categories.flatMap((each) => each.keys.filter((key) => each.picksOf(key) > 0));
  const effects = {
    points: entries.some(({ mark }) => worth(mark, played.points) !== worth(mark, STANDARD)),
    alliteration: entries.some(({ isDoubled }) => isDoubled),
    favourite: entries.some(({ isFavourite }) => isFavourite),
    penalty: penalty > 0,
  };
  const names = Object.keys(effects).filter((name) => effects[name]);
  return [
    ...names,
    ...names.flatMap((name, index) => names.slice(index + 1).map((other) => `${name}+${other}`)),
    ...(penalty > 0 && penalty < 20 ? ['penaltyDownToZero'] : []),
    ...(effects.favourite && favourites.length > 1 ? ['rivalFavourites'] : []),
  ];
}

function alliterates(text: string, letter: string) {
  const words = text
    .split(/[ &-]/)
    .map(plainKey)
    .filter((word) => word && !SMALL_WORDS.includes(word));
  return words.length >= 2 && words.every((word) => word[0] === letter.toLowerCase());
}

/** The chosen categories stay, and the fresh ones come from the packs. Returns whether one of those has returned. */
export function checkCategories(
  names: string[],
  earlier: string[],
  { categories, fresh, language }: Settings,
) {
  const drawn = names.slice(categories.length);
  const fault = (what: string) => () => `${what}: ${names.join(', ')}`;
  ensure(
    categories.every((name, index) => name === names[index]),
    'fresh',
    fault('a chosen one is gone'),
  );
  ensure(drawn.length === fresh && new Set(names).size === names.length, 'fresh', fault(`not ${fresh} more`));
  if (fresh === 0) return false;
  const pool = Object.values(rulesOf(language).packs).flatMap((pack) => Object.values(pack.categories));
  ensure(
    drawn.every((name) => pool.includes(name)),
    'fresh',
    fault('one is in no pack'),
  );
  const hasReturned = drawn.some((name) => earlier.includes(name));
  const isUsedUp = () => pool.every((name) => earlier.includes(name) || names.includes(name));
  ensure(!hasReturned || isUsedUp(), 'fresh', fault('one came twice while the pool lasted'));
  return hasReturned;
}
