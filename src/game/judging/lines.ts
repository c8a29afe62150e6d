import type { Language } from '../language.ts';
import type { Settings } from '../settings.ts';
import type { Judging, Line, Round, Seat, Verdict } from '../state.ts';
import { aliasesOf, keyOf, startsWithLetter } from '../text/key.ts';
import { isValid, unite } from './verdict.ts';

/** Gathers a round's entries into lines and fixes the suggestions, so that everyone rates the same thing. */
export function openJudging(round: Round, settings: Settings): Judging {
  const lines = settings.categories.map((_, category) => linesOf(round, category));
  return {
    lines,
    suggested: lines.map((ofCategory, category) => suggest(round, category, ofCategory, settings.language)),
    ratings: [],
    rulings: [],
  };
}

export function linesOf(round: Round, category: number): Line[] {
  const byKey = new Map<string, Line>();
  for (const { seat, entries } of round.sheets) {
    const text = entries[category] ?? '';
    const key = keyOf(text);
    if (key === '') continue;
    const known = byKey.get(key);
    const writers: Seat[] = [...(known?.writers ?? []), seat];
    byKey.set(key, { key, writers, text: known ? neaterOf(known.text, text) : text });
  }
  return [...byKey.values()].sort((a, b) => (a.key < b.key ? -1 : 1));
}

/** Köln rather than KOELN, by a rule that does not depend on who wrote which. */
function neaterOf(a: string, b: string): string {
  const [isCapitalised, otherIs] = [a, b].map((text) => /^\p{Lu}\p{Ll}/u.test(text));
  if (isCapitalised !== otherIs) return isCapitalised ? a : b;
  return a > b ? a : b;
}

/** The scoring rules applied to the text alone. */
export function suggest(round: Round, category: number, lines: readonly Line[], language: Language): Verdict {
  const spellings = lines.map((line) =>
    round.sheets
      .filter((sheet) => line.writers.includes(sheet.seat))
      .map((sheet) => sheet.entries[category] ?? ''),
  );
  let verdict: Verdict = spellings.map((texts, id) =>
    texts.some((text) => startsWithLetter(text, round.letter, language)) ? id : null,
  );
  const lineByAlias = new Map<string, number>();
  for (const [id, texts] of spellings.entries()) {
    if (!isValid(verdict, id)) continue;
    for (const alias of texts.flatMap((text) => aliasesOf(text, language))) {
      verdict = unite(verdict, lineByAlias.get(alias) ?? id, id);
      lineByAlias.set(alias, id);
    }
  }
  return verdict;
}
