import { categoriesIn } from './categories.ts';
import { playsBy } from './house-rules.ts';
import type { Lists } from './judging/hints.ts';
import type { AnswerList } from './known-answers.ts';
import { LIMITS } from './limits.ts';
import { timeLimitOf } from './pace.ts';
import { playing, sheetOf } from './roster.ts';
import type { Level } from './settings.ts';
import { withSheet } from './sheet.ts';
import type { Ending, Game, Round, SideId, StageOf } from './state.ts';
import { lengthOf } from './text/clean.ts';
import { hashOfKey } from './text/hash.ts';

interface Skill {
  /** How long it takes for one entry, on average. */
  secondsPerEntry: number;
  /** The share of categories for which it thinks of an answer. */
  fills: number;
  /** The share of its answers that are famous ones. The others are well known, but rarer. */
  famous: number;
}

/** `npm run bench:computers` shows how they compare. */
const SKILLS: Record<Level, Skill> = {
  easy: { secondsPerEntry: 25, fills: 0.5, famous: 1 },
  normal: { secondsPerEntry: 11, fills: 0.8, famous: 0.6 },
  hard: { secondsPerEntry: 8, fills: 0.98, famous: 0 },
};

/** How often a computer keeps an answer that another has taken. */
const REPEATS = 0.25;

const EARLIEST_STOP_MS = 45_000;
/** In a timed round, a computer is done after this share of the time at the latest. */
const SHARE_OF_LIMIT = 0.9;

/** A number from 0 up to 1 that is always the same for one round, computer and purpose. */
function chance({ settings }: Game, { seed }: Round, seat: SideId, purpose: string): number {
  const hash = hashOfKey(`${purpose} ${settings.level} ${seat} ${seed}`);
  // Hashed twice, since the hashes of texts that differ in one character are alike.
  return Number.parseInt(hashOfKey(`${hash} again`), 36) / 2 ** 32;
}

/** For each category, when the computer has got that far. It goes from the first to the last, like most people. */
function timesOf(game: Game, round: Round, seat: SideId): number[] {
  const { level } = game.settings;
  const timeoutSeconds = timeLimitOf(game.settings);
  let total = 0;
  const seconds = categoriesIn(game).map((_, category) => {
    total += SKILLS[level].secondsPerEntry * (0.5 + chance(game, round, seat, `time ${category}`));
    return total;
  });
  const pace = Math.min(1, ((timeoutSeconds ?? Number.POSITIVE_INFINITY) * SHARE_OF_LIMIT) / total);
  return seconds.map((each) => round.startedAt + Math.round(each * pace * 1000));
}

/** What a computer has written by `until`. It is made from the lists alone, and never from a person's sheet. */
export function computerEntries(
  game: Game,
  round: Round,
  seat: SideId,
  lists: Lists,
  until: number,
): string[] {
  return timesOf(game, round, seat).map((at, category) => {
    const list = lists[category];
    return list && at <= until ? answerOf(game, round, seat, category, list) : '';
  });
}

/**
 * The computers choose in turn, and mostly pass over what an earlier one has taken. A list has far fewer answers than
 * people know, so choosing blindly would make them write the same far more often than people do.
 */
function answerOf(game: Game, round: Round, seat: SideId, category: number, list: AnswerList): string {
  const skill = SKILLS[game.settings.level];
  const draw = (by: SideId, purpose: string): number => chance(game, round, by, `${purpose} ${category}`);
  const fits = (name: string): boolean => lengthOf(name) <= LIMITS.entryLength;
  const famous = list.famousFor(round.letter).filter(fits);
  const rarer = list.wellKnownFor(round.letter).filter((name) => fits(name) && !famous.includes(name));

  const choose = (by: SideId, taken: readonly string[]): string => {
    if (draw(by, 'fill') >= skill.fills) return '';
    const pickFrom = (names: string[]): string | undefined =>
      names[Math.floor(draw(by, 'pick') * names.length)];
    const isFree = (name: string): boolean => !taken.includes(name);
    const knowsOnlyFamous = skill.famous === 1;
    const [liked, others] = draw(by, 'fame') < skill.famous ? [famous, rarer] : [rarer, famous];
    const first = pickFrom(liked) ?? (knowsOnlyFamous ? undefined : pickFrom(others));
    if (first === undefined || isFree(first)) return first ?? '';
    // Easy computers that shared a letter's only answer would write the same whenever both wrote anything.
    if (knowsOnlyFamous && famous.length + rarer.length === 1) return '';
    if (draw(by, 'repeat') < REPEATS) return first;
    // An easy computer gets no further than the next answer of the list, and gives up if there is none.
    const other = knowsOnlyFamous ? (others.find(isFree) ?? '') : (pickFrom(others.filter(isFree)) ?? first);
    return pickFrom(liked.filter(isFree)) ?? other;
  };

  // The order is drawn for each category, so that no computer always has the first choice.
  const earlier = computersIn(game, round)
    .filter((other) => draw(other, 'turn') < draw(seat, 'turn'))
    .sort((a, b) => draw(a, 'turn') - draw(b, 'turn'));
  const taken: string[] = [];
  for (const other of earlier) taken.push(choose(other, taken));
  return choose(seat, taken);
}

function computersIn(game: Game, round: Round): SideId[] {
  return playing(game, 'computer').flatMap(({ seat }) => (sheetOf(round, seat) ? seat : []));
}

/** Only a Stop that they accept cuts computers short. Otherwise passing at once would be a way to beat them. */
export function withComputerSheets(game: Game, round: Round, ending: Ending, lists: Lists): Round {
  const until = ending.cause === 'stop' && !ending.isVoid ? ending.at : Number.POSITIVE_INFINITY;
  return computersIn(game, round).reduce(
    (each, seat) => withSheet(each, seat, { entries: computerEntries(game, round, seat, lists, until) }),
    round,
  );
}

/**
 * Which hard computer is the next to finish, and when. `after` is the one that has just finished with a gap on its
 * sheet, and so could not call Stop.
 */
export function nextComputerStop(
  game: Game,
  round: Round,
  after?: SideId,
): StageOf<'writing'>['computerStop'] {
  if (game.settings.level !== 'hard' || playsBy(game, 'no-stop')) return null;
  // The computer in `after` may have been removed meanwhile, but is still needed to find the one that follows it.
  const seats = new Set([...computersIn(game, round), ...(after === undefined ? [] : [after])]);
  const stops = [...seats]
    .map((by) => ({ by, at: Math.max(round.startedAt + EARLIEST_STOP_MS, ...timesOf(game, round, by)) }))
    .sort((a, b) => a.at - b.at || a.by - b.by);
  return stops[stops.findIndex(({ by }) => by === after) + 1] ?? null;
}
