import { categoriesIn } from '../../../src/game/categories.ts';
import type { AnswerList } from '../../../src/game/known-answers.ts';
import type { Game } from '../../../src/game/state.ts';

/** Gives computers the words that players make up too, and doubts some others. The seventh category has no list. */
export function listsOf(game: Game): (AnswerList | undefined)[] {
  if (game.settings.computers === 0) return [];
  return categoriesIn(game).map((_, category) => {
    const words = (letter: string, variants: number[]) =>
      variants.map(
        (each) => `${letter}zq${game.id.toLowerCase()}r${game.scoredRounds + 1}c${category}v${each}`,
      );
    if (category === 6) return undefined;
    return {
      wellKnownFor: (letter) => words(letter, [0, 1, 2, 3, 40, 41]),
      famousFor: (letter) => words(letter, [0, 1]),
      style: 'titles',
      thingOf: () => undefined,
      nearMissOf: () => undefined,
      withComma: (entry) => entry,
      isDerived: () => false,
      misspellingsOf: () => () => -1,
      doubtAbout: (entry) => (/v[5-9]/i.test(entry) ? { kind: 'noWord' } : undefined),
      hasName: () => false,
      hasNoAnswerFor: () => false,
    };
  });
}
