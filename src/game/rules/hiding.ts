import { requireAbility } from '../abilities.ts';
import type { ActionContext, ActionOf } from '../action.ts';
import { conceal, isHiddenText } from '../concealment.ts';
import { emit } from '../events.ts';
import type { Game } from '../state.ts';
import { withoutTeamNames } from '../teams.ts';

/** Hides entries in every round of the game, those still to come included, and teams' names. The points stay. */
export function hide(game: Game, { hashes }: ActionOf<'hide'>, { actor, rulesOf }: ActionContext): Game {
  requireAbility(game, actor, 'hide');
  const fresh = [...new Set(hashes)].filter((hash) => !game.hidden.includes(hash));
  if (fresh.length === 0) return game;
  const concealed = conceal(
    { ...game, hidden: [...game.hidden, ...fresh], revision: game.revision + 1 },
    rulesOf,
  );
  const spelling = rulesOf(game.settings.language);
  const renamed = withoutTeamNames(concealed, ({ name }) => isHiddenText(concealed, name, spelling));
  return emit(renamed, { type: 'hidden', hashes: fresh });
}
