import type { App } from '../../app/app.ts';
import type { Snapshot } from '../../app/snapshot.ts';
import { snapshotOf } from '../../app/snapshot.ts';
import { readGame } from '../../store/games.ts';
import type { Screen } from '../views/screen.ts';
import { drawDm, dueDm } from './draw.ts';
import { printOf } from './payload.ts';

/**
 * For a DM that an interaction's answer has rewritten outside the game's lane, as on a process that does not
 * serve the game's server. That answer may have landed after the lane's last edit, so this rewrites the DM
 * until the game has not moved on since. Whatever changes later, the lane's edit comes last.
 */
export async function settleClickedDm(
  app: App,
  snapshot: Snapshot,
  rewrite: (screen: Screen) => Promise<unknown>,
): Promise<void> {
  const { game } = snapshot;
  const addressee = dueDm(game);
  if (!addressee) return;
  let shown = drawDm(snapshot, addressee);
  for (;;) {
    const latest = await readGame(app.db, game.id);
    const due = latest && drawDm(snapshotOf(latest), addressee);
    if (!due || printOf(due) === printOf(shown)) return;
    await rewrite(due);
    shown = due;
  }
}
