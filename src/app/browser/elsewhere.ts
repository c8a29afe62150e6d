// A process hears only of its own commits. These find what a tool or another process has done.
import { PATIENCE } from '../../game/limits.ts';
import { gameFollowing } from '../../store/find.ts';
import { versionsOf } from '../../store/versions.ts';
import type { App } from '../app.ts';
import { serves } from '../shards.ts';
import type { Snapshot } from '../snapshot.ts';
import { snapshotFor } from './seat.ts';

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
export async function followerElsewhere(app: App, { game }: Snapshot): Promise<Snapshot | undefined> {
  const { stage, scope } = game;
  if (stage.phase !== 'finished' || app.clock.now() > stage.at + PATIENCE.evening) return undefined;
  if ((!app.shards || serves(app.shards, scope)) && !app.lease.isTaken(scope)) return undefined;
  const id = await gameFollowing(app.db, game, stage.at);
  return id ? snapshotFor(app, id) : undefined;
}
