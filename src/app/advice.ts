import type { Decision } from '../game/decide.ts';
import { withHints } from '../game/judging/hints.ts';
import { lastResult } from '../game/roster.ts';
import type { Game, Line } from '../game/state.ts';
import type { Db } from '../store/database.ts';
import type { App } from './app.ts';
import { listsOf } from './lists.ts';
import { recall } from './precedents.ts';

/**
 * Runs a pure step. If that brings new lines up for rating, it is run again with the server's precedents on
 * them, and the lines get their hints. Both are then fixed, so that everyone rates the same thing.
 */
export async function advised(
  app: App,
  tx: Db,
  before: Game,
  step: (game: Game) => Decision,
): Promise<Decision> {
  const plain = step(before);
  const { stage } = before;
  if (!('round' in stage)) return plain;
  const lines = linesOf(plain.game);
  const known = linesOf(before);
  const fresh = lines.map((ofCategory, category) => ofCategory.slice(known[category]?.length ?? 0));
  if (fresh.every((ofCategory) => ofCategory.length === 0)) return plain;

  const recalled = await recall(tx, before, stage.round.letter, lines, fresh);
  const round = { ...stage.round, precedents: [...stage.round.precedents, ...recalled] };
  const decision = recalled.length === 0 ? plain : step({ ...before, stage: { ...stage, round } });

  return { ...decision, game: withHints(decision.game, await listsOf(app, before)) };
}

function linesOf(game: Game): Line[][] {
  return 'judging' in game.stage ? game.stage.judging.lines : (lastResult(game)?.lines ?? []);
}
