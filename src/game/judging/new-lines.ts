import type { Judging, LineRef, SideId } from '../state.ts';
import { verdictsOf } from './ratings.ts';
import { areSame, isValid, otherValidLines } from './verdict.ts';

/** After `writer`'s sheet was admitted, those who had confirmed are asked again, about the lines that are new to them. */
export function withRatersAsked(
  before: Judging,
  after: Judging,
  writer: SideId,
  isAtTable: boolean,
): Judging {
  const changed = after.lines.flatMap((lines, category) => {
    const line = lines.findIndex(({ writers }) => writers.includes(writer));
    const known = before.lines[category]?.[line];
    return line === -1 || known?.writers.includes(writer) ? [] : { category, line };
  });
  const added = changed.filter(({ category, line }) => !before.lines[category]?.[line]);
  // At the table, nobody else can mark the writer's entries. Otherwise only a mark against them needs their look.
  const own = isAtTable ? changed : changed.filter((ref) => isMarkedDown(after, writer, ref));
  const ratings = after.ratings.map((rating) => {
    const earlier = rating.confirmed ? [] : rating.newLines;
    const news = rating.seat === writer ? own : added;
    return earlier && news.length > 0
      ? { ...rating, confirmed: false, newLines: [...earlier, ...news] }
      : rating;
  });
  return { ...after, ratings };
}

/** Whether a side's own rating has the line struck, or as the same answer as another line. */
function isMarkedDown(judging: Judging, seat: SideId, { category, line }: LineRef): boolean {
  const verdict = verdictsOf(judging, seat)[category] ?? [];
  const others = otherValidLines(judging.lines[category] ?? [], verdict, line);
  return !isValid(verdict, line) || others.some((other) => areSame(verdict, line, other));
}
