import { entryKeyOf } from '../../../src/game/text/key.ts';
import type { PublicList } from '../public/repositories.ts';
import type { Chance } from './chance.ts';
import { grouped } from './grouped.ts';
import type { Judge } from './judge.ts';
import { Tally } from './tally.ts';
import type { Typist } from './typing.ts';

const LETTERS_PER_CATEGORY = 3;
const CATEGORIES_PER_WORD = 3;
/** A longer list, such as that of all towns, says nothing of how well known an entry is. */
const SHORT_LIST = 300;

/**
 * The categories in which a word of another kind is surely wrong, with one kind on each line. Any word may be right
 * as a film, a brand or an excuse. This is kept apart from `answers/traits.json`, which it tests.
 */
const KINDS = [
  'city capital cityInEurope',
  'country',
  'river',
  'island',
  'mountainOrRange',
  'language',
  'name girlsName boysName',
  'profession',
  'animal mammal bird',
  'plant flower tree flowerOrTree fruit vegetable fruitOrVegetable herbOrSpice food dish sweet drink',
  'colour',
  'object tool instrument clothing vehicle furnitureOrDecor',
  'sport',
  'bodyPart',
  'illness',
  'chemicalElement',
].map((line) => line.split(' '));

export const KIND_IDS = KINDS.flat();

export function signsOnMash(judge: Judge, typist: Typist, chance: Chance): Tally {
  const tally = new Tally();
  for (const id of judge.builtIn)
    for (const letter of chance.sample(judge.rules.defaultLetters, LETTERS_PER_CATEGORY))
      for (const [kind, mash] of Object.entries(typist.mashFor(letter)))
        tally.add(judge.round(id, letter, [mash])[0]?.sign, { mash: kind, length: `${mash.length} letters` });
  return tally;
}

/**
 * A word counts as well known if two sources have it, one of them in a short list. It is of another kind if no source
 * has it as that kind.
 */
export function signsOnOtherKinds(judge: Judge, lists: readonly PublicList[], chance: Chance): Tally {
  const sightings = lists.flatMap(({ source, id, entries }) => {
    const kind = KINDS.find((ids) => ids.includes(id));
    return kind
      ? entries.map((entry) => ({ source, kind, entry, isShort: entries.length <= SHORT_LIST }))
      : [];
  });
  const tally = new Tally();
  for (const ofWord of grouped(sightings, ({ entry }) => entryKeyOf(entry, judge.rules)).values()) {
    const word = ofWord.find(
      (a) => a.isShort && ofWord.some((b) => a.kind === b.kind && a.source !== b.source),
    );
    if (!word) continue;
    const otherKinds = KINDS.filter((kind) => !ofWord.some((each) => each.kind === kind));
    const categories = otherKinds.flat().filter((id) => judge.builtIn.includes(id));
    for (const category of chance.sample(categories, CATEGORIES_PER_WORD)) {
      const found = judge.alone(category, word.entry);
      if (found) tally.add(found.sign, { word: word.kind[0] ?? '', category });
    }
  }
  return tally;
}

export function signsOnRightAnswers(judge: Judge, lists: readonly PublicList[]): Tally {
  const tally = new Tally();
  for (const { source, id, entries } of lists) {
    for (const entry of entries) {
      const found = judge.alone(id, entry);
      if (found) tally.add(found.sign, { list: `${source} ${id}` });
    }
  }
  return tally;
}
