import type { Spelling } from './language.ts';
import { groupBy } from './lookup.ts';
import { memoised } from './memo.ts';
import { type Course, isWinner, standingsOf, sumOf, type Total } from './record.ts';
import { occupantAt, type Roster } from './roster.ts';
import type { Game, SideId, StageOf } from './state.ts';
import { isWordFor } from './text/key.ts';

/** A side, and the round in which it earned the highlight. */
export interface Holder {
  seat: SideId;
  round: number;
}

/** Several holders are level with each other. */
export type Highlight = { holders: [Holder, ...Holder[]] } & (
  | { kind: 'comeback' | 'quickestStop' | 'bestRound' | 'solos'; figure: number }
  | { kind: 'favourite' | 'bluff'; text: string; category: number }
);

type Played = Roster & Pick<Game, 'stops' | 'scoredRounds'>;

const MOST_HIGHLIGHTS = 3;
const FEWEST_SOLOS = 2;

/**
 * What is worth telling of a finished game, the rarest kind first. As many sides as possible get a mention. All of it
 * follows from the records and from who called Stop, so it says nothing about anybody's rating.
 */
export function highlightsOf(game: Played, course: Course, spelling: Spelling): Highlight[] {
  const seats = new Set(course.sheets.map(({ seat }) => seat));
  const totals = [...seats].map((seat) => ({ seat, points: totalOf(course, seat, game.scoredRounds) }));
  const all = [
    comeback(game, course, totals),
    favourite(game, course),
    seats.size > 1 ? bluff(game, course, spelling) : undefined,
    quickestStop(game, course, seats.size),
    bestRound(game, course, seats.size),
    mostSolos(game, course, [...seats]),
  ]
    .flatMap((highlight) => highlight ?? [])
    .filter(({ holders }) => holders.every(({ seat }) => occupantAt(game, seat).status !== 'kicked'));
  const firstMentions = all.filter(
    (highlight) => all.find(({ holders }) => holders[0].seat === highlight.holders[0].seat) === highlight,
  );
  const chosen = [...new Set([...firstMentions, ...all])].slice(0, MOST_HIGHLIGHTS);
  return all.filter((highlight) => chosen.includes(highlight));
}

/** Notes how long a round's Stop took, since the round itself is not kept. */
export function withStopNoted(game: Game, { round, ending }: StageOf<'ruling'>): Game {
  if (ending.cause !== 'stop' || ending.by === null || ending.isVoid) return game;
  const seconds = Math.max(1, Math.round((ending.at - round.startedAt) / 1000));
  return { ...game, stops: [...game.stops, { round: round.number, seat: ending.by, seconds }] };
}

const sheetsBySide = memoised(({ sheets }: Course) => groupBy(sheets, ({ seat }) => seat));

function sheetsOf(course: Course, side: SideId): Course['sheets'] {
  return sheetsBySide(course).get(side) ?? [];
}

function totalOf(course: Course, side: SideId, lastRound: number): number {
  return sumOf(sheetsOf(course, side).filter(({ round }) => round <= lastRound));
}

/** The best of several. Two may share that, unless they are all there is, and three are nothing special. */
function best<Item extends Holder>(
  items: readonly Item[],
  worth: (item: Item) => number,
  sides: number,
): [Item, ...Item[]] | undefined {
  const most = Math.max(...items.map(worth));
  const [first, ...level] = items.filter((item) => worth(item) === most);
  const standsOut = level.length + 1 < items.length && level.length <= (sides > 2 ? 1 : 0);
  return first && standsOut ? [first, ...level] : undefined;
}

/**
 * The only winner was behind by at least half of their average round. Neither a late start counts, nor passing
 * somebody who did not play on.
 */
function comeback(game: Played, course: Course, totals: readonly Total[]): Highlight | undefined {
  const { scoredRounds } = game;
  const stayed = standingsOf(game, totals).filter(
    ({ seat, place }) => place !== null && sheetsOf(course, seat).length === scoredRounds,
  );
  const [winner, ...rivals] = stayed;
  if (
    !winner ||
    !isWinner(winner) ||
    totals.some((each) => each.seat !== winner.seat && each.points === winner.points)
  )
    return undefined;
  const [worst] = Array.from({ length: scoredRounds - 1 }, (_, index) => index + 1)
    .map((round) => {
      const lead = Math.max(0, ...rivals.map(({ seat }) => totalOf(course, seat, round)));
      return { seat: winner.seat, round, behind: lead - totalOf(course, winner.seat, round) };
    })
    .sort((a, b) => b.behind - a.behind || b.round - a.round);
  return worst && 2 * worst.behind >= winner.points / scoredRounds
    ? { kind: 'comeback', holders: [worst], figure: worst.behind }
    : undefined;
}

/** A word that was its round's only favourite. That of the last round stands in the record just above. */
function favourite({ scoredRounds }: Played, { words }: Course): Highlight | undefined {
  const favourites = words.filter(({ isFavourite, round }) => isFavourite && round < scoredRounds);
  const [word] = [...groupBy(favourites, ({ round }) => round).values()]
    .flatMap((ofRound) => (ofRound.length === 1 ? ofRound : []))
    .filter(({ text }) => text !== '')
    .sort((a, b) => b.points - a.points || b.round - a.round);
  return word && { kind: 'favourite', holders: [word], text: word.text, category: word.category };
}

/** The longest struck word that had the right letter, and that a person made up alone. */
function bluff(game: Played, { words }: Course, spelling: Spelling): Highlight | undefined {
  const word = words
    .filter(({ isFavourite, text }) => !isFavourite && text !== '')
    .sort((a, b) => b.text.length - a.text.length)
    .find(
      ({ seat, text, letter }) =>
        occupantAt(game, seat).kind !== 'computer' && isWordFor(text, letter, spelling),
    );
  return word && { kind: 'bluff', holders: [word], text: word.text, category: word.category };
}

/** A Stop with a sheet that earned nothing is no feat. */
function quickestStop({ stops }: Played, { sheets }: Course, sides: number): Highlight | undefined {
  const holders = best(stops, ({ seconds }) => -seconds, sides);
  const hasScored = ({ seat, round }: Holder): boolean =>
    sheets.some((sheet) => sheet.seat === seat && sheet.round === round && sheet.points > 0);
  return holders?.every(hasScored)
    ? { kind: 'quickestStop', holders, figure: holders[0].seconds }
    : undefined;
}

function bestRound({ scoredRounds }: Played, { sheets }: Course, sides: number): Highlight | undefined {
  const holders = scoredRounds > 1 ? best(sheets, ({ points }) => points, sides) : undefined;
  return holders && holders[0].points > 0
    ? { kind: 'bestRound', holders, figure: holders[0].points }
    : undefined;
}

function mostSolos(game: Played, course: Course, seats: readonly SideId[]): Highlight | undefined {
  const counts = seats.map((seat) => ({
    seat,
    round: game.scoredRounds,
    solos: sheetsOf(course, seat).reduce((sum, { solos }) => sum + solos, 0),
  }));
  const holders = best(counts, ({ solos }) => solos, seats.length);
  return holders && holders[0].solos >= FEWEST_SOLOS
    ? { kind: 'solos', holders, figure: holders[0].solos }
    : undefined;
}
