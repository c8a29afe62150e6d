import { allEntriesOf, recordOf } from '../../app/records.ts';
import { historyOf, leaderboardOf, pastGameOf, statsOf } from '../../app/results.ts';
import { seasonOf } from '../../app/seasons/standings.ts';
import { type Answer, aside, show } from '../../discord/delivery/answers/answer.ts';
import { gameId } from '../../discord/intents/fields.ts';
import { requirePublicAnswers } from '../../discord/posting.ts';
import { gameCsv } from '../../discord/views/results/csv.ts';
import { leaderboardCover, leaderboardScreen, statsScreen } from '../../discord/views/results/figures.ts';
import { historyScreen, pastGameScreen } from '../../discord/views/results/history.ts';
import { seasonScreen } from '../../discord/views/results/season.ts';
import { screen } from '../../discord/views/screen.ts';
import { refuse } from '../../game/refusal.ts';
import type { Person } from '../../game/state.ts';
import type { Period } from '../../game/statistics.ts';
import type { GameView } from '../../game/view/game-view.ts';
import { wordsIn } from '../../locales/index.ts';
import type { Handlers, InteractionContext } from '../context.ts';
import { withFile } from '../file.ts';
import { sheetsOfRound } from './records.ts';

export const resultHandlers = {
  leaderboard: (context, fields) => leaderboard(context, fields.period, fields.page),

  share: async ({ app, caller, origin }, fields) => {
    requirePublicAnswers(origin);
    app.throttle.countShare(caller.userId);
    const language = origin.serverLanguage ?? origin.language;
    const board = await leaderboardOf(app, caller, fields.period, fields.page);
    return { kind: 'share', screen: leaderboardCover(language, board), language, leaderboard: board };
  },

  season: async ({ app, caller, origin }, { month, page }) =>
    show(seasonScreen(origin.language, caller.userId, await seasonOf(app, caller, month, page))),

  stats: (context) => stats(context, context.caller),

  history: (context, fields) => history(context, fields.page),

  pastGame: async (context, fields) => {
    const game = await pastGameForCaller(
      context,
      gameId.safeParse(context.input.chosen[0]).data ?? refuse({ code: 'outdated' }),
    );
    const record = (await recordOf(context.app, game, game.scoredRounds)) ?? refuse({ code: 'outdated' });
    return show(pastGameScreen(game, record, fields.page));
  },

  // The sheets have no Back button, so they open in a new message and the game's screen stays.
  pastRound: async (context, fields) => {
    const game = await pastGameForCaller(context, fields.game);
    return aside(await sheetsOfRound(context, game.id, Number(context.input.chosen[0])));
  },

  export: async (context, fields) => {
    const game = await pastGameForCaller(context, fields.game);
    const words = wordsIn(context.origin.language).result;
    if (!context.origin.botMayAttach) return aside(screen('urgent', [words.noFiles]));
    return withFile(context, words.file, async () =>
      gameCsv(game, await allEntriesOf(context.app, game), context.app.clock),
    );
  },
} satisfies Partial<Handlers>;

export async function stats(
  { app, caller, origin }: InteractionContext,
  { userId, name }: Person,
): Promise<Answer> {
  return show(statsScreen(origin.language, name, await statsOf(app, caller, userId)));
}

export async function leaderboard(
  { app, caller, origin }: InteractionContext,
  period: Period,
  wanted?: number,
): Promise<Answer> {
  return show(
    leaderboardScreen(origin.language, caller.userId, await leaderboardOf(app, caller, period, wanted)),
  );
}

export async function history({ app, caller, origin }: InteractionContext, wanted?: number): Promise<Answer> {
  return show(historyScreen(origin.language, caller.userId, await historyOf(app, caller, wanted)));
}

/** A game of the caller's history, to be shown in their own language. */
async function pastGameForCaller(
  { app, caller, origin: { language } }: InteractionContext,
  id: string,
): Promise<GameView> {
  const game = await pastGameOf(app, caller, id);
  return { ...game, settings: { ...game.settings, language } };
}
