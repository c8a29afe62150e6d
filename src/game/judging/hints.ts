import type { AnswerList } from '../known.ts';
import type { RoundRecord } from '../record.ts';
import type { Game, Line } from '../state.ts';
import { keyOf } from '../text/key.ts';
import { precedentFor } from './precedents.ts';
import { isValid, place } from './verdict.ts';

/** By category. */
export type Lists = readonly (AnswerList | undefined)[];

/** Notes beside the lines. A list never rejects an entry, but it vouches for a name such as the river Aa. */
export function withHints(game: Game, lists: Lists): Game {
  const { stage } = game;
  if (!('judging' in stage)) return game;
  const lines = stage.judging.lines.map((ofCategory, category) => {
    const list = lists[category];
    return list ? hinted(ofCategory, list, stage.round.letter) : ofCategory;
  });
  const suggested = stage.judging.suggested.map((verdict, category) =>
    (lines[category] ?? []).reduce((changed, line, id) => {
      const isNewlyKnown = line.hint?.kind === 'known' && !stage.judging.lines[category]?.[id]?.hint;
      const isOpen = !isValid(changed, id) && precedentFor(stage.round, category, line) === undefined;
      return isNewlyKnown && isOpen ? place(changed, id, 'alone') : changed;
    }, verdict),
  );
  return { ...game, stage: { ...stage, judging: { ...stage.judging, lines, suggested } } };
}

function hinted(lines: readonly Line[], list: AnswerList, letter: string): Line[] {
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
    const text = written.some(({ points }) => points > 0) ? undefined : list?.exampleFor(letter);
    return text === undefined || written.some((entry) => keyOf(entry.text) === keyOf(text))
      ? []
      : [{ category, text }];
  });
}
