import { categoriesIn } from '../game/categories.ts';
import type { Lists } from '../game/judging/hints.ts';
import type { Style } from '../game/known-answers.ts';
import type { PackWithAnswers } from '../game/packs.ts';
import type { Game } from '../game/state.ts';
import { nameKeyOf } from '../game/text/key.ts';
import { readAnswers } from '../game/text/pack-answers.ts';
import type { GameView } from '../game/view/game-view.ts';
import { readPacksWithAnswers } from '../store/presets.ts';
import { loadCatalogue } from './answers/catalogue.ts';
import { listsFor } from './answers/index.ts';
import { packListsFor } from './answers/pack-lists.ts';
import type { App } from './app.ts';

/** The server's pack that a game is played with, if it still exists and has answers. Other games cost no statement. */
export async function packOf(
  { db }: Pick<App, 'db'>,
  { scope, settings: { packHash } }: Pick<Game, 'scope' | 'settings'>,
): Promise<PackWithAnswers | undefined> {
  const [pack] = packHash === undefined ? [] : await readPacksWithAnswers(db, scope, packHash);
  return pack?.answers ? pack : undefined;
}

/** The known answers for a game's categories. They only advise, so a game goes on if they cannot be read. */
export async function listsOf(
  { log }: Pick<App, 'log'>,
  game: Pick<Game, 'settings' | 'categoriesByRound'>,
  pack: PackWithAnswers | undefined,
  round?: number,
): Promise<Lists> {
  const { language } = game.settings;
  const categories = categoriesIn(game, round);
  try {
    const builtIn = await listsFor(language, categories);
    if (!pack) return builtIn;
    const { lists, spelling } = await packListsFor(language, pack);
    return categories.map((name, category) => {
      const list = lists.get(nameKeyOf(name)) ?? builtIn[category];
      return list && { ...list, spelling };
    });
  } catch (err) {
    log.error({ err }, 'could not read the lists of known answers');
    return [];
  }
}

/** How the entries of each category are read. It needs no list to be read, and `listsOf` logs why it fails. */
export async function stylesOf(game: Pick<Game, 'settings' | 'categoriesByRound'>): Promise<Style[]> {
  const catalogue = await loadCatalogue(game.settings.language).catch(() => undefined);
  return categoriesIn(game).map((name) => catalogue?.traitsOf(catalogue.idFor(name) ?? '').style ?? 'nouns');
}

/** For each category, the game's letters for which a complete list, such as that of countries, has no answer. */
export async function lettersWithoutAnswer(app: App, game: GameView): Promise<string[][]> {
  const lettersWith = async (pack?: PackWithAnswers): Promise<string[][]> =>
    (await listsOf(app, game, pack, game.scoredRounds + 1)).map((list) =>
      game.settings.letters.filter((letter) => list?.hasNoAnswerFor(letter)),
    );
  const letters = await lettersWith();
  // A pack can only fill gaps, so it is not read unless there are some.
  return letters.flat().length === 0 ? letters : lettersWith(await packOf(app, game));
}

/** The chosen categories for which there is no list of known answers, and so nothing for a computer to write. */
export async function categoriesWithoutList(app: App, game: GameView): Promise<number[]> {
  const { language, categories } = game.settings;
  const catalogue = await loadCatalogue(language);
  const pack = categories.every((name) => catalogue?.idFor(name)) ? undefined : await packOf(app, game);
  const answers = pack ? readAnswers(pack.answers, pack.categories).answers : [];
  const inPack = pack?.categories.filter((_, at) => answers[at]?.length).map(nameKeyOf);
  return categories.flatMap((name, category) =>
    catalogue?.idFor(name) || inPack?.includes(nameKeyOf(name)) ? [] : category,
  );
}
