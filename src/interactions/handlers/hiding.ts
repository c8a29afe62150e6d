import { z } from 'zod';
import { hideableEntriesOf, recordOf } from '../../app/records.ts';
import { type Answer, show } from '../../discord/delivery/answers/answer.ts';
import { travelsOnTokens } from '../../discord/posting.ts';
import { hidingScreen } from '../../discord/views/hiding.ts';
import { finderOf } from '../../discord/views/search.ts';
import { refuse } from '../../game/refusal.ts';
import type { GameView } from '../../game/view/game-view.ts';
import type { Handlers, InteractionContext } from '../context.ts';

const hashes = z.array(z.string().regex(/^[0-9a-z]{1,7}$/));

export const hidingHandlers = {
  hideMenu: async (context, fields) => hideMenu(context, await context.look(fields.game), fields),

  hideRound: async (context, { game }) =>
    hideMenu(context, await context.look(game), { round: Number(context.input.chosen[0]) }),

  hide: async (context, fields) => {
    const chosen = hashes.safeParse(context.input.chosen).data ?? refuse({ code: 'outdated' });
    const game = await context.act(fields.game, { type: 'hide', hashes: chosen });
    // The round may have been dropped since the menu was drawn.
    return hideMenu(context, game, {
      round: Math.min(fields.round, game.lastShownRound),
      page: fields.page,
      search: fields.search,
      done: true,
    });
  },
} satisfies Partial<Handlers>;

export async function hideMenu(
  context: InteractionContext,
  game: GameView,
  wanted: { round?: number; page?: number; search?: string; done?: boolean } = {},
): Promise<Answer> {
  const { round = game.lastShownRound, search } = wanted;
  const all = await hideableEntriesOf(context.app, game, round);
  // Until a round is scored it has no record, so no name finds an entry.
  const record = search === undefined ? undefined : await recordOf(context.app, game, round);
  const entries = search === undefined ? all : all.filter(finderOf(game, search, record?.entries ?? []));
  return show(
    hidingScreen(
      game,
      { round, lastRound: game.lastShownRound, entries },
      { ...wanted, byTokens: travelsOnTokens(context) },
    ),
  );
}
