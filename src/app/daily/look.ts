import { writtenSheets } from '../../game/daily/day.ts';
import { type DaySummary, summaryOf } from '../../game/daily/summary.ts';
import { lastResult, liveRound, memberAt } from '../../game/roster.ts';
import { memberId } from '../../game/state.ts';
import type { App } from '../app.ts';

export async function summaryOfDay(app: App, id: string): Promise<DaySummary | undefined> {
  const stored = await app.games.read(id);
  return stored && summaryOf(stored.game);
}

/** The user IDs of those who have written an entry on a day. */
export async function playersOfDay(app: App, id: string): Promise<string[]> {
  const game = (await app.games.read(id))?.game;
  if (!game) return [];
  const round = liveRound(game);
  const sheets = round ? writtenSheets(round) : (lastResult(game)?.round.sheets ?? []);
  return sheets.flatMap(({ seat }) => memberAt(game, memberId.parse(seat)).userId ?? []);
}
