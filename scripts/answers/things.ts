import { NAME_SEPARATOR, NEVER_SUGGESTED } from '../../src/app/answers/format.ts';
import { keyOf } from '../../src/game/text/key.ts';
import { readSections } from './sections.ts';

/** The names of one thing, the usual one first. */
export type Thing = string[];

const blocked = readSections('own/unspoken.txt');
const WORDS = new Set(blocked.get('words'));
const STEMS = blocked.get('stems') ?? [];

export function unspoken(name: string): string {
  return name.startsWith(NEVER_SUGGESTED) ? name : NEVER_SUGGESTED + name;
}

export function isOffensive(name: string): boolean {
  const words = name.split(/[\s/-]+/).map(keyOf);
  return (
    WORDS.has(keyOf(name)) ||
    words.some((word) => WORDS.has(word) || STEMS.some((stem) => word.includes(stem)))
  );
}

/** Adds what people write for a place: Halle for Halle (Saale), Saint Lucia for St. Lucia. */
export function withShortForms(thing: Thing): Thing {
  const forms = thing.flatMap((name) => {
    const short = name.replace(
      /(?: \(|, | (?:am|an der|im|in|in der|ob der|bei|upon|on) |-(?:upon|on)-).*/,
      '',
    );
    return [name, short].flatMap((form) =>
      ['St. ', 'Saint ', 'Sankt '].map((saint) => form.replace(/^(?:St\.?|Saint|Sankt)[ -]/, saint)),
    );
  });
  return [...thing, ...forms.map(unspoken)];
}

/** A name that several things share stays with the first. */
export function textOf(things: readonly Thing[]): string {
  const seen = new Set(['']);
  const isNew = (name: string): boolean => !seen.has(keyOf(name)) && Boolean(seen.add(keyOf(name)));
  return things
    .map((thing) => thing.filter(isNew).map((name) => (isOffensive(name) ? unspoken(name) : name)))
    .filter((thing) => thing.length > 0)
    .map((thing) => `${thing.join(NAME_SEPARATOR)}\n`)
    .join('');
}
