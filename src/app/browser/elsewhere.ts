// A process hears only of its own commits. These find what a tool or another process has done.
import { versionsOf } from '../../store/versions.ts';
import type { App } from '../app.ts';
import { serves } from '../shards.ts';
import type { Snapshot } from '../snapshot.ts';
import { hasEndedThisEvening, rematchOf } from './rematch.ts';

/** The IDs of the games that have changed or were deleted since these snapshots, in one statement. */
export async function outdated(app: App, snapshots: Snapshot[]): Promise<string[]> {
  if (snapshots.length === 0) return [];
  const versions = await versionsOf(
    app.db,
    snapshots.map(({ game }) => game.id),
  );
  return snapshots
    .filter(({ game, version }) => versions.get(game.id) !== version)
    .map(({ game }) => game.id);
}

/** The game that Play again has made of this one, if another process answers its channel this evening. */
export async function rematchElsewhere(app: App, snapshot: Snapshot): Promise<Snapshot | undefined> {
  const { scope } = snapshot.game;
  const isOwn = (!app.shards || serves(app.shards, scope)) && !app.lease.isTaken(scope);
  return !isOwn && hasEndedThisEvening(app, snapshot) ? rematchOf(app, snapshot) : undefined;
}
