import { requireAbility } from '../abilities.ts';
import type { ActionContext, ActionOf } from '../action.ts';
import { conceal } from '../concealment.ts';
import { emit } from '../events.ts';
import type { Game } from '../state.ts';

/** Hides entries in every round of the game, those still to come included. Their points stay. */
export function hide(game: Game, { hashes }: ActionOf<'hide'>, { actor, rulesOf }: ActionContext): Game {
  requireAbility(game, actor, 'hide');
  const fresh = [...new Set(hashes)].filter((hash) => !game.hidden.includes(hash));
  if (fresh.length === 0) return game;
  const concealed = conceal(
    { ...game, hidden: [...game.hidden, ...fresh], revision: game.revision + 1 },
    rulesOf,
  );
  return emit(concealed, { type: 'hidden', hashes: fresh });
}
