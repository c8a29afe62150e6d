import type { Advice } from '../game/advice.ts';
import { NO_ADVICE, needsAdvice } from '../game/advice.ts';
import { liveRound } from '../game/roster.ts';
import type { Game } from '../game/state.ts';
import type { App } from './app.ts';
import { listsOf } from './lists.ts';
import { precedentsFor } from './precedents.ts';

export async function adviceFor(app: App, game: Game): Promise<Advice> {
  const round = liveRound(game);
  if (!round || !needsAdvice(game)) return NO_ADVICE;
  const [lists, precedents] = await Promise.all([
    listsOf(app, game),
    precedentsFor(app.db, game, round.letter),
  ]);
  return { lists, precedents };
}
