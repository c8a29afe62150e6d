import type { AnswerList } from '../known-answers.ts';
import type { Spelling } from '../language.ts';
import { memoised } from '../memo.ts';
import type { Line, Verdict } from '../state.ts';
import { otherFormsOf } from '../text/forms.ts';
import { hashOfKey } from '../text/hash.ts';
import { aliasesOf, entryAliasesOf, entryKeyOf, keyOf } from '../text/key.ts';
import { nameAndRemark, namesIn, shortNamesIn } from '../text/names.ts';
import { kindAndName, withDigits } from '../text/wording.ts';
import { isValid } from './verdict.ts';

export interface Written {
  line: Line;
  /** How each of its writers spelt it. */
  spellings: string[];
  /** The thing that it names or misspells, if the list can tell. */
  thing: string | undefined;
}

/** What a line is compared by. The keys are hashed, since a hidden line keeps nothing else. */
interface Traits {
  thing: string | undefined;
  /** Two lines that both have one of these, but not the same, are different answers. */
  distinctions: (string | undefined)[];
  aliases: Set<string>;
  /** These make it the same as a line that has one of them as an alias: its plural, or a person's surname. */
  forms: string[];
}

const DISTINCTIONS = 3;

/** Two words that are this long without their doubled letters do not differ in those alone. Shorter ones often do. */
const LONG_WORD = 10;

const lookAlikesOf = memoised(
  (spelling: Spelling) =>
    new Set(
      spelling.lookAlikes.map((pair) =>
        pair
          .split('/')
          .map((word) => entryKeyOf(word, spelling))
          .sort()
          .join(),
      ),
    ),
);

type Numbered = Traits & { id: number };

/** Lines that are the same answer, with the distinctions that any of them has. */
interface Group extends Pick<Traits, 'distinctions'> {
  ids: number[];
}

/** Puts the valid lines that are the same answer into one group. */
export function withDuplicates(
  suggested: Verdict,
  written: readonly Written[],
  list: AnswerList | undefined,
  spelling: Spelling,
): Verdict {
  const valid = written.flatMap((each, id) => (isValid(suggested, id) ? { id, each } : []));
  if (valid.length < 2) return suggested;
  const lines = valid.map(({ id, each }) => ({ id, ...traitsOf(each, list, spelling) }));
  const groups = new Map(
    lines.map(({ id, distinctions }): [number, Group] => [id, { ids: [id], distinctions }]),
  );
  const verdict = [...suggested];
  const keysOf = (...ids: number[]): string[] => ids.map((id) => written[id]?.line.key ?? '').sort();
  const speltAlike = pairsSpeltAlike(lines).filter((pair) => {
    const [stem = '', key = ''] = keysOf(...pair);
    return !list?.isDerived(key, stem);
  });
  const hasLookAlikes = (a: Group, b: Group): boolean =>
    a.ids.some((id) => b.ids.some((other) => lookAlikesOf(spelling).has(keysOf(id, other).join())));
  // What the list says goes first, so that a likeness in spelling cannot take a line away from its thing.
  for (const [line, earlier] of [...pairsOfOneThing(lines), ...speltAlike]) {
    const [dropped, kept] = [groups.get(line), groups.get(earlier)];
    // "Victoria" may be either, but it must not make Lake Victoria the same as Mount Victoria.
    if (!dropped || !kept || dropped === kept || areDistinct(dropped, kept) || hasLookAlikes(dropped, kept))
      continue;
    kept.ids.push(...dropped.ids);
    kept.distinctions = Array.from(
      { length: DISTINCTIONS },
      (_, at) => kept.distinctions[at] ?? dropped.distinctions[at],
    );
    for (const id of dropped.ids) {
      groups.set(id, kept);
      verdict[id] = verdict[earlier] ?? null;
    }
  }
  return verdict;
}

function traitsOf(
  { line, spellings, thing }: Written,
  list: AnswerList | undefined,
  spelling: Spelling,
): Traits {
  if (line.erased)
    return { thing: undefined, distinctions: [], aliases: new Set(line.erased.aliases), forms: [] };
  const style = list?.style ?? 'nouns';
  const names = [...new Set(spellings)].flatMap((text) => namesIn(text, style, spelling));
  const keys = [
    ...[...new Set([...names, ...names.map((name) => withDigits(name, spelling))])].flatMap((name) =>
      entryAliasesOf(name, spelling),
    ),
    // A keyboard may lack a language's own letters, so that Wrocław is typed as Wroclaw.
    entryKeyOf(line.text, { ownLetters: [], spellsOutUmlauts: false }),
  ];
  const { name, remark } = nameAndRemark(list?.withComma(line.text) ?? line.text, style);
  const shortNames = shortNamesIn(line.text, style);
  const kind = kindAndName(name, spelling)?.kind;
  return {
    thing,
    distinctions: [
      line.hint?.kind === 'known' ? thing : undefined,
      // "г." and "город" are the same kind.
      kind && keyOf(kind).charAt(0),
      remark && keyOf(remark),
    ],
    aliases: new Set([...keys, ...withSingleLetters(names, spelling)].map(hashOfKey)),
    forms: [
      ...otherFormsOf([...new Set(keys)], style, spelling),
      ...shortNames.flatMap((short) => aliasesOf(short, spelling)),
      ...withSingleLetters(shortNames, spelling),
    ].map(hashOfKey),
  };
}

/** So Schwarzeneger is Schwarzenegger, although no list may know him. */
function withSingleLetters(names: readonly string[], spelling: Spelling): string[] {
  return names
    .filter((name) => !name.includes(' '))
    .map((name) => entryKeyOf(name, spelling))
    .map((key) => key.replace(/(\p{L})\1+/gu, '$1'))
    .filter((key) => key.length >= LONG_WORD);
}

/** Each line with the earlier ones that name its thing. */
function pairsOfOneThing(lines: readonly Numbered[]): [number, number][] {
  const byThing = new Map<string, number[]>();
  return lines.flatMap(({ id, thing }) => {
    const things = thing === undefined ? [] : [thing];
    const pairs = pairsWith(id, idsUnder(byThing, things));
    file(byThing, things, id);
    return pairs;
  });
}

/** Each line with the earlier ones that share an alias with it, or of which one has the other's form as an alias. */
function pairsSpeltAlike(lines: readonly Numbered[]): [number, number][] {
  const [byAlias, byForm] = [new Map<string, number[]>(), new Map<string, number[]>()];
  return lines.flatMap(({ id, aliases, forms }) => {
    const pairs = pairsWith(id, [
      ...idsUnder(byAlias, [...aliases, ...forms]),
      ...idsUnder(byForm, [...aliases]),
    ]);
    file(byAlias, aliases, id);
    file(byForm, forms, id);
    return pairs;
  });
}

function pairsWith(id: number, earlier: readonly number[]): [number, number][] {
  return [...new Set(earlier)].sort((a, b) => a - b).map((other) => [id, other]);
}

function idsUnder(index: Map<string, number[]>, keys: readonly string[]): number[] {
  return keys.flatMap((key) => index.get(key) ?? []);
}

function file(index: Map<string, number[]>, keys: Iterable<string>, id: number): void {
  for (const key of keys) index.set(key, [...(index.get(key) ?? []), id]);
}

function areDistinct(a: Group, b: Group): boolean {
  return a.distinctions.some((own, at) => {
    const other = b.distinctions[at];
    return own !== undefined && other !== undefined && own !== other;
  });
}
