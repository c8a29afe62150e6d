import type { ActionOf } from '../../game/action.ts';
import { hasWritten } from '../../game/daily/day.ts';
import { dayAfter } from '../../store/daily-games.ts';
import type { App, Caller } from '../app.ts';
import { act } from '../change.ts';
import type { Outcome } from '../snapshot.ts';
import { userHashOf } from '../user-hash.ts';

/** Seats the caller in a day, unless they have a seat, and opens their form. */
export function enterDay(app: App, caller: Caller, id: string): Promise<Outcome> {
  return act(app, caller, id, { type: 'enterDay', userHash: userHashOf(app, id, caller.userId) });
}

/** Whether the caller has written on the day after this one, which lets them rate it. */
export async function hasPlayedDayAfter(app: App, caller: Caller, id: string): Promise<boolean> {
  const nextId = await dayAfter(app.db, { id, scope: caller.scope });
  const next = nextId === undefined ? undefined : await app.games.read(nextId);
  return next !== undefined && hasWritten(next.game, caller.userId);
}

export async function rateDay(
  app: App,
  caller: Caller,
  id: string,
  vote: Pick<ActionOf<'rateDay'>, 'category' | 'line' | 'valid'>,
): Promise<Outcome> {
  const hasPlayedNext = await hasPlayedDayAfter(app, caller, id);
  return act(app, caller, id, { type: 'rateDay', ...vote, hasPlayedNext });
}
