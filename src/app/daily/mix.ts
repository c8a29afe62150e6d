// Draws a day's letter and categories, so that every category has answers for the letter.
import type { AnswerList } from '../../game/known-answers.ts';
import type { Language } from '../../game/language.ts';
import { DAILY } from '../../game/limits.ts';
import { categoriesOf } from '../../game/packs.ts';
import { rulesOf } from '../../locales/index.ts';
import { loadCatalogue } from '../answers/catalogue.ts';
import { loadList } from '../answers/load.ts';

/** Lists that know nearly every answer. They make up most of a day. */
const NEARLY_COMPLETE = 3;
/** One that is not nearly complete in a language is drawn only if the others do not suffice for the letter. */
const SURE = ['country', 'city', 'capital', 'chemicalElement'];
/** Everyday categories whose lists are long, and whose answers a rater can look up. */
const OPEN = [
  ...['animal', 'bird', 'mammal', 'river', 'island', 'language', 'name', 'girlsName', 'boysName'],
  ...['profession', 'colour', 'fruitOrVegetable', 'food', 'drink', 'plant', 'sport', 'instrument'],
  ...['bodyPart', 'clothing', 'carBrand'],
];
/** How many well-known answers a category needs for the letter. */
const LEAST_ANSWERS = { sure: 1, open: 4 };

export interface Mix {
  letter: string;
  categories: string[];
}

type Random = () => number;

function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return items
    .map((item) => ({ item, lot: random() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ item }) => item);
}

/** The first of the letters, in random order, that fills a day. If none does, it is the one that comes closest. */
async function bestOf(
  letters: readonly string[],
  random: Random,
  categoriesFor: (letter: string) => Promise<string[]> | string[],
): Promise<Mix> {
  let best: Mix | undefined;
  for (const letter of shuffled(letters, random)) {
    const categories = await categoriesFor(letter);
    if (!best || categories.length > best.categories.length) best = { letter, categories };
    if (categories.length === DAILY.categories) break;
  }
  if (!best) throw new Error('A day needs a letter');
  return best;
}

export async function usualMix(language: Language, letters: readonly string[], random: Random): Promise<Mix> {
  const catalogue = await loadCatalogue(language);
  if (!catalogue) return mixOfPack(categoriesOf(rulesOf(language).packs.classic), [], letters, random);
  const draw = async (pool: string[], count: number, least: number, letter: string): Promise<string[]> => {
    const drawn: string[] = [];
    const familyOf = (id: string): string => (pool === SURE ? id : (catalogue.traitsOf(id).family ?? id));
    const rank = (id: string): number =>
      Number(pool === SURE && !catalogue.isNearlyComplete(id) && !catalogue.traitsOf(id).isComplete);
    for (const id of shuffled(pool, random).sort((a, b) => rank(a) - rank(b))) {
      if (drawn.length === count) break;
      const isNamed = catalogue.idFor(catalogue.nameOf(id)) === id;
      if (!isNamed || drawn.some((other) => familyOf(other) === familyOf(id))) continue;
      if ((await loadList(language, catalogue, id)).wellKnownFor(letter).length >= least) drawn.push(id);
    }
    return drawn;
  };
  return bestOf(letters, random, async (letter) => {
    const sure = await draw(SURE, NEARLY_COMPLETE, LEAST_ANSWERS.sure, letter);
    const open = await draw(OPEN, DAILY.categories - NEARLY_COMPLETE, LEAST_ANSWERS.open, letter);
    return [...sure, ...open].map((id) => catalogue.nameOf(id));
  });
}

/** Some of a pack's categories, in the pack's order. One without any known answers suits every letter. */
export async function mixOfPack(
  pack: readonly string[],
  lists: readonly (AnswerList | undefined)[],
  letters: readonly string[],
  random: Random,
): Promise<Mix> {
  const knows = (at: number, letter: string): boolean => Boolean(lists[at]?.wellKnownFor(letter).length);
  return bestOf(letters, random, (letter) => {
    const fitting = [...pack.keys()].filter(
      (at) => knows(at, letter) || !letters.some((other) => knows(at, other)),
    );
    const drawn = shuffled(fitting, random).slice(0, DAILY.categories);
    return pack.filter((_, at) => drawn.includes(at));
  });
}
