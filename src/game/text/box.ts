import { type Piece, piecesOf } from './box-pieces.ts';
import { cleanText, linesOf } from './clean.ts';
import { splitOutside, trimEndOf } from './enclosed.ts';

export interface BoxReading {
  /** One per category, `''` where there is none. */
  entries: string[];
  /** Text that could not be placed without guessing, as it was typed. */
  unclear: string[];
}

const BULLET = /^[-–—*•] /;
const NUMBER = /^(\d{1,2})[.):] ?(?!\d)/;
const COMMA = /[,;|，；、]/g;
const FOREIGN_LABEL = /^[^:]{1,100}:/;

/** The pre-filled text of the form's box, a line per category. */
export function writeBox(categories: readonly string[], entries: readonly string[]): string {
  return categories.map((name, index) => `${name}: ${entries[index] ?? ''}`).join('\n');
}

/** Reads the box as a player left it: by label wherever there are labels, otherwise by line order. */
export function readBox(categories: readonly string[], raw: string): BoxReading {
  const lines = linesOf(raw);
  while (lines.at(-1) === '') lines.pop();
  const { entries, unclear } = readIntact(categories, lines) ?? readEdited(categories, lines);
  return { entries: categories.map((_, index) => cleanText(entries[index] ?? '')), unclear };
}

/** With every label in its place, entries are taken as they are, whatever they look like. */
function readIntact(categories: readonly string[], lines: readonly string[]): BoxReading | undefined {
  const written = lines.filter((line) => line !== '');
  const labels = categories.map((name) => `${name}:`);
  if (written.length !== labels.length) return undefined;
  if (!labels.every((label, index) => written[index]?.startsWith(label))) return undefined;
  return { entries: written.map((line, index) => line.slice(labels[index]?.length)), unclear: [] };
}

function readEdited(categories: readonly string[], lines: readonly string[]): BoxReading {
  const pieces = piecesOf(categories, lines);
  return pieces ? readByLabel(categories.length, pieces) : readByOrder(categories.length, lines);
}

function readByOrder(count: number, lines: readonly string[]): BoxReading {
  const written = lines.filter((line) => line !== '');
  const entries = numberedValues(count, written) ?? orderedValues(count, lines, written);
  return entries ? { entries, unclear: [] } : { entries: [], unclear: written };
}

/** "1. Mouse⏎3. Mauve". A single number may be the entry's own: "1. FC Köln". */
function numberedValues(count: number, written: readonly string[]): string[] | undefined {
  if (written.length < 2) return undefined;
  const values: string[] = [];
  for (const line of written) {
    const position = Number(NUMBER.exec(line)?.[1]) - 1;
    if (!(position >= values.length && position < count)) return undefined;
    values[position] = line.replace(NUMBER, '');
  }
  return values;
}

function orderedValues(count: number, lines: readonly string[], written: string[]): string[] | undefined {
  const [only = ''] = written;
  const listed = written.length === 1 && count > 1 ? splitOutside(only, COMMA) : [];
  if (listed.length > count && listed.at(-1) === '') listed.pop();
  if (listed.length > 1) return listed.length === count ? listed : undefined;
  // Blank lines are skipped categories, unless there is an entry for each without them.
  const values = written.length === count ? written : lines;
  return values.length <= count ? values.map(bare) : undefined;
}

function readByLabel(count: number, pieces: readonly Piece[]): BoxReading {
  const entries = new Map<number, string>();
  const unplaced = new Set<Piece>();
  for (const piece of pieces) {
    if (piece.category === undefined) continue;
    const earlier = entries.get(piece.category);
    if (!earlier) entries.set(piece.category, piece.entry);
    else if (piece.entry !== '' && piece.entry !== earlier) unplaced.add(piece);
  }
  const runs = looseRuns(pieces);
  const beside = readBesideLabels(count, runs, entries);
  if (beside) return beside;
  for (const run of runs) {
    const targets = targetsOf(run, count, entries);
    for (const [index, piece] of run.pieces.entries()) {
      const target = targets[index];
      // "Job: Miner" under a label of its own is not an entry for the next category.
      const isForeign = target !== run.after && FOREIGN_LABEL.test(piece.entry);
      if (target === undefined || isForeign) unplaced.add(piece);
      else entries.set(target, bare(piece.entry));
    }
  }
  return {
    entries: Array.from({ length: count }, (_, category) => entries.get(category) ?? ''),
    unclear: pieces.filter((piece) => unplaced.has(piece)).map((piece) => piece.typed),
  };
}

/** The pre-filled labels were left empty, and a whole list was typed above or below them. */
function readBesideLabels(
  count: number,
  [run, another]: readonly Run[],
  entries: ReadonlyMap<number, string>,
): BoxReading | undefined {
  if (!run || another || (run.after !== -1 && run.after !== count - 1)) return undefined;
  if (entries.size < count || [...entries.values()].some((entry) => entry !== '')) return undefined;
  const lines = run.pieces.map((piece) => piece.entry);
  const reading = readByOrder(count, lines);
  return reading.entries.filter(Boolean).length === count ? reading : undefined;
}

/** Loose lines that follow one label, or (after -1) open the box. */
interface Run {
  after: number;
  pieces: Piece[];
}

function looseRuns(pieces: readonly Piece[]): Run[] {
  const runs: Run[] = [{ after: -1, pieces: [] }];
  for (const piece of pieces) {
    if (piece.category !== undefined) runs.push({ after: piece.category, pieces: [] });
    else if (piece.entry !== '') runs.at(-1)?.pieces.push(piece);
  }
  return runs.filter((run) => run.pieces.length > 0);
}

/** The categories that a run's lines fill, or none if their number leaves a doubt. */
function targetsOf({ after, pieces }: Run, count: number, entries: ReadonlyMap<number, string>): number[] {
  const unlabelled: number[] = [];
  for (let next = after + 1; next < count && !entries.has(next); next++) unlabelled.push(next);
  if (entries.get(after) !== '') return pieces.length === unlabelled.length ? unlabelled : [];
  if (pieces.length === unlabelled.length + 1) return [after, ...unlabelled];
  // One line under an empty label is its entry, unless it may just as well replace the next label's line.
  return pieces.length === 1 && unlabelled.length > 1 ? [after] : [];
}

function bare(line: string): string {
  return trimEndOf(line.replace(BULLET, ''), ',;');
}
