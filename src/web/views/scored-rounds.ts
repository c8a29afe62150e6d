import { LRUCache } from 'lru-cache';
import type { App } from '../../app/app.ts';
import { ownEntriesOf } from '../../app/records.ts';
import { type RoundToShow, roundToShow } from '../../app/showing.ts';
import type { ScoredEntry } from '../../game/record.ts';
import { Refused } from '../../game/refusal.ts';
import type { GameView } from '../../game/view/game-view.ts';
import { hasLeft } from './frame.ts';

/** Short, so that what somebody has deleted does not linger in memory. */
const KEPT_MS = 60_000;
const MOST_ENTRIES = 50_000;

type Cache = LRUCache<string, RoundToShow, { game: GameView; round: number }>;

const caches = new WeakMap<App, Cache>();

/** A scored round, read once for all who look at it. Its key holds all that can change it afterwards. */
export async function scoredRound(app: App, game: GameView, round: number): Promise<RoundToShow | undefined> {
  if (round < 1 || round > game.scoredRounds) return undefined;
  const key = [game.id, round, game.revision, game.corrections, game.stage.phase === 'finished'].join();
  return cacheOf(app).fetch(key, { context: { game, round } });
}

function cacheOf(app: App): Cache {
  const cache: Cache =
    caches.get(app) ??
    new LRUCache({
      maxSize: MOST_ENTRIES,
      sizeCalculation: ({ record }) => record.entries.length + 1,
      ttl: KEPT_MS,
      ttlAutopurge: true,
      ignoreFetchAbort: true,
      fetchMethod: (_key, _stale, { context }) => roundToShow(app, context.game, context.round),
    });
  caches.set(app, cache);
  return cache;
}

/** All that the viewer's side has written in the scored rounds. Whoever has left a team gets only their own rounds. */
export function ownEntries(app: App, game: GameView): Promise<ScoredEntry[]> {
  return ownEntriesOf(app, game).then(
    ({ entries }) => entries.filter(({ round }) => !hasLeft(game) || game.ownRounds.includes(round)),
    (error: unknown) => (error instanceof Refused ? [] : Promise.reject(error)),
  );
}
