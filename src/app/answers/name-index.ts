import { distance } from 'fastest-levenshtein';
import type { Style } from '../../game/known-answers.ts';
import type { Spelling } from '../../game/language.ts';
import { aliasesOf } from '../../game/text/key.ts';
import { shortNamesIn } from '../../game/text/names.ts';
import type { Thing } from './format.ts';

const MOST_EDITS = 2;

export interface KeyedName {
  key: string;
  name: string;
  /** The name, or that part of it whose key this is. */
  part: string;
}

/** The things of one file. It finds a name by its key, or by a key that is a slip away. */
export class NameIndex {
  /** The usual names of the well-known things, in the order of the file. */
  readonly wellKnown: string[] = [];
  /** The usual name of a thing, by the key of each of its names. */
  readonly things = new Map<string, string>();
  /** The same by further aliases, kept apart so that the "Palmas" of Las Palmas does not hide the city Palmas. */
  readonly thingsByAlias = new Map<string, string>();
  /** The names that may be shown, by the initial and the length of their keys. */
  readonly #buckets = new Map<string, KeyedName[]>();
  readonly #style: Style;
  readonly #spelling: Spelling;

  constructor(style: Style, spelling: Spelling) {
    this.#style = style;
    this.#spelling = spelling;
  }

  /** A key that two things share stays with the first. */
  add({ names, shown, isWellKnown }: Thing): void {
    const [thing = ''] = names;
    if (isWellKnown) this.wellKnown.push(thing);
    for (const name of names) {
      const keys = [name, ...shortNamesIn(name, this.#style)].flatMap((part) =>
        aliasesOf(part, this.#spelling).map((key) => ({ key, name, part })),
      );
      for (const [at, keyed] of keys.entries()) {
        const things = at === 0 ? this.things : this.thingsByAlias;
        if (!things.has(keyed.key)) things.set(keyed.key, thing);
        if (shown.includes(name)) this.#addToBucket(keyed);
      }
    }
  }

  /** The names that may be shown and that are at most two edits away from the key, with the same initial. */
  near(key: string): KeyedName[] {
    const found: KeyedName[] = [];
    for (let length = key.length - MOST_EDITS; length <= key.length + MOST_EDITS; length++)
      for (const other of this.#buckets.get(`${key[0]}${length}`) ?? [])
        if (distance(key, other.key) <= MOST_EDITS) found.push(other);
    return found;
  }

  #addToBucket(keyed: KeyedName): void {
    const label = `${keyed.key[0]}${keyed.key.length}`;
    const bucket = this.#buckets.get(label) ?? [];
    bucket.push(keyed);
    this.#buckets.set(label, bucket);
  }
}
