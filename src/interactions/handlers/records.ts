import { requireStage } from '../../game/guards.ts';
import { refuse } from '../../game/refusal.ts';
import { playerOf } from '../../game/roster.ts';
import { readEntriesOf, readRecord } from '../../store/entries.ts';
import type { IntentOf } from '../../views/intent.ts';
import { allSheetsScreen, mySheetScreen, openSheets, scoredSheets } from '../../views/sheets.ts';
import { type Answer, aside, show } from '../answer.ts';
import type { Visit } from '../visit.ts';

export async function mySheet(visit: Visit, { game: id, page }: IntentOf<'mySheet'>): Promise<Answer> {
  const { game, actor } = await visit.look(id);
  const player = playerOf(game, actor.userId);
  const entries = player ? await readEntriesOf(visit.app.db, id, player.seat) : [];
  if (entries.length === 0) refuse({ code: 'noSheets' });
  // Opening it leaves the message with the next step in place; turning a page does not.
  return (page === undefined ? aside : show)(mySheetScreen(game, entries, page));
}

export async function allSheets(
  visit: Visit,
  { game: id, round, page }: IntentOf<'sheets'>,
): Promise<Answer> {
  const { game } = await visit.look(id);
  const record = await readRecord(visit.app.db, id, round);
  if (record) return show(allSheetsScreen(game, record, scoredSheets(game, record), page));
  // Before the scoring, only the table shows who wrote what.
  if (game.settings.scoring !== 'table') refuse({ code: 'outdated' });
  const live = requireStage(game, round, 'rating');
  return show(allSheetsScreen(game, live.round, openSheets(game, live), page));
}
