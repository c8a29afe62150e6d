import { paperTableOf, tablePage } from '../../discord/pictures/content.ts';
import type { IntentOf } from '../../discord/views/intent.ts';
import {
  allSheetsScreen,
  awaitingTableScreen,
  mySheetScreen,
  openSheets,
  paperTableScreen,
  scoredSheets,
  withoutTable,
  withTableButton,
} from '../../discord/views/sheets.ts';
import { requireStage } from '../../game/guards.ts';
import type { ScoredEntry } from '../../game/record.ts';
import { refuse } from '../../game/refusal.ts';
import { playerOf } from '../../game/roster.ts';
import type { Game, Seat } from '../../game/state.ts';
import { readEntriesOf, readRecord } from '../../store/entries.ts';
import { type Answer, aside, show } from '../answer.ts';
import type { Visit } from '../visit.ts';

export async function mySheet(visit: Visit, { game: id, page }: IntentOf<'mySheet'>): Promise<Answer> {
  const { game, entries } = await ownEntries(visit, id);
  const sheet = mySheetScreen(game, entries, page);
  // Opening it leaves the message with the next step in place; turning a page does not.
  return (page === undefined ? aside : show)(
    visit.origin.botMayAttach ? withTableButton(game, sheet) : sheet,
  );
}

export async function paperTable(visit: Visit, intent: IntentOf<'paperTable'>): Promise<Answer> {
  const { game, seat, entries } = await ownEntries(visit, intent.game);
  const otherwise = withoutTable(game, mySheetScreen(game, entries));
  if (!visit.origin.botMayAttach) return show(otherwise);
  const page = tablePage(game, entries, intent.page);
  return {
    kind: 'picture',
    screen: awaitingTableScreen(game),
    illustration: paperTableOf(game, seat, entries, page),
    around: paperTableScreen(game, entries, page),
    otherwise,
  };
}

async function ownEntries(
  visit: Visit,
  id: string,
): Promise<{ game: Game; seat: Seat; entries: ScoredEntry[] }> {
  const { game, actor } = await visit.look(id);
  const { seat } = playerOf(game, actor.userId) ?? refuse({ code: 'noSheets' });
  const entries = await readEntriesOf(visit.app.db, id, seat);
  if (entries.length === 0) refuse({ code: 'noSheets' });
  return { game, seat, entries };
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
