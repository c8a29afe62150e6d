import { hiddenKeyOf } from '../concealment.ts';
import type { Spelling } from '../language.ts';
import { playing, playingMembers, sheetOf, sidesOf } from '../roster.ts';
import type { Game, Judging, Line, Round, SideId, Verdict } from '../state.ts';
import { entryKeyOf, isWordFor, startsWithLetter } from '../text/key.ts';
import { type Written, withDuplicates } from './duplicates.ts';
import { isObjection, type Lists, withHints } from './hints.ts';
import { precedentFor, withSameness } from './precedents.ts';
import { isValid, restore } from './verdict.ts';

/** What a round's lines are judged by. */
export interface Referee {
  spelling: Spelling;
  lists: Lists;
  /** Against computers and in a daily round, no person may be there to object, so every doubtful entry is struck. */
  isStrict: boolean;
}

/** Somebody who only hosts, or has done nothing in the round, cannot be relied on to object. */
export function refereeOf(game: Game, round: Round, spelling: Spelling, lists: Lists): Referee {
  const isAgainstComputers =
    playing(game, 'computer').length > 0 &&
    sidesOf({ ...game, members: playingMembers(game) }, round, round.acted).length < 2;
  return { spelling, lists, isStrict: isAgainstComputers || game.daily !== undefined };
}

/** Gathers a round's entries into lines and fixes the suggestions, so that everyone rates the same thing. */
export function openJudging(round: Round, categories: readonly string[], referee: Referee): Judging {
  const judged = categories.map((_, category) =>
    suggest(round, category, linesOf(round, category, referee.spelling), referee),
  );
  return {
    lines: judged.map(({ lines }) => lines),
    suggested: judged.map(({ verdict }) => verdict),
    ratings: [],
    rulings: [],
    byMajority: false,
    changes: 0,
  };
}

/** Takes in these seats' new entries. Lines keep their ids and their marks, and a new line starts as suggested. */
export function withChangedSheets(
  judging: Judging,
  round: Round,
  seats: readonly SideId[],
  referee: Referee,
): Judging {
  const judged = judging.lines.map((before, category) => {
    const withEntry = (lines: Line[], seat: SideId): Line[] =>
      withEntryOf(lines, seat, sheetOf(round, seat)?.entries[category] ?? '', referee.spelling);
    return suggest(round, category, seats.reduce(withEntry, before), referee);
  });
  const lines = judged.map((each) => each.lines);
  const extended = (verdict: Verdict, category: number): Verdict => {
    const model = judged[category]?.verdict ?? [];
    const line = verdict.length;
    if (line === model.length) return verdict;
    return extended(
      isValid(model, line) ? restore([...verdict, null], line, model) : [...verdict, null],
      category,
    );
  };
  return {
    ...judging,
    lines,
    changes: judging.changes + 1,
    suggested: judging.suggested.map(extended),
    ratings: judging.ratings.map((rating) => ({
      ...rating,
      verdicts: rating.verdicts.map((verdict, category) => verdict && extended(verdict, category)),
    })),
  };
}

function withEntryOf(lines: readonly Line[], seat: SideId, text: string, spelling: Spelling): Line[] {
  const key = entryKeyOf(text, spelling);
  // A hidden entry is blank on its sheet, so it stays unless something is typed in its place.
  if (text === '' && lines.some((line) => line.hidden && line.writers.includes(seat))) return [...lines];
  const target = lines.find((line) => line.key === key || line.key === hiddenKeyOf(text, spelling));
  const kept = withoutWriter(lines, seat);
  if (!target) return key === '' ? kept : [...kept, { key, text, writers: [seat], hidden: false }];
  const writers = [...target.writers.filter((writer) => writer !== seat), seat];
  return kept.with(lines.indexOf(target), { ...target, writers });
}

/**
 * Takes a seat off its lines. A line without any writer is emptied but stays in the list, since its index is its id.
 */
export function withoutWriter(lines: readonly Line[], seat: SideId): Line[] {
  return lines.map((line) => {
    if (!line.writers.includes(seat)) return line;
    const writers = line.writers.filter((writer) => writer !== seat);
    return writers.length > 0 ? { ...line, writers } : { key: '#', text: '', writers, hidden: false };
  });
}

function linesOf(round: Round, category: number, spelling: Spelling): Line[] {
  const counts = (text: string): boolean => startsWithLetter(text, round.letter, spelling);
  const byKey = new Map<string, Line>();
  for (const { seat, entries } of round.sheets) {
    const text = entries[category] ?? '';
    const key = entryKeyOf(text, spelling);
    if (key === '') continue;
    const known = byKey.get(key);
    const writers = known?.writers ?? [];
    writers.push(seat);
    byKey.set(key, { key, writers, hidden: false, text: known ? neaterOf(known.text, text, counts) : text });
  }
  return [...byKey.values()].sort((a, b) => (a.key < b.key ? -1 : 1));
}

/** Picks the spelling to show, Köln rather than KOELN. The choice must not give away who wrote which. */
function neaterOf(a: string, b: string, counts: (text: string) => boolean): string {
  if (counts(a) !== counts(b)) return counts(a) ? a : b;
  const [isCapitalised, otherIs] = [a, b].map((text) => /^\p{Lu}\p{Ll}/u.test(text));
  if (isCapitalised !== otherIs) return isCapitalised ? a : b;
  return a > b ? a : b;
}

/** The marks that a rating starts from. They follow from the first letter, the known answers and the precedents. */
function suggest(
  round: Round,
  category: number,
  plainLines: Line[],
  { spelling, lists, isStrict }: Referee,
): { lines: Line[]; verdict: Verdict } {
  const list = lists[category];
  const { lines, things } = withHints(plainLines, list, round.letter, spelling);
  const written = lines.map((line, id) => ({
    line,
    thing: things[id],
    spellings: line.writers.flatMap((seat) => sheetOf(round, seat)?.entries[category] ?? []),
  }));
  const counts = ({ line: { hint, fitsByName }, spellings }: Written): boolean => {
    if (hint?.kind === 'otherLetter' || (isStrict && isObjection(hint))) return false;
    // A repeated letter is valid if a list knows it as a name, such as the river Aa.
    return (
      hint?.kind === 'known' ||
      (fitsByName ?? spellings.some((text) => isWordFor(text, round.letter, spelling)))
    );
  };
  const valid: Verdict = written.map((each, id) =>
    (precedentFor(round, category, each.line) ?? each.line.erased?.fitsLetter ?? counts(each)) ? id : null,
  );
  const grouped = withDuplicates(valid, written, list, spelling);
  return { lines, verdict: withSameness(round, category, lines, grouped) };
}
