import { holdsSeat } from '../game/browser/holders.ts';
import type { Decision } from '../game/decide.ts';
import type { GameEvent } from '../game/events.ts';
import type { Refusal } from '../game/refusal.ts';
import { type DoorView, doorFor, type Visitor } from '../game/view/door-view.ts';
import type { GameView } from '../game/view/game-view.ts';
import { viewFor } from '../game/view/game-view.ts';
import type { StoredGame } from '../store/format.ts';
import { actorOf } from './access.ts';
import type { Caller } from './app.ts';

/** One saved version of a game, as the code outside `app/` may have it. */
export interface Snapshot extends Omit<StoredGame, 'game' | 'parts'> {
  /** What everyone may see. */
  game: GameView;
  /** What one player may see, for a message that only they get. */
  gameFor(userId: string): GameView;
  /** What a browser may see from its seat. Undefined if it no longer holds that seat. */
  gameForSeat(seat: { userId: string; holder: string }): GameView | undefined;
  /** What the game has for a browser that comes by a link. */
  doorFor(visitor: Visitor): DoorView;
}

export function snapshotOf({ game, parts: _parts, ...delivery }: StoredGame): Snapshot {
  let publicView: GameView | undefined;
  return {
    ...delivery,
    get game() {
      publicView ??= viewFor(game);
      return publicView;
    },
    gameFor: (userId) => viewFor(game, { userId, name: '', moderator: false }),
    gameForSeat: ({ userId, holder }) =>
      holdsSeat(game, { userId, holder })
        ? viewFor(game, { userId, holder, name: '', moderator: false })
        : undefined,
    doorFor: (visitor) => doorFor(game, visitor),
  };
}

/** A game as a use case has left it. */
export interface Outcome {
  /** What the caller may see, right after their own action. */
  game: GameView;
  /** The commit that holds it, together with any actions that had queued up behind it. */
  snapshot: Snapshot;
  events: readonly GameEvent[];
  refusal?: Refusal | undefined;
}

export function outcomeFor(
  caller: Caller,
  stored: StoredGame,
  { game = stored.game, events = [], refusal }: Partial<Decision> = {},
  opensForm = false,
): Outcome {
  return {
    game: viewFor(game, {
      ...actorOf(game, caller),
      at: caller.receivedAt,
      opensForm: opensForm && !refusal,
    }),
    snapshot: snapshotOf(stored),
    events,
    refusal,
  };
}
