import { withRarities } from '../game/daily/standings.ts';
import type { RoundRecord, RoundTotal, ScoredEntry } from '../game/record.ts';
import { refuse } from '../game/refusal.ts';
import type { SideId } from '../game/state.ts';
import { type GameView, requireOffered } from '../game/view/game-view.ts';
import { readEntriesIn, readEntriesOf, readRecord, readTotals } from '../store/entries.ts';
import type { App } from './app.ts';
import { roundToShow } from './showing.ts';

// Scored rounds are no secret from whoever may see the game, and holding a view of it proves that.

/** Undefined if that round is not scored. */
export async function recordOf(app: App, game: GameView, round: number): Promise<RoundRecord | undefined> {
  const record = isScored(game, round) ? await readRecord(app.db, game.id, round) : undefined;
  return record && { ...record, totals: withRarities(record.totals, game.daily?.result?.standings) };
}

/** The totals after the round scored last. */
export async function totalsOf(app: App, game: GameView): Promise<RoundTotal[]> {
  return withRarities(await readTotals(app.db, game.id, game.scoredRounds), game.daily?.result?.standings);
}

function isScored(game: GameView, round: number): boolean {
  return Number.isInteger(round) && round >= 1 && round <= game.scoredRounds;
}

/** Read round by round, since one query for the largest game would hold up every other. */
export async function allEntriesOf(app: App, game: GameView): Promise<ScoredEntry[]> {
  const entries: ScoredEntry[] = [];
  for (let round = 1; round <= game.scoredRounds; round += 1)
    entries.push(...(await readEntriesIn(app.db, game.id, round)));
  return entries;
}

export async function ownEntriesOf(
  app: App,
  { id, viewer }: GameView,
): Promise<{ seat: SideId; entries: ScoredEntry[] }> {
  const entries = viewer ? await readEntriesOf(app.db, id, viewer.side) : [];
  return viewer && entries.length > 0 ? { seat: viewer.side, entries } : refuse({ code: 'noSheets' });
}

/** The entries of one round that can be hidden, without their authors, and the examples from a server's pack. */
export async function hideableEntriesOf(
  app: App,
  game: GameView,
  round: number,
): Promise<GameView['hideable']> {
  requireOffered(game, 'hide');
  if (game.lastShownRound === 0) return [];
  if (round === game.round?.number && round === game.lastShownRound) return game.hideable;
  const shown = isScored(game, round) ? await roundToShow(app, game, round) : undefined;
  const { record, examples } = shown ?? refuse({ code: 'outdated' });
  const entries = record.entries.map(({ category, text }) => ({ category, text }));
  return game.settings.packHash === undefined ? entries : [...entries, ...examples];
}
