import { recordOf } from '../../app/records.ts';
import { type Answer, openForm, showPanel } from '../../discord/delivery/answers/answer.ts';
import { categoryScreen } from '../../discord/views/rating/category.ts';
import { foundScreen } from '../../discord/views/rating/found.ts';
import { overviewScreen } from '../../discord/views/rating/overview.ts';
import { findForm, searchFrom } from '../../discord/views/search.ts';
import { refuse } from '../../game/refusal.ts';
import { type GameView, requireOffered } from '../../game/view/game-view.ts';
import type { Handlers, InteractionContext } from '../context.ts';
import { hideMenu } from './hiding.ts';
import { categoryPanel, linesIn, overviewPanel } from './rating.ts';

export const searchHandlers = {
  find: async (context, fields) => {
    const game = await context.look(fields.game);
    requireOffered(game, fields.purpose);
    return openForm(findForm(game, { ...fields, do: 'typedFind', opening: context.caller.requestNumber }));
  },

  typedFind: async (context, { game: id, round, purpose }) => {
    const game = await context.look(id);
    const search = searchFrom(context.input.fields.get('search') ?? '');
    return (purpose === 'hide' ? hideMenu : found)(context, game, { round, search });
  },

  found: async (context, fields) => found(context, await context.look(fields.game), fields),

  strikeFound: async (context, fields) => {
    const { chosen, toggled } = context.input;
    const game = await context.act(fields.game, {
      type: 'strike',
      round: fields.round,
      fix: true,
      among: linesIn(toggled),
      struck: linesIn(chosen),
    });
    return found(context, game, fields);
  },

  openLine: async (context, fields) => {
    const { category, line } = linesIn(context.input.chosen)[0] ?? refuse({ code: 'outdated' });
    const panel = categoryPanel(await context.look(fields.game), { ...fields, fix: '1', category, line });
    return showPanel(categoryScreen(panel, category, { line }));
  },
} satisfies Partial<Handlers>;

async function found(
  context: InteractionContext,
  game: GameView,
  { round, search, page }: { round: number; search?: string; page?: number },
): Promise<Answer> {
  const panel = overviewPanel(game, { game: game.id, round, fix: '1' });
  if (search === undefined) return showPanel(overviewScreen(panel));
  const record = await recordOf(context.app, game, round);
  return showPanel(foundScreen(panel, record?.entries ?? [], { search, page }));
}
