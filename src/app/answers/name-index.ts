import { distance } from 'fastest-levenshtein';
import type { Spelling } from '../../game/language.ts';
import { aliasesOf, isNearMiss } from '../../game/text/key.ts';
import { NAME_SEPARATOR, UNSPOKEN } from './format.ts';

/** `isNearMiss` allows no more. */
const MOST_EDITS = 2;

/** The names that may be suggested for keys of one initial and length, as columns to save memory. */
interface Shelf {
  keys: string[];
  masks: number[];
  names: string[];
}

/** Finds a name by its key, or by a key that is a slip away. */
export class NameIndex {
  readonly #spelling: Spelling;
  readonly #things = new Map<string, number>();
  readonly #shelves = new Map<string, Shelf>();
  #count = 0;

  constructor(spelling: Spelling) {
    this.#spelling = spelling;
  }

  /** Takes a line of a list's file. A key that two things share stays with the first. */
  addThing(line: string): void {
    const thing = this.#count++;
    for (const name of line.split(NAME_SEPARATOR)) {
      const unspoken = name.startsWith(UNSPOKEN);
      for (const key of aliasesOf(unspoken ? name.slice(1) : name, this.#spelling)) {
        if (this.#things.has(key)) continue;
        this.#things.set(key, thing);
        if (!unspoken) this.#shelve(key, name);
      }
    }
  }

  /** The number of the thing that the first known key names. */
  thingOf(keys: readonly string[]): number | undefined {
    return keys.map((key) => this.#things.get(key)).find((thing) => thing !== undefined);
  }

  hasKeyStartingWith(initial: string): boolean {
    for (const key of this.#things.keys()) if (key.startsWith(initial)) return true;
    return false;
  }

  /** The closest name whose key starts with `initial`. Of equally close ones, the better known. */
  nearest(key: string, initial: string): string | undefined {
    const mask = maskOf(key);
    let best: { name: string; cost: number } | undefined;
    for (let length = key.length - MOST_EDITS; length <= key.length + MOST_EDITS; length++) {
      const shelf = this.#shelves.get(`${initial[0]}${length}`);
      if (!shelf) continue;
      for (const at of candidatesOn(shelf, mask)) {
        const other = shelf.keys[at] ?? '';
        if (!other.startsWith(initial) || !isNearMiss(key, other)) continue;
        const cost = distance(key, other) * this.#count + (this.#things.get(other) ?? 0);
        if (!best || cost < best.cost) best = { name: shelf.names[at] ?? '', cost };
      }
    }
    return best?.name;
  }

  #shelve(key: string, name: string): void {
    const label = `${key[0]}${key.length}`;
    const shelf = this.#shelves.get(label) ?? { keys: [], masks: [], names: [] };
    this.#shelves.set(label, shelf);
    shelf.keys.push(key);
    shelf.masks.push(maskOf(key));
    shelf.names.push(name);
  }
}

/** An edit adds at most one letter and removes at most one, which rules out most keys cheaply. */
function candidatesOn({ masks }: Shelf, mask: number): number[] {
  const found: number[] = [];
  for (let at = 0; at < masks.length; at++) {
    const other = masks[at] ?? 0;
    if (hasAtMostTwoBits(mask & ~other) && hasAtMostTwoBits(other & ~mask)) found.push(at);
  }
  return found;
}

/** A bit for each letter that occurs. */
function maskOf(key: string): number {
  let mask = 0;
  for (let at = 0; at < key.length; at++) mask |= 1 << (key.charCodeAt(at) % 30);
  return mask;
}

function hasAtMostTwoBits(bits: number): boolean {
  const withoutLowest = bits & (bits - 1);
  return (withoutLowest & (withoutLowest - 1)) === 0;
}
