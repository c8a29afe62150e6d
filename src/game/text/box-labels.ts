import { distance } from 'fastest-levenshtein';
import { trimEndOf } from './enclosed.ts';
import { isNearMiss, keyOf } from './key.ts';

/** A category's name, prepared for being recognised. */
export interface Label {
  category: number;
  name: string;
  key: string;
  /** What stands around the name's letters, such as an emoji or a closing bracket. */
  prefix: string;
  suffix: string;
}

/** A place in a line where a category is named. */
export interface LabelMatch {
  category: number;
  start: number;
  /** Where the entry would begin. */
  end: number;
  /** Followed by a colon or the like. Without one, it may be an entry's own word: "Animal trainer". */
  marked: boolean;
}

/** A capital after a small letter starts a word, as when a line break is lost: "MouseProfession". */
const WORD = /[\p{L}\p{N}](?:(?!(?<=\p{Ll})\p{Lu})[\p{L}\p{N}\p{M}])*/gu;
const MARKER = /^[*_]{0,2} ?(?:[-=]>|[:：]+|[=→]|[-–—;](?= |$)|(?<= )[-–—])(?:\*\*(?= |$))?/;
const STRAY_PUNCTUATION = /^[*_]{0,2}[-–—.,;]?/;
const MARKER_REACH = 8;
const LINE_PREFIX = /^[^\p{L}\p{N}]*(?:\d{1,2}[.)][^\p{L}\p{N}]*)?/u;
const BEFORE_MARKER = /^([^:：=]{1,100}?)(?:[:：=]| [-–—] )/;

export function labelsOf(categories: readonly string[]): Label[] {
  return categories.map((name, category) => {
    const words = [...name.matchAll(WORD)];
    const last = words.at(-1);
    const suffix = last ? trimEndOf(name.slice(last.index + last[0].length), ': ') : '';
    return { category, name, key: keyOf(name), prefix: name.slice(0, words[0]?.index ?? 0), suffix };
  });
}

/** Every naming of a category in the line, left to right, the likeliest first where several start together. */
export function labelMatchesIn(line: string, labels: readonly Label[]): LabelMatch[] {
  const words = [...line.matchAll(WORD)].map((word) => ({
    start: word.index,
    end: word.index + word[0].length,
    key: keyOf(word[0]),
  }));
  const keyed = words.filter((word) => word.key !== '');
  return labels
    .flatMap((label) => (label.key === '' ? literalMatches(line, label) : keyedMatches(line, keyed, label)))
    .sort((a, b) => a.start - b.start || Number(b.marked) - Number(a.marked) || b.end - a.end);
}

/** How much of the line is bullet, number or decoration that may stand before a label. */
export function prefixLengthOf(line: string): number {
  return LINE_PREFIX.exec(line)?.[0].length ?? 0;
}

/** A mistyped or shortened label before a colon, if it can mean only one of the given categories. */
export function mistypedLabelIn(line: string, labels: readonly Label[]): LabelMatch | undefined {
  const lead = prefixLengthOf(line);
  const head = BEFORE_MARKER.exec(line.slice(lead));
  const key = keyOf(head?.[1] ?? '');
  if (!head || key === '') return undefined;
  const [label, rival] = labels.filter((candidate) => resembles(key, candidate));
  if (!label || rival) return undefined;
  return { category: label.category, start: 0, end: lead + head[0].length, marked: true };
}

function resembles(key: string, label: Label): boolean {
  if (label.key.startsWith(key) || isNearMiss(key, label.key)) return true;
  if (key.length < 3) return false;
  return distance(key, label.key) <= 1 || label.key.endsWith(key);
}

function keyedMatches(
  line: string,
  words: readonly { start: number; end: number; key: string }[],
  label: Label,
): LabelMatch[] {
  return words.flatMap((first, index) => {
    let matched = 0;
    for (
      let at = index, word = words[at];
      word && label.key.startsWith(word.key, matched);
      word = words[++at]
    ) {
      matched += word.key.length;
      if (matched < label.key.length) continue;
      const start = first.start - (line.endsWith(label.prefix, first.start) ? label.prefix.length : 0);
      const end = word.end + (line.startsWith(label.suffix, word.end) ? label.suffix.length : 0);
      return [matchAt(line, label, start, end)];
    }
    return [];
  });
}

function literalMatches(line: string, label: Label): LabelMatch[] {
  const found: LabelMatch[] = [];
  if (label.name === '') return found;
  for (let at = line.indexOf(label.name); at >= 0; at = line.indexOf(label.name, at + label.name.length)) {
    found.push(matchAt(line, label, at, at + label.name.length));
  }
  return found;
}

function matchAt(line: string, { category }: Label, start: number, nameEnd: number): LabelMatch {
  const after = line.slice(nameEnd, nameEnd + MARKER_REACH);
  const marker = MARKER.exec(after);
  const gap = (marker ?? STRAY_PUNCTUATION.exec(after))?.[0].length ?? 0;
  return { category, start, end: nameEnd + gap, marked: marker !== null };
}
