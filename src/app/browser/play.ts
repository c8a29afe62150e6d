import type { IN_BROWSER } from '../../game/abilities.ts';
import type { ActionOf } from '../../game/action.ts';
import { decide } from '../../game/decide.ts';
import { type Refusal, refuse } from '../../game/refusal.ts';
import { findMember, liveRound, sheetOf } from '../../game/roster.ts';
import type { Game } from '../../game/state.ts';
import { cleanText } from '../../game/text/clean.ts';
import { dueAt } from '../../game/time.ts';
import type { App } from '../app.ts';
import { act } from '../change.ts';
import type { Outcome } from '../snapshot.ts';
import { type BrowserSeat, seatCaller } from './seat.ts';

const LAST_MOMENT_MS = 500;

/** A browser does not say that it is invited or draw a letter, and its typing goes through `typeInSeat`. */
export type SeatAction =
  | ActionOf<Exclude<keyof typeof IN_BROWSER, 'join' | 'skip' | 'type'>>
  | { type: 'join' }
  | { type: 'skip'; round: number; lettersDrawn: number };

export async function playInSeat(app: App, seat: BrowserSeat, action: SeatAction): Promise<Outcome> {
  app.throttle.countAction(seat.userId);
  const drawn = action.type === 'skip' ? { ...action, draw: app.random() } : action;
  return act(app, seatCaller(app, seat), seat.gameId, drawn);
}

export type Typing = Omit<ActionOf<'type'>, 'type'>;

export interface Typed {
  refusal?: Refusal | undefined;
  /** The categories in which a teammate was quicker, so that the text was not saved. */
  clashes: number[];
}

/** Resolves after the commit, which it shares with all that is typed in the game at about the same time. */
export async function typeInSeat(
  app: App,
  { gameId, userId, holder }: BrowserSeat,
  typed: Typing,
): Promise<Typed> {
  app.throttle.countSave(userId);
  const actor = { userId, holder, name: '', moderator: false };
  const changed = await app.games.change(gameId, {
    receivedAt: app.clock.now(),
    form: 'opens',
    canWait: !typed.late && !isAboutToEnd(app, gameId),
    decide: (game, moment) => decide(game, { ...typed, type: 'type' }, { ...moment, actor }),
  });
  const { game, refusal } = changed?.decision ?? refuse({ code: 'seatGone' });
  return refusal ? { refusal, clashes: [] } : { clashes: typed.late ? [] : clashesOf(game, userId, typed) };
}

/** Another process may be the one that fires the deadline, and it does not know what is waiting here. */
function isAboutToEnd(app: App, id: string): boolean {
  const game = app.games.lastKnown(id)?.game;
  return ((game && dueAt(game)) ?? Number.POSITIVE_INFINITY) < app.clock.now() + LAST_MOMENT_MS;
}

function clashesOf(game: Game, userId: string, { fields }: Typing): number[] {
  const [round, member] = [liveRound(game), findMember(game, userId)];
  const entries = (round && member && sheetOf(round, member.side)?.entries) ?? [];
  return fields.flatMap(({ category, text }) => (entries[category] === cleanText(text) ? [] : category));
}
