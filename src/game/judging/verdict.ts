import { memoised } from '../memo.ts';
import type { Line, Question, SideId, Verdict } from '../state.ts';

export const MARKS = ['solo', 'unique', 'duplicate', 'invalid'] as const;
export type Mark = (typeof MARKS)[number];
/** On a day, a Solo or Unique entry that nothing vouches for is scored as Unconfirmed. */
export const SCORED_MARKS = [...MARKS, 'unconfirmed'] as const;
export type ScoredMark = (typeof SCORED_MARKS)[number];

/** Where a press puts a line: struck, in a group of its own, or in the group of another line. */
export type Grouping = 'struck' | 'alone' | { partner: number };

/** A line, or a view of one, which knows only how many wrote it. */
export interface CountedLine {
  key: string;
  writers: { length: number };
}

/** The lines that somebody wrote, in the order of their keys, which says nothing about who. */
export function lineIds(lines: readonly CountedLine[]): number[] {
  return lines
    .flatMap((line, id) => (line.writers.length > 0 ? [{ id, key: line.key }] : []))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ id }) => id);
}

export function isValid(verdict: Verdict, line: number): boolean {
  return typeof verdict[line] === 'number';
}

export function areSame(verdict: Verdict, line: number, other: number): boolean {
  return isValid(verdict, line) && verdict[line] === verdict[other];
}

export function answerOf(verdict: Verdict, { line, other }: Question): boolean {
  return other === null ? isValid(verdict, line) : areSame(verdict, line, other);
}

export function otherValidLines(lines: readonly CountedLine[], verdict: Verdict, line: number): number[] {
  return lines
    .map((_, id) => id)
    .filter((id) => id !== line && lines[id]?.writers.length && isValid(verdict, id));
}

export function hasSeveralWriters(lines: readonly CountedLine[], line: number): boolean {
  return (lines[line]?.writers.length ?? 0) > 1;
}

/** Marks are always derived, so no rating can hold a Solo beside a Unique. */
export function markOf(lines: readonly CountedLine[], verdict: Verdict, line: number): Mark {
  if (!isValid(verdict, line)) return 'invalid';
  if (hasSeveralWriters(lines, line) || hasPartner(lines, verdict, line)) return 'duplicate';
  return groupsOf(verdict, lines).validLines > Number(isWritten(lines, line)) ? 'unique' : 'solo';
}

/** Whether another line counts as the same answer. */
export function hasPartner(lines: readonly CountedLine[], verdict: Verdict, line: number): boolean {
  return (groupsOf(verdict, lines).sizes.get(verdict[line]) ?? 0) > Number(isWritten(lines, line));
}

function isWritten(lines: readonly CountedLine[], line: number): boolean {
  return (lines[line]?.writers.length ?? 0) > 0;
}

const groupsOf = memoised((verdict: Verdict, lines: readonly CountedLine[]) => {
  const groups = verdict.filter((group, id) => group !== null && isWritten(lines, id));
  const sizes = new Map<number | null | undefined, number>();
  for (const group of groups) sizes.set(group, (sizes.get(group) ?? 0) + 1);
  return { sizes, validLines: groups.length };
});

/** The id of the line that a side wrote in a category, or -1. */
export function lineOf(lines: readonly Line[], seat: SideId): number {
  return linesBySeat(lines).get(seat) ?? -1;
}

const linesBySeat = memoised(
  (lines: readonly Line[]) => new Map(lines.flatMap(({ writers }, id) => writers.map((seat) => [seat, id]))),
);

export function regroup(verdict: Verdict, line: number, to: Grouping): Verdict {
  if (to === 'struck') return verdict.with(line, null);
  if (to !== 'alone') return verdict.with(line, verdict[to.partner] ?? null);
  const taken = new Set(verdict.filter((_, id) => id !== line));
  let group = 0;
  while (taken.has(group)) group += 1;
  return verdict.with(line, group);
}

/** Makes a line valid again. If `model` has it in a group with a valid line, it joins that line's group. */
export function restore(verdict: Verdict, line: number, model: Verdict): Verdict {
  const partner = verdict.findIndex((group, id) => id !== line && group !== null && areSame(model, line, id));
  return regroup(verdict, line, partner === -1 ? 'alone' : { partner });
}

/** Puts the whole group of `other` into the group of `line`. */
export function unite(verdict: Verdict, line: number, other: number): Verdict {
  const [kept, dropped] = [verdict[line] ?? null, verdict[other]];
  return verdict.map((group) => (group === dropped ? kept : group));
}
