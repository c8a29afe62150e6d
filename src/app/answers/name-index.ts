import { distance } from 'fastest-levenshtein';
import type { Spelling } from '../../game/language.ts';
import { aliasesOf, isNearMiss } from '../../game/text/key.ts';
import { NAME_SEPARATOR, WELL_KNOWN } from './format.ts';

/** `isNearMiss` allows no more. */
const MOST_EDITS = 2;

/** Finds a name by its key, or by a key that is a slip away. */
export class NameIndex {
  /** The usual names of the well-known things, in the order of the file. */
  readonly wellKnown: string[] = [];
  readonly #spelling: Spelling;
  /** The usual name of a thing, by the key of each of its names. */
  readonly #things = new Map<string, string>();
  /** The same by further aliases, kept apart so that the "Palmas" of Las Palmas does not hide the city Palmas. */
  readonly #thingsByAlias = new Map<string, string>();
  /** The well-known names, by the initial and the length of their keys. */
  readonly #buckets = new Map<string, { key: string; name: string }[]>();

  constructor(spelling: Spelling) {
    this.#spelling = spelling;
  }

  /** Takes a line of a list's file. A key that two things share stays with the first. */
  addThing(line: string): void {
    const names = line.split(NAME_SEPARATOR);
    const thing = withoutMark(names[0] ?? '');
    if (line.startsWith(WELL_KNOWN)) this.wellKnown.push(thing);
    for (const marked of names) {
      const name = withoutMark(marked);
      for (const [at, key] of aliasesOf(name, this.#spelling).entries()) {
        const things = at === 0 ? this.#things : this.#thingsByAlias;
        if (!things.has(key)) things.set(key, thing);
        if (name !== marked) this.#addToBucket(key, name);
      }
    }
  }

  /** The usual name of the thing that the first known key names. */
  thingOf(keys: readonly string[]): string | undefined {
    for (const key of keys) {
      const thing = this.#things.get(key) ?? this.#thingsByAlias.get(key);
      if (thing !== undefined) return thing;
    }
    return undefined;
  }

  hasName(key: string): boolean {
    return this.#things.has(key);
  }

  hasKeyStartingWith(initial: string): boolean {
    return [...this.#things.keys(), ...this.#thingsByAlias.keys()].some((key) => key.startsWith(initial));
  }

  /** The closest well-known name whose key starts with `initial`. */
  nearest(key: string, initial: string): string | undefined {
    let best: { name: string; edits: number } | undefined;
    for (let length = key.length - MOST_EDITS; length <= key.length + MOST_EDITS; length++) {
      for (const other of this.#buckets.get(`${initial[0]}${length}`) ?? []) {
        if (!other.key.startsWith(initial) || !isNearMiss(key, other.key)) continue;
        const edits = distance(key, other.key);
        if (!best || edits < best.edits) best = { name: other.name, edits };
      }
    }
    return best?.name;
  }

  #addToBucket(key: string, name: string): void {
    const label = `${key[0]}${key.length}`;
    this.#buckets.set(label, [...(this.#buckets.get(label) ?? []), { key, name }]);
  }
}

export function withoutMark(name: string): string {
  return name.startsWith(WELL_KNOWN) ? name.slice(WELL_KNOWN.length) : name;
}
