import type { AnswerList } from '../known-answers.ts';
import type { RoundRecord } from '../record.ts';
import type { Line } from '../state.ts';
import { keyOf } from '../text/key.ts';

/** By category. */
export type Lists = readonly (AnswerList | undefined)[];

/** Adds what the list knows to each line. A list never rejects an entry. */
export function withHints(lines: Line[], list: AnswerList | undefined, letter: string): Line[] {
  if (!list) return lines;
  const hints = lines.map(({ text }) => (text === '' ? undefined : list.hintFor(text, letter)));
  const isKnown = (id: number): boolean => hints[id]?.kind === 'known';
  return lines.map((line, id) => {
    const twin = isKnown(id)
      ? lines.findIndex(
          ({ text }, other) => other !== id && isKnown(other) && list.areOneThing(line.text, text),
        )
      : -1;
    return { ...line, hint: hints[id], twin: twin === -1 ? undefined : twin };
  });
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
      : list?.exampleFor(letter);
    return text === undefined || written.some((entry) => keyOf(entry.text) === keyOf(text))
      ? []
      : [{ category, text }];
  });
}
