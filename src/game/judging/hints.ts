import type { AnswerList, Style } from '../known-answers.ts';
import type { Spelling } from '../language.ts';
import type { RoundRecord } from '../record.ts';
import type { Line } from '../state.ts';
import { isWordFor, keyOf, startsWithLetter } from '../text/key.ts';
import { namesIn, nameWithLetter } from '../text/names.ts';

/** What is known about each category. It is missing where the lists were not read. */
export type Lists = readonly (List | undefined)[];

interface List extends AnswerList {
  /** By entry, what `lookUp` gives for this round, where the caller has worked that out beforehand. */
  findings?: ReadonlyMap<string, Finding>;
}

/** People say "The Matrix" and "Mount Everest", whatever a list calls them. */
const LEADING_WORD_COUNTS: readonly Style[] = ['titles', 'people', 'landforms'];

export interface Finding extends Pick<Line, 'hint' | 'fitsByName'> {
  /** The thing that the entry names, or that it misspells. */
  thing?: string | undefined;
}

/** Adds what the list knows to each line, and says which thing each line means. */
export function withHints(
  lines: Line[],
  list: List | undefined,
  letter: string,
  spelling: Spelling,
): { lines: Line[]; things: (string | undefined)[] } {
  if (!list) return { lines, things: [] };
  const alone = lines.map(
    ({ text }): Finding =>
      text === '' ? {} : (list.findings?.get(text) ?? lookUp(text, list, letter, spelling)),
  );
  const known = alone.map(({ hint, thing }) => (hint?.kind === 'known' ? thing : undefined));
  const knownIds = [...known.keys()].filter((id) => known[id]);
  const misspelt = list.misspellingsOf(knownIds.map((id) => lines[id]?.text ?? ''));
  const found = alone.map((finding, id): Finding => {
    const text = lines[id]?.text ?? '';
    if (text === '' || known[id] !== undefined || finding.hint?.kind === 'otherLetter') return finding;
    if (finding.thing !== undefined && known.includes(finding.thing)) return finding;
    const thing = known[knownIds[misspelt(text)] ?? -1];
    // The rival's text may be hidden later, so it is not copied into a hint.
    return thing === undefined ? finding : { ...finding, hint: undefined, thing };
  });
  return {
    things: found.map(({ thing }) => thing),
    lines: lines.map((line, id) => {
      const twin = known[id]
        ? knownIds.find((other) => other !== id && known[other] === known[id])
        : undefined;
      const { hint, fitsByName } = found[id] ?? {};
      return { ...line, hint, fitsByName, twin };
    }),
  };
}

/** Finds nothing for an entry that has the wrong letter. */
export function lookUp(text: string, list: AnswerList, letter: string, ofGame: Spelling): Finding {
  const spelling = list.spelling ?? ofGame;
  const fitting = nameWithLetter(text, letter, list.style, spelling);
  if (fitting === undefined) return {};
  const fit =
    !startsWithLetter(text, letter, ofGame) && isWordFor(fitting, letter, spelling)
      ? { fitsByName: true }
      : {};
  const names = namesIn(list.withComma(text), list.style, spelling);
  const thing = names.map((name) => list.thingOf(name)).find(Boolean);
  if (thing !== undefined) {
    const name = names.at(-1) ?? text;
    const fits = (each: string): boolean => startsWithLetter(each, letter, spelling);
    const isOtherLetter =
      !LEADING_WORD_COUNTS.includes(list.style) &&
      nameWithLetter(name, letter, list.style, spelling) === undefined &&
      // The leading word may belong to the name, as in The Hague and El Campello.
      !fits(thing) &&
      !names.some((each) => fits(each) && list.hasName(each)) &&
      list.hasName(name);
    return isOtherLetter
      ? { hint: { kind: 'otherLetter', name } }
      : { ...fit, hint: { kind: 'known' }, thing };
  }
  // A mere letter is struck for that, and needs no further reason.
  if (!isWordFor(fitting, letter, spelling)) return {};
  const missed = names
    .map((name) => list.nearMissOf(name))
    .find((name) => name !== undefined && nameWithLetter(name, letter, list.style, spelling) !== undefined);
  return missed === undefined
    ? { ...fit, hint: list.doubtAbout(text) }
    : { ...fit, hint: { kind: 'near', name: missed }, thing: list.thingOf(missed) };
}

/** Whether the hint says that the entry may be wrong altogether. A near miss is only misspelt. */
export function isObjection(hint: Line['hint']): boolean {
  return hint?.kind === 'unknown' || hint?.kind === 'noWord' || hint?.kind === 'otherKind';
}

export interface Example {
  category: number;
  text: string;
}

/** An answer for each category in which nobody had a valid one, unless somebody wrote just that. */
export function examplesFor({ letter, entries }: RoundRecord, lists: Lists): Example[] {
  return lists.flatMap((list, category) => {
    const written = entries.filter((entry) => entry.category === category);
    const text = written.some(({ mark }) => mark !== null && mark !== 'invalid')
      ? undefined
      : (list?.famousFor(letter)[0] ?? list?.wellKnownFor(letter)[0]);
    return text === undefined || written.some((entry) => keyOf(entry.text) === keyOf(text))
      ? []
      : [{ category, text }];
  });
}
