// A day opens, is scored by the suggestions when it closes, and is final a day later.
import type { Moment } from '../action.ts';
import { beginRound } from '../begin-round.ts';
import { emit } from '../events.ts';
import { enter, finish, openRating, score } from '../flow.ts';
import { precedentFor } from '../judging/precedents.ts';
import { resultOf } from '../judging/result.ts';
import { isValid } from '../judging/verdict.ts';
import { newGame } from '../new-game.ts';
import { clockTimer } from '../patience.ts';
import type { Settings } from '../settings.ts';
import type { Day, Game, RoundResult, StageOf } from '../state.ts';
import type { Timer } from '../time.ts';
import { DAILY_VENUE, dayOf, finalAt, withDay, writtenSheets } from './day.ts';

export type DayPlan = Pick<Day, 'date' | 'closesAt' | 'previousId'>;

/** `letter` must be one of the settings’ letters. */
export function newDay(
  { id, scope }: Pick<Game, 'id' | 'scope'>,
  { date, closesAt, previousId }: DayPlan,
  settings: Settings,
  letter: string,
  moment: Moment,
): Game {
  const venue = { scope, venueId: DAILY_VENUE + id };
  const lobby = newGame(id, venue, { ...settings, rounds: 1, pace: 'own-time' }, [], moment.now);
  const daily = { date, closesAt, previousId, barred: [], votes: [], rulings: [] };
  // Settings are public, so they keep all letters, and the draw is made to fall on this one.
  const draw = (settings.letters.indexOf(letter) + 0.5) / settings.letters.length;
  return {
    ...beginRound({ ...lobby, initiator: null, waitingSince: null, daily }, draw, moment),
    events: [],
  };
}

export function dayTimers(game: Game, day: Day): (Timer | undefined)[] {
  if (game.stage.phase === 'finished') return [];
  if (game.stage.phase === 'scored') return [{ at: finalAt(day), fire: ({ now }) => finalised(game, now) }];
  return [clockTimer(game), { at: day.closesAt, fire: (moment) => closed(game, moment) }];
}

export function withClosingMoved(game: Game, closesAt: number): Game {
  const isMoved = game.stage.phase === 'writing' && dayOf(game).closesAt !== closesAt;
  return isMoved ? emit(withDay(game, { closesAt }), { type: 'changed' }) : game;
}

/** Scores what was written. The provisional day counts from now, also if the bot was away at the set hour. */
export function closed(open: Game, moment: Moment): Game {
  const { stage } = open;
  if (stage.phase !== 'writing') return open;
  const { now } = moment;
  const game = withDay({ ...open, revision: open.revision + 1 }, { closesAt: now, barred: [] });
  const sheets = writtenSheets(stage.round).map(({ clock: _clock, ...sheet }) => ({
    ...sheet,
    formOpen: false,
    unreadBox: null,
  }));
  if (sheets.length === 0) return finish(game, 'deserted', now);
  const round = { ...stage.round, sheets };
  const ending = { cause: 'timeout', by: null, byMember: null, at: now } as const;
  const rated = openRating(
    { ...game, tookPart: sheets.map(({ seat }) => seat) },
    { phase: 'typing', round, ending },
    moment,
  );
  if (!('judging' in rated.stage)) throw new Error(`Game ${game.id} has no rating`);
  const ruling = { ...rated.stage, phase: 'ruling' } as const;
  const result = resultOf(rated, ruling, ruling.judging.suggested);
  return score(enter(rated, ruling), { ...result, unlisted: unlistedIn(ruling, moment) }, now);
}

/** The valid lines that nothing vouches for, in the categories whose list could have. */
function unlistedIn({ round, judging }: StageOf<'ruling'>, { advice }: Moment): RoundResult['unlisted'] {
  return judging.lines.flatMap((lines, category) => {
    if (!advice?.lists[category]?.wellKnownFor(round.letter).length) return [];
    return lines.flatMap((each, line) => {
      const isUnlisted = each.hint === undefined && precedentFor(round, category, each) === undefined;
      const counts = isValid(judging.suggested[category] ?? [], line);
      return isUnlisted && counts ? { category, line, isAccepted: false } : [];
    });
  });
}

/** The ratings' changes reach the stored entries only here, so that no vote rewrites a thousand sheets. */
export function finalised(game: Game, now: number): Game {
  const { stage } = game;
  if (stage.phase !== 'scored') return game;
  const settled = withDay({ ...game, revision: game.revision + 1 }, { votes: [], rulings: [] });
  return finish(emit(settled, { type: 'corrected', result: stage.result }), 'played', now);
}
