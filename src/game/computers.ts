import { categoriesIn } from './categories.ts';
import { playsBy } from './house-rules.ts';
import type { Lists } from './judging/hints.ts';
import { LIMITS } from './limits.ts';
import { playing, sheetOf } from './roster.ts';
import type { Level } from './settings.ts';
import { withSheet } from './sheet.ts';
import type { Ending, Game, Round, Seat, StageOf } from './state.ts';
import { lengthOf } from './text/clean.ts';
import { hashOfKey } from './text/hash.ts';

interface Skill {
  /** On average. */
  secondsPerEntry: number;
  /** The share of categories for which it thinks of an answer. */
  fills: number;
  /** Which of the well-known answers it picks from, by their rank in the list. */
  ranks: { from: number; to: number };
}

const SKILLS: Record<Level, Skill> = {
  easy: { secondsPerEntry: 25, fills: 0.5, ranks: { from: 0, to: 3 } },
  normal: { secondsPerEntry: 12, fills: 0.75, ranks: { from: 0, to: 12 } },
  hard: { secondsPerEntry: 8, fills: 0.98, ranks: { from: 4, to: 60 } },
};

const EARLIEST_STOP_MS = 45_000;
/** In a timed round, a computer is done after this share of the time at the latest. */
const SHARE_OF_LIMIT = 0.9;

/** A number from 0 up to 1 that is always the same for one round, computer and purpose. */
function chance({ seed }: Round, seat: Seat, purpose: string): number {
  // Hashed twice, since the hashes of texts that differ in one character are alike.
  return Number.parseInt(hashOfKey(`${hashOfKey(`${purpose} ${seat} ${seed}`)} again`), 36) / 2 ** 32;
}

/** For each category, when the computer has got that far. It goes from the first to the last, like most people. */
function timesOf(game: Game, round: Round, seat: Seat): number[] {
  const { level, timeoutSeconds } = game.settings;
  let total = 0;
  const seconds = categoriesIn(game).map((_, category) => {
    total += SKILLS[level].secondsPerEntry * (0.5 + chance(round, seat, `time ${category}`));
    return total;
  });
  const pace = Math.min(1, ((timeoutSeconds ?? Number.POSITIVE_INFINITY) * SHARE_OF_LIMIT) / total);
  return seconds.map((each) => round.startedAt + Math.round(each * pace * 1000));
}

/** What a computer has written by `until`. It is made from the lists alone, and never from anybody's sheet. */
export function computerEntries(game: Game, round: Round, seat: Seat, lists: Lists, until: number): string[] {
  const { fills, ranks } = SKILLS[game.settings.level];
  return timesOf(game, round, seat).map((at, category) => {
    if (at > until || chance(round, seat, `fill ${category}`) >= fills) return '';
    const known = (lists[category]?.wellKnownFor(round.letter) ?? []).filter(
      (name) => lengthOf(name) <= LIMITS.entryLength,
    );
    // Where a letter has few answers, even the rarer ones are among the first.
    const choices = known.slice(Math.min(ranks.from, Math.floor(known.length / 2)), ranks.to);
    return choices[Math.floor(chance(round, seat, `pick ${category}`) * choices.length)] ?? '';
  });
}

function computersIn(game: Game, round: Round): Seat[] {
  return playing(game, 'computer').flatMap(({ seat }) => (sheetOf(round, seat) ? seat : []));
}

/** Only a Stop cuts computers short. Otherwise passing at once would be a way to beat them. */
export function withComputerSheets(game: Game, round: Round, ending: Ending, lists: Lists): Round {
  const until = ending.cause === 'stop' ? ending.at : Number.POSITIVE_INFINITY;
  return computersIn(game, round).reduce(
    (each, seat) => withSheet(each, seat, { entries: computerEntries(game, round, seat, lists, until) }),
    round,
  );
}

/** The next hard computer to finish, leaving out those up to `after`, which had gaps. */
export function nextComputerStop(game: Game, round: Round, after?: Seat): StageOf<'writing'>['computerStop'] {
  if (game.settings.level !== 'hard' || playsBy(game, 'no-stop')) return null;
  const stops = computersIn(game, round)
    .map((by) => ({ by, at: Math.max(round.startedAt + EARLIEST_STOP_MS, ...timesOf(game, round, by)) }))
    .sort((a, b) => a.at - b.at);
  return stops[stops.findIndex(({ by }) => by === after) + 1] ?? null;
}
