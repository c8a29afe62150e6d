import { NAME_SEPARATOR, WELL_KNOWN, withoutMark } from '../../src/app/answers/format.ts';
import type { Spelling } from '../../src/game/language.ts';
import { entryKeyOf, keyOf } from '../../src/game/text/key.ts';
import { readSections } from './sections.ts';

/** The names of one thing, the usual one first. Those that are well known carry their mark. */
export type Thing = string[];

const blocked = readSections('own/unspoken.txt');
const WORDS = new Set(blocked.get('words'));
const HARMLESS = new Set(blocked.get('harmless')?.map(keyOf));
const STEMS = blocked.get('stems') ?? [];

export function wellKnown(name: string): string {
  return WELL_KNOWN + name;
}

export function capitalised(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export function isOffensive(name: string): boolean {
  if (HARMLESS.has(keyOf(name))) return false;
  const words = name.split(/[\s/-]+/).map(keyOf);
  return (
    WORDS.has(keyOf(name)) ||
    words.some((word) => WORDS.has(word) || STEMS.some((stem) => word.includes(stem)))
  );
}

/** Adds what people write for a place: Halle for Halle (Saale), Saint Lucia for St. Lucia. */
export function withShortForms(thing: Thing): Thing {
  const forms = thing.map(withoutMark).flatMap((name) => {
    const short = name.replace(
      /(?: \(|, | (?:am|an der|im|in|in der|ob der|bei|upon|on) |-(?:upon|on|sur)-).*/,
      '',
    );
    return [name, short].flatMap((form) =>
      ['St. ', 'Saint ', 'Sankt '].map((saint) => form.replace(/^(?:St\.?|Saint|Sankt)[ -]/, saint)),
    );
  });
  return [...new Set([...thing, ...forms])];
}

/** Adds "Democratic Republic of Congo" and "Democratic Republic Congo" for the name with both its small words. */
export function withoutSmallWords(thing: Thing, { articles, linkingWords }: Spelling): Thing {
  const forms = thing.map(withoutMark).flatMap((name) =>
    [articles, [...articles, ...linkingWords]].map((small) =>
      name
        .split(/ |(?<=\p{L}['’])/u)
        .filter((word, at) => at === 0 || !small.includes(word.replace('’', "'")))
        .join(' '),
    ),
  );
  return [...thing, ...forms];
}

/** Adds "Trinidad" for Trinidad and Tobago. */
export function withFirstPart(thing: Thing, { sameWords }: Spelling): Thing {
  const [and] = sameWords.find((words) => words.includes('&')) ?? [];
  const firsts = thing.map((name) => withoutMark(name).replace(new RegExp(`[ -](?:${and}|&)[ -].*`), ''));
  return [...thing, ...firsts];
}

/**
 * Our things, followed by those of a source. Each of ours takes the further names of the first thing in the
 * source that shares a name with it. Later ones stay apart, since they are namesakes such as Paris in Texas.
 */
export function joined(own: readonly Thing[], source: readonly Thing[], spelling: Spelling): Thing[] {
  const things = own.map((thing) => [...thing]);
  const owners = new Map<string, Thing>();
  for (const thing of things.toReversed())
    for (const name of thing) owners.set(entryKeyOf(name, spelling), thing);
  const unjoined = new Set(things);
  for (const thing of source) {
    const matches = thing.map((name) => owners.get(entryKeyOf(name, spelling)));
    const owner = matches.find((match) => match && unjoined.delete(match));
    const further = thing.filter((_, at) => !matches[at]);
    if (owner) owner.push(...further.map(withoutMark));
    else things.push(further);
  }
  return things;
}

/** A name that several things share stays with the first for which it is well known, or else with the first. */
export function textOf(things: readonly Thing[], spelling: Spelling): string {
  const seen = new Set(['']);
  const isNew = (name: string): boolean => {
    const key = entryKeyOf(name, spelling);
    return !seen.has(key) && Boolean(seen.add(key));
  };
  const isMarked = (name: string): boolean => name.startsWith(WELL_KNOWN);
  return things
    .map((thing) => thing.filter((name) => !isMarked(name) || isNew(name)))
    .map((thing) => thing.filter((name) => isMarked(name) || isNew(name)))
    .filter((thing) => thing.length > 0)
    .map((thing) => thing.map((name) => (isMarked(name) && isOffensive(name) ? withoutMark(name) : name)))
    .map((thing) => `${thing.join(NAME_SEPARATOR)}\n`)
    .join('');
}
