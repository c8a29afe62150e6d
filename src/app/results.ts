import type { Page } from '../game/page.ts';
import { refuse } from '../game/refusal.ts';
import type { Leaderboard, PastGame, Period, Stats } from '../game/statistics.ts';
import { ranking } from '../game/statistics.ts';
import type { GameView } from '../game/view/game-view.ts';
import { openDaysOf } from '../store/daily-games.ts';
import { readGame } from '../store/games.ts';
import { countHistory, isInHistory, type Reader, readHistory } from '../store/history.ts';
import { latestNames, readContenders, readStats } from '../store/results.ts';
import { zoneOf } from '../store/servers.ts';
import type { App, Caller } from './app.ts';
import { playersOfDay } from './daily/look.ts';
import { skipUnreadable } from './look.ts';
import { outcomeFor } from './snapshot.ts';
import { addMonths, DEFAULT_ZONE, dateAt, monthBounds, monthOf } from './time/calendar.ts';

/** Two lines each, which is about a phone's screen. */
export const PAGE_SIZE = 10;

export async function statsOf(app: App, { scope }: Caller, userId: string): Promise<Stats> {
  const stats = await readStats(app.db, scope, userId);
  const days = await Promise.all(
    (await openDaysOf(app.db, scope)).map((id) => playersOfDay(app, id).catch(skipUnreadable)),
  );
  return { ...stats, openDays: days.filter((players) => players?.includes(userId)).length };
}

export async function leaderboardOf(
  app: App,
  caller: Caller,
  period: Period,
  page = 0,
): Promise<Leaderboard> {
  const scope = caller.scope;
  const zone = await zoneOf(app.db, scope);
  const span = period === 'all' ? undefined : monthAround(app.clock.now(), period === 'month' ? 0 : -1, zone);
  const all = ranking(await readContenders(app.db, scope, span));
  const { index, count } = pageWithin(all.length, page);
  const shown = all.slice(index * PAGE_SIZE, (index + 1) * PAGE_SIZE);
  const own = all.find((row) => row.userId === caller.userId && !shown.includes(row));
  const names = await latestNames(
    app.db,
    scope,
    shown.map(({ userId }) => userId),
  );
  return {
    period,
    since: span?.since,
    zone,
    index,
    count,
    items: shown.map((row) => ({ ...row, name: names.get(row.userId) ?? '' })),
    own: own && { ...own, name: caller.name },
  };
}

export async function historyOf(app: App, caller: Caller, page = 0): Promise<Page<PastGame>> {
  const reader = readerOf(caller);
  const { index, count } = pageWithin(await countHistory(app.db, reader), page);
  return { index, count, items: await readHistory(app.db, reader, index * PAGE_SIZE, PAGE_SIZE) };
}

/** A game of the caller's history. Any other is refused like one that does not exist. */
export async function pastGameOf(app: App, caller: Caller, id: string): Promise<GameView> {
  const stored = (await isInHistory(app.db, readerOf(caller), id)) ? await readGame(app.db, id) : undefined;
  return stored ? outcomeFor(caller, stored).game : refuse({ code: 'unknownGame', id });
}

function readerOf(caller: Caller): Reader {
  return { scope: caller.scope, venueId: caller.venueId, userId: caller.userId };
}

function monthAround(
  now: number,
  monthsLater: number,
  zone = DEFAULT_ZONE,
): { since: number; until: number } {
  return monthBounds(addMonths(monthOf(dateAt(now, zone)), monthsLater), zone);
}

/** An old button may ask for a page that is gone, and gets the last. */
export function pageWithin(length: number, wanted: number): { index: number; count: number } {
  const count = Math.max(1, Math.ceil(length / PAGE_SIZE));
  return { index: Math.min(wanted, count - 1), count };
}
