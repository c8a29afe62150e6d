import type { Action, Moment } from '../game/action.ts';
import { advance, type Decision, decide, forget } from '../game/decide.ts';
import { refuse } from '../game/refusal.ts';
import { rulesOf } from '../locales/index.ts';
import type { StoredGame } from '../store/format.ts';
import { readGame, saveGame } from '../store/games.ts';
import { actorOf, requireReachable } from './access.ts';
import { adviceFor } from './advice.ts';
import type { App, Caller } from './app.ts';
import { learn } from './precedents.ts';
import type { Outcome } from './snapshot.ts';
import { outcomeFor } from './snapshot.ts';

type Step = (stored: StoredGame, moment: Moment) => Decision;

interface Change {
  stored: StoredGame;
  decision: Decision;
}

export async function act(app: App, caller: Caller, id: string, action: Action): Promise<Outcome> {
  const changed = await change(app, id, caller.receivedAt, (stored, moment) => {
    const { game } = requireReachable(stored, id, caller, action.type === 'join');
    return decide(game, action, { ...moment, actor: actorOf(game, caller), serial: caller.serial });
  });
  return changed ? outcomeFor(caller, changed.stored, changed.decision) : refuse({ code: 'unknownGame', id });
}

/** Fires only what is due by `until`, since actions that came in time may still be in the queue behind it. */
export async function passTime(
  app: App,
  id: string,
  until = app.clock.now(),
): Promise<StoredGame | undefined> {
  return (await change(app, id, until, ({ game }, moment) => advance(game, moment)))?.stored;
}

export async function forgetIn(app: App, id: string, userId: string): Promise<void> {
  await change(app, id, app.clock.now(), ({ game }, moment) => forget(game, userId, moment));
}

/**
 * The one write path: read, decide, and save if nobody else has saved meanwhile. Nobody is told anything
 * before it returns.
 */
function change(app: App, id: string, receivedAt: number, step: Step): Promise<Change | undefined> {
  return app.locks.acquire(id, async () => {
    for (;;) {
      const before = await readGame(app.db, id);
      if (!before) return undefined;
      const advice = await adviceFor(app, before.game);
      const now = app.clock.now();
      const decision = step(before, { now, receivedAt, advice, rulesOf });
      if (decision.events.length === 0) return { stored: before, decision };
      const stored = await app.db.transaction(async (tx) => {
        const saved = await saveGame(tx, before, decision);
        if (saved) for (const event of decision.events) await learn(tx, decision.game, event, now);
        return saved;
      });
      if (stored) return { stored, decision };
    }
  });
}
