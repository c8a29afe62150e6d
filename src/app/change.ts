import { type Action, opensForm } from '../game/action.ts';
import { advance, decide, forget } from '../game/decide.ts';
import { refuse } from '../game/refusal.ts';
import { dueAt } from '../game/time.ts';
import type { StoredGame } from '../store/format.ts';
import { actorOf, requireReachable } from './access.ts';
import type { App, Caller } from './app.ts';
import { recountAfter } from './evening.ts';
import type { Outcome } from './snapshot.ts';
import { outcomeFor } from './snapshot.ts';
import { userHashOf } from './user-hash.ts';

export async function act(app: App, caller: Caller, id: string, action: Action): Promise<Outcome> {
  const { receivedAt } = caller;
  const requestNumber = caller.requestNumber || undefined;
  const opens = opensForm(action);
  const changed = await app.games.change(id, {
    receivedAt,
    requestNumber,
    form: opens || action.type === 'formShown' ? 'opens' : action.type === 'submit' ? 'submits' : undefined,
    decide(game, moment) {
      requireReachable(game, id, caller, action.type === 'join');
      return decide(game, action, { ...moment, actor: actorOf(game, caller), requestNumber });
    },
  });
  // The correction itself is saved, and must not be reported as failed.
  if (changed?.decision.events.some(({ type }) => type === 'corrected'))
    await recountAfter(app, changed.stored.game).catch((err: unknown) =>
      app.log.warn({ err, game: id }, 'could not hand a correction on to the tally of the next game'),
    );
  if (!changed) return refuse({ code: 'unknownGame', id });
  return outcomeFor(caller, changed.stored, changed.decision, opens);
}

/** Fires only what is due by `until`, since actions that came in time may still be in the queue behind it. */
export async function passTime(
  app: App,
  id: string,
  until = app.clock.now(),
): Promise<StoredGame | undefined> {
  return (await app.games.change(id, { receivedAt: until, decide: advance }))?.stored;
}

/** The game as it stands at `until`. It is written only if a deadline has passed that the sweep has yet to find. */
export async function withTimePassed(app: App, stored: StoredGame, until: number): Promise<StoredGame> {
  const isOverdue = (dueAt(stored.game) ?? Number.POSITIVE_INFINITY) <= until;
  return (isOverdue && (await passTime(app, stored.game.id, until))) || stored;
}

export async function forgetIn(app: App, id: string, userId: string): Promise<void> {
  await app.games.change(id, {
    receivedAt: app.clock.now(),
    decide: (game, moment) => forget(game, userId, moment, userHashOf(app, id, userId)),
  });
}
