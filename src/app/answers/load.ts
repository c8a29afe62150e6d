import { setImmediate } from 'node:timers/promises';
import pMemoize from 'p-memoize';
import type { AnswerList, Style } from '../../game/known-answers.ts';
import type { Language, Spelling } from '../../game/language.ts';
import { rulesOf } from '../../locales/index.ts';
import type { Catalogue } from './catalogue.ts';
import { readData } from './files.ts';
import { builtThings, type Thing, writtenThings } from './format.ts';
import { answerList } from './list.ts';
import { NameIndex } from './name-index.ts';
import { Trigrams } from './trigrams.ts';
import { Vocabulary } from './vocabulary.ts';

/** A list is indexed in slices, so that other games are served in between. */
const THINGS_PER_SLICE = 200;

/**
 * Each list and each file is read once. A failure is not remembered, so the next call tries again. Without an id,
 * the list is empty.
 */
export const loadList = pMemoize(readList, { cacheKey: ([language, , id]) => `${language}/${id ?? ''}` });

const loadFile = pMemoize(readFile, { cacheKey: (args) => args.join('/') });

export const loadVocabulary = pMemoize(async (language: Language): Promise<Vocabulary> => {
  const rules = rulesOf(language);
  const read = (name: string): Promise<string> => readData(`${language}/${name}.txt`);
  const [words, answers, trigrams] = await Promise.all([
    read('built/words'),
    read('index/answers'),
    read('index/trigrams'),
  ]);
  return new Vocabulary({ words, answers, trigrams: new Trigrams(trigrams, rules.alphabet.length) }, rules);
});

async function readList(
  language: Language,
  catalogue: Catalogue,
  id: string | undefined,
): Promise<AnswerList> {
  const vocabulary = await loadVocabulary(language);
  const { style, isComplete } = catalogue.traitsOf(id ?? '');
  const ids = id === undefined ? [] : catalogue.partsOf(id);
  const parts: NameIndex[] = [];
  const famous: string[] = [];
  for (const part of ids) {
    const built = catalogue.built.get(part);
    const styleOfPart = catalogue.traitsOf(part).style;
    if (built) {
      const index = await loadFile(language, 'built', part, styleOfPart);
      parts.push(index);
      // The famous birds are not the famous animals.
      if (part === id || ids[0] !== id) famous.push(...index.wellKnown.slice(0, built.famous ?? 0));
    }
    if (catalogue.written.includes(part)) parts.push(await loadFile(language, 'lists', part, styleOfPart));
  }
  const own = id === undefined ? undefined : catalogue.built.get(id);
  return answerList({
    style,
    spelling: rulesOf(language),
    vocabulary,
    parts,
    famous,
    isNearlyComplete: isComplete || (id !== undefined && catalogue.isNearlyComplete(id)),
    isComplete: isComplete || own?.isComplete === true,
    otherKindOf(key) {
      // Without a list, nothing tells what kind of answer a category wants.
      if (id === undefined) return undefined;
      const lists = vocabulary.listsKnowing(key);
      if (lists.some((other) => catalogue.takes(id, other.id))) return undefined;
      const other = lists.find((each) => each.isWellKnown && catalogue.rulesOut(each.id, id));
      return other && catalogue.nameOf(other.id);
    },
  });
}

async function readFile(
  language: Language,
  folder: 'built' | 'lists',
  id: string,
  style: Style,
): Promise<NameIndex> {
  const text = await readData(`${language}/${folder}/${id}.txt`);
  return indexOf(folder === 'built' ? builtThings(text) : writtenThings(text), style, rulesOf(language));
}

export async function indexOf(things: Iterable<Thing>, style: Style, spelling: Spelling): Promise<NameIndex> {
  const index = new NameIndex(style, spelling);
  let count = 0;
  for (const thing of things) {
    if (++count % THINGS_PER_SLICE === 0) await setImmediate();
    index.add(thing);
  }
  return index;
}
