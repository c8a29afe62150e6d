import { ownEntriesOf, recordOf, totalsOf } from '../../app/records.ts';
import { aside, redraw, show } from '../../discord/delivery/answers/answer.ts';
import { drawBoard } from '../../discord/delivery/boards/draw.ts';
import { paperTableOf, tablePage } from '../../discord/pictures/content.ts';
import { liveKey, recordKey, wantedKeys } from '../../discord/views/board/key.ts';
import { framed, type Screen } from '../../discord/views/screen.ts';
import {
  allSheetsScreen,
  awaitingTableScreen,
  mySheetScreen,
  openSheetTexts,
  paperTableScreen,
  recordTextScreen,
  scoredSheets,
  withoutTable,
  withTableButton,
} from '../../discord/views/sheets.ts';
import { placeLine, placeScreen } from '../../discord/views/standings.ts';
import { ROOM } from '../../game/limits.ts';
import { refuse } from '../../game/refusal.ts';
import { hasManySeats } from '../../game/room.ts';
import type { Handlers, InteractionContext } from '../context.ts';

export const recordHandlers = {
  mySheet: async (context, fields) => {
    const game = await context.look(fields.game);
    const { entries } = await ownEntriesOf(context.app, game);
    const totals = hasManySeats(game) ? await totalsOf(context.app, game) : [];
    const sheet = framed(mySheetScreen(game, entries, fields.page), {
      foot: [totals.length > ROOM.sides && placeLine(game, totals)],
    });
    // The first page opens in a new message, so that the one with the next step stays. Turning a page edits it.
    return (fields.page === undefined ? aside : show)(
      context.origin.botMayAttach ? withTableButton(game, sheet) : sheet,
      'aside',
    );
  },

  myPlace: async (context, fields) => {
    const game = await context.look(fields.game);
    const place = placeScreen(game, await totalsOf(context.app, game), fields.page);
    return (fields.page === undefined ? aside : show)(place, 'aside');
  },

  paperTable: async (context, fields) => {
    const game = await context.look(fields.game);
    const { seat, entries } = await ownEntriesOf(context.app, game);
    const otherwise = withoutTable(game, mySheetScreen(game, entries));
    if (!context.origin.botMayAttach) return show(otherwise, 'aside');
    const rounds = tablePage(game, entries, fields.page);
    const illustration = paperTableOf(game, seat, entries, rounds);
    const draw = async (): Promise<Buffer | undefined> => context.services.painter?.(illustration.picture);
    return {
      kind: 'picture',
      screen: awaitingTableScreen(game),
      illustration,
      painting: context.app.throttle.queuePicture(context.caller.userId, draw),
      around: paperTableScreen(game, entries, rounds),
      otherwise,
    };
  },

  /** Without a round, it means the live board. */
  unfold: async (context, { game: id, round }) => {
    await context.look(id);
    const { game, shown } = context.outcome?.snapshot ?? refuse({ code: 'outdated' });
    const key = round === undefined ? liveKey(game) : recordKey(round);
    if (!wantedKeys(game).includes(key)) refuse({ code: 'outdated' });
    return redraw((await drawBoard(context.app, game, shown, key)).screen);
  },

  recordText: async (context, fields) => {
    const game = await context.look(fields.game);
    const record = (await recordOf(context.app, game, fields.round)) ?? refuse({ code: 'outdated' });
    return show(recordTextScreen(game, record, fields.page), 'aside');
  },

  sheets: async (context, fields) =>
    show(await sheetsOfRound(context, fields.game, fields.round, fields.page), 'aside'),
} satisfies Partial<Handlers>;

export async function sheetsOfRound(
  context: InteractionContext,
  id: string,
  round: number,
  wanted?: number,
): Promise<Screen> {
  const game = await context.look(id);
  const record = await recordOf(context.app, game, round);
  if (record) return allSheetsScreen(game, record, scoredSheets(game, record), wanted);
  // Before a round is scored, it is a secret who wrote what, except with table scoring.
  const { stage } = game;
  if (stage.phase !== 'rating' || stage.round.number !== round || stage.openSheets.length === 0)
    refuse({ code: 'outdated' });
  return allSheetsScreen(game, stage.round, openSheetTexts(game, stage.openSheets), wanted);
}
