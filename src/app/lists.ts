import { categoriesIn } from '../game/categories.ts';
import type { Lists } from '../game/judging/hints.ts';
import type { Style } from '../game/known-answers.ts';
import type { Game } from '../game/state.ts';
import type { GameView } from '../game/view/game-view.ts';
import { loadCatalogue } from './answers/catalogue.ts';
import { listsFor } from './answers/index.ts';
import type { App } from './app.ts';

/** The known answers for a game's categories. They only advise, so a game goes on if they cannot be read. */
export function listsOf(
  { log }: Pick<App, 'log'>,
  game: Pick<Game, 'settings' | 'categoriesByRound'>,
  round?: number,
): Promise<Lists> {
  return listsFor(game.settings.language, categoriesIn(game, round)).catch((err: unknown) => {
    log.error({ err }, 'could not read the lists of known answers');
    return [];
  });
}

/** How the entries of each category are read. It needs no list to be read, and `listsOf` logs why it fails. */
export async function stylesOf(game: Pick<Game, 'settings' | 'categoriesByRound'>): Promise<Style[]> {
  const catalogue = await loadCatalogue(game.settings.language).catch(() => undefined);
  return categoriesIn(game).map((name) => catalogue?.traitsOf(catalogue.idFor(name) ?? '').style ?? 'nouns');
}

/** For each category, the game's letters for which a complete list, such as that of countries, has no answer. */
export async function lettersWithoutAnswer(app: App, game: GameView): Promise<string[][]> {
  return (await listsOf(app, game, game.scoredRounds + 1)).map((list) =>
    game.settings.letters.filter((letter) => list?.hasNoAnswerFor(letter)),
  );
}

/** The chosen categories for which there is no list of known answers, and so nothing for a computer to write. */
export async function categoriesWithoutList({
  settings: { language, categories },
}: GameView): Promise<number[]> {
  const catalogue = await loadCatalogue(language);
  return categories.flatMap((name, category) => (catalogue?.idFor(name) ? [] : category));
}
