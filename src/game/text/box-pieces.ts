import { type LabelMatch, labelMatchesIn, labelsOf, mistypedLabelIn, prefixLengthOf } from './box-labels.ts';
import { trimEndOf } from './enclosed.ts';

/** A stretch of the box: a label with its entry, or loose text. */
export interface Piece {
  category: number | undefined;
  entry: string;
  /** The stretch as it was typed, label included. */
  typed: string;
}

interface Line {
  text: string;
  matches: LabelMatch[];
  /** The label that the line begins with. */
  opening: LabelMatch | undefined;
}

/** Cuts the lines at their labels. `undefined` if the player did without labels. */
export function piecesOf(categories: readonly string[], texts: readonly string[]): Piece[] | undefined {
  const labels = labelsOf(categories);
  const lines = texts.map((text): Line => {
    const matches = labelMatchesIn(text, labels);
    const [first] = matches;
    return { text, matches, opening: first && first.start <= prefixLengthOf(text) ? first : undefined };
  });

  // Surer labels claim their categories first, so a doubtful one never takes a category from them.
  const claimed = new Set(lines.flatMap(({ opening }) => (opening?.marked ? opening.category : [])));
  for (const line of lines.filter(({ opening }) => !opening?.marked)) {
    const open = labels.filter(
      ({ category }) => !claimed.has(category) && category !== line.opening?.category,
    );
    line.opening = mistypedLabelIn(line.text, open) ?? line.opening;
    if (line.opening?.marked) claimed.add(line.opening.category);
  }
  if (!usesLabels(lines)) return undefined;
  for (const line of lines) {
    if (!line.opening || line.opening.marked) continue;
    if (claimed.has(line.opening.category)) line.opening = undefined;
    else claimed.add(line.opening.category);
  }
  return lines.flatMap((line) => cut(line, labelsIn(line, claimed)));
}

/** Labels without a colon count only if most lines have one: in "Ant⏎Animal trainer" there is none. */
function usesLabels(lines: readonly Line[]): boolean {
  if (lines.some((line) => line.opening?.marked || line.matches.some((match) => hasColon(line, match)))) {
    return true;
  }
  // A label alone on its line also speaks for the line below it.
  const written = lines.filter((line) => line.text !== '');
  const labelled = written.filter((line, index) => line.opening || isBareLabel(written[index - 1]));
  const labels = written.filter((line) => line.opening);
  return labels.length * 2 >= written.length && labelled.length * 2 > written.length;
}

function isBareLabel(line: Line | undefined): boolean {
  return line?.opening !== undefined && line.opening.end === line.text.length;
}

function hasColon({ text }: Line, match: LabelMatch): boolean {
  return match.marked && /[:：=]/.test(text.charAt(match.end - 1));
}

/** Inside a line, a label counts only for a category that has no line of its own. */
function labelsIn(line: Line, claimed: Set<number>): LabelMatch[] {
  const found = line.opening ? [line.opening] : [];
  const omitsColons = line.opening !== undefined && !hasColon(line, line.opening);
  for (const match of line.matches) {
    const previousEnd = found.at(-1)?.end ?? 0;
    if (match.start < previousEnd || claimed.has(match.category)) continue;
    const standsBetweenEntries = match.start > previousEnd + 1 && match.end < line.text.length;
    if (!hasColon(line, match) && !(omitsColons && standsBetweenEntries)) continue;
    found.push(match);
    claimed.add(match.category);
  }
  return found;
}

function cut({ text, opening }: Line, found: readonly LabelMatch[]): Piece[] {
  const pieces = found.map(({ category, start, end, marked }, index): Piece => {
    const next = found[index + 1];
    // Without a marker, the entry may have been typed before the colon: "Animal Mouse:".
    const leftovers = (next ? ' ,;|/•-–—' : ' ,;') + (marked ? '' : ':');
    const entry = trimEndOf(text.slice(end, next?.start), leftovers).trim();
    return { category, entry, typed: text.slice(start, next?.start).trim() };
  });
  if (opening) return pieces;
  const before = text.slice(0, found[0]?.start).trim();
  const [first, second] = pieces;
  // The cursor was at the start of the line: "Mouse Animal:".
  if (first?.entry === '' && !second) return [{ ...first, entry: before, typed: text }];
  return [{ category: undefined, entry: before, typed: before }, ...pieces];
}
