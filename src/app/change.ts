import { createHmac } from 'node:crypto';
import type { Action } from '../game/action.ts';
import { type Decision, decide } from '../game/decide.ts';
import { type Refusal, refuse } from '../game/refusal.ts';
import { forget } from '../game/rules/players.ts';
import type { Game } from '../game/state.ts';
import { advance } from '../game/time.ts';
import type { Db } from '../store/database.ts';
import type { StoredGame } from '../store/format.ts';
import { lockGame, saveGame } from '../store/games.ts';
import { erasePlayer } from '../store/people.ts';
import { actorOf, requireReachable } from './access.ts';
import { advised } from './advice.ts';
import type { App, Caller } from './app.ts';
import { learn } from './precedents.ts';

export interface Outcome {
  before: Game;
  stored: StoredGame;
  refusal?: Refusal;
}

export async function act(app: App, caller: Caller, id: string, action: Action): Promise<Outcome> {
  const outcome = await change(app, id, (stored, now) => {
    const { game } = requireReachable(stored, id, caller, action.type === 'join');
    const { serial, receivedAt } = caller;
    return decide(game, withUserHash(app, caller, id, action), {
      actor: actorOf(game, caller),
      now,
      receivedAt,
      serial,
    });
  });
  return outcome ?? refuse({ code: 'unknownGame', id });
}

/** A kick is remembered by a keyed hash, which differs from game to game and outlives the person's data. */
function withUserHash({ secret = '' }: App, caller: Caller, id: string, action: Action): Action {
  if (action.type !== 'join' && action.type !== 'kick') return action;
  const { userId } = action.type === 'kick' ? action.target : caller;
  return {
    ...action,
    userHash: createHmac('sha256', secret).update(`kick ${id} ${userId}`).digest('base64url'),
  };
}

/** Fires only what is due by the time of asking, since actions that came later are still in the queue behind it. */
export async function passTime(app: App, id: string, until = app.clock.now()): Promise<void> {
  await change(app, id, ({ game }, now) => ({ game: advance(game, now, until) }));
}

export async function forgetIn(app: App, id: string, userId: string): Promise<void> {
  const until = app.clock.now();
  await change(
    app,
    id,
    ({ game }, now) => ({ game: forget(advance(game, now, until), userId, now) }),
    (tx) => erasePlayer(tx, id, userId),
  );
}

/** The one write path: lock, decide, save, commit. Nobody is told anything before it returns. */
function change(
  app: App,
  id: string,
  step: (stored: StoredGame, now: number) => Decision,
  first?: (tx: Db) => Promise<void>,
): Promise<Outcome | undefined> {
  return app.turns.take(id, () =>
    app.db.transaction(async (tx) => {
      const before = await lockGame(tx, id);
      if (!before) return undefined;
      await first?.(tx);
      const now = app.clock.now();
      const { game, refusal } = await advised(app, tx, before.game, (current) =>
        step({ ...before, game: current }, now),
      );
      await learn(tx, before.game, game, now);
      return {
        before: before.game,
        stored: game === before.game ? before : await saveGame(tx, before, game),
        refusal,
      };
    }),
  );
}
