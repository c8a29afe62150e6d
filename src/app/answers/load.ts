import { readFile } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import type { AnswerList } from '../../game/known.ts';
import type { Language } from '../../game/language.ts';
import type { ListId } from './categories.ts';
import { catalogue, DATA_FOLDER } from './format.ts';
import { answerList } from './list.ts';
import { NameIndex } from './name-index.ts';

/** Between slices the event loop gets a turn. */
const LINES_PER_SLICE = 200;

const lists = new Map<string, Promise<AnswerList | undefined>>();
const dictionaries = new Map<string, Promise<string>>();

export function loadList(language: Language, id: ListId): Promise<AnswerList | undefined> {
  return once(lists, `${language}/${id}`, async () => {
    const info = catalogue.parse(JSON.parse(await read(`${language}/lists.json`)))[id];
    if (!info) return undefined;
    const words = await once(dictionaries, language, () => read(`${language}/words.txt`));
    const names = await indexOf(await read(`${language}/${id}.txt`), language);
    return answerList({ ...info, language, names, words });
  });
}

export async function indexOf(text: string, language: Language): Promise<NameIndex> {
  const names = new NameIndex(language);
  for (const [number, line] of text.split('\n').entries()) {
    if (number % LINES_PER_SLICE === 0) await setImmediate();
    names.addThing(line);
  }
  return names;
}

async function read(file: string): Promise<string> {
  return readFile(new URL(file, DATA_FOLDER), 'utf8');
}

/** A failure is forgotten, so that the next call tries again. */
function once<T>(cache: Map<string, Promise<T>>, key: string, load: () => Promise<T>): Promise<T> {
  const cached = cache.get(key);
  if (cached !== undefined) return cached;
  const loading = load();
  cache.set(key, loading);
  loading.catch(() => cache.delete(key));
  return loading;
}
