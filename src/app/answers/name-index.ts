import { distance } from 'fastest-levenshtein';
import type { Spelling } from '../../game/language.ts';
import { aliasesOf, isNearMiss } from '../../game/text/key.ts';
import { NAME_SEPARATOR, NEVER_SUGGESTED } from './format.ts';

/** `isNearMiss` allows no more. */
const MOST_EDITS = 2;

/** The names that may be suggested for keys of one initial and length, as columns to save memory. */
interface Bucket {
  keys: string[];
  masks: number[];
  names: string[];
}

/** Finds a name by its key, or by a key that is a slip away. */
export class NameIndex {
  readonly #spelling: Spelling;
  readonly #things = new Map<string, number>();
  readonly #buckets = new Map<string, Bucket>();
  #count = 0;

  constructor(spelling: Spelling) {
    this.#spelling = spelling;
  }

  /** Takes a line of a list's file. A key that two things share stays with the first. */
  addThing(line: string): void {
    const thing = this.#count++;
    for (const name of line.split(NAME_SEPARATOR)) {
      const isNeverSuggested = name.startsWith(NEVER_SUGGESTED);
      for (const key of aliasesOf(isNeverSuggested ? name.slice(1) : name, this.#spelling)) {
        if (this.#things.has(key)) continue;
        this.#things.set(key, thing);
        if (!isNeverSuggested) this.#addToBucket(key, name);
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
      const bucket = this.#buckets.get(`${initial[0]}${length}`);
      if (!bucket) continue;
      for (const at of candidatesIn(bucket, mask)) {
        const other = bucket.keys[at] ?? '';
        if (!other.startsWith(initial) || !isNearMiss(key, other)) continue;
        const cost = distance(key, other) * this.#count + (this.#things.get(other) ?? 0);
        if (!best || cost < best.cost) best = { name: bucket.names[at] ?? '', cost };
      }
    }
    return best?.name;
  }

  #addToBucket(key: string, name: string): void {
    const label = `${key[0]}${key.length}`;
    const bucket = this.#buckets.get(label) ?? { keys: [], masks: [], names: [] };
    this.#buckets.set(label, bucket);
    bucket.keys.push(key);
    bucket.masks.push(maskOf(key));
    bucket.names.push(name);
  }
}

/** An edit adds at most one letter and removes at most one, which rules out most keys cheaply. */
function candidatesIn({ masks }: Bucket, mask: number): number[] {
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
