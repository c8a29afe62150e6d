// All that delivery reads from the database and notes there.
import { type Example, examplesFor } from '../game/judging/hints.ts';
import { PATIENCE } from '../game/limits.ts';
import type { RoundRecord } from '../game/record.ts';
import { hashOfEntry } from '../game/text/hash.ts';
import type { GameView } from '../game/view/game-view.ts';
import { rulesOf } from '../locales/index.ts';
import { readCourse } from '../store/course.ts';
import { readRecord } from '../store/entries.ts';
import { blockedGamesOn, liveGameIn, type Undelivered, undeliveredGames } from '../store/find.ts';
import { askForRedraw, saveShown } from '../store/games.ts';
import { saveInvitationFingerprint } from '../store/invitation-messages.ts';
import type { Shown } from '../store/shown.ts';
import type { App } from './app.ts';
import { LeaseLost } from './lease.ts';
import { listsOf, packOf } from './lists.ts';
import { type Snapshot, snapshotOf } from './snapshot.ts';

export type { Undelivered } from '../store/find.ts';
export type { Shown, ShownCall, ShownDm, ShownInvitation, ShownMessage } from '../store/shown.ts';

/** The latest saved version of a game. Delivery reads games in no other way. */
export async function latestSnapshot(app: App, id: string): Promise<Snapshot | undefined> {
  const stored = await app.games.read(id);
  return stored && snapshotOf(stored);
}

/**
 * The game to refresh the boards from, or nothing if a newer process has taken its shard. That process is asked to
 * redraw it, since this one's last answer or edit may have reached the board after the other's.
 */
export async function snapshotIfOurs(app: App, id: string): Promise<Snapshot | undefined> {
  const snapshot = await latestSnapshot(app, id);
  // Discord takes no nonce on a token, so what the last sweep learnt is not recent enough to post by.
  if (snapshot?.shown.byTokens) await app.lease.renew();
  if (!snapshot || !app.lease.isTaken(snapshot.game.scope)) return snapshot;
  await askForRedraw(app.db, id);
  return undefined;
}

export interface RoundToShow {
  record: RoundRecord;
  /** Known answers for the categories in which nobody found one. */
  examples: Example[];
}

export async function roundToShow(app: App, game: GameView, round: number): Promise<RoundToShow | undefined> {
  const isLast = game.stage.phase === 'finished' && round === game.scoredRounds;
  const [record, pack, course] = await Promise.all([
    readRecord(app.db, game.id, round),
    packOf(app, game),
    isLast ? readCourse(app.db, game.id) : undefined,
  ]);
  if (!record) return undefined;
  const examples = examplesFor(record, await listsOf(app, game, pack, round));
  // An example from a server's pack is somebody's text, which may have been hidden.
  const hidden = pack && game.hasErasures ? (await app.games.read(game.id))?.game.hidden : undefined;
  const rules = rulesOf(game.settings.language);
  return {
    record: { ...record, course },
    examples: examples.filter(({ text }) => !hidden?.includes(hashOfEntry(text, rules))),
  };
}

/**
 * Saves what Discord shows of a game. Without `version`, the game still counts as undelivered. Throws `LeaseLost` if
 * the game is not this process's to show.
 */
export async function noteShown(app: App, id: string, shown: Shown, version?: number): Promise<void> {
  if (await saveShown(app.db, app.lease.holder, id, shown, version)) return;
  await askForRedraw(app.db, id);
  throw new LeaseLost();
}

export function noteInvitationEdited(
  app: App,
  id: string,
  messageId: string,
  fingerprint: number,
): Promise<void> {
  return saveInvitationFingerprint(app.db, id, messageId, fingerprint);
}

/** The games of this process whose latest version Discord does not show yet. */
export function gamesToDeliver(app: App): Promise<Undelivered[]> {
  return undeliveredGames(app.db, app.shards, app.lease.taken);
}

/** A server's games whose board could not be posted, unless they ended long ago. */
export function blockedGames(app: App, scope: string): Promise<string[]> {
  return blockedGamesOn(app.db, scope, app.clock.now() - PATIENCE.idleToEnd);
}

export function gameShownIn(app: App, venueId: string): Promise<string | undefined> {
  return liveGameIn(app.db, venueId);
}
