// The paper and the ink that both tables share.
import type { ScoredMark } from '../../../game/judging/verdict.ts';
import type { Written } from '../picture.ts';
import { type Box, type Pen, type TextStyle, wordsOf } from './pen.ts';

export const PAPER = '#fffdf6';
export const RULE = '#c5cede';
export const PRINT = '#1e2749';
export const INK = '#1c3d9b';
export const FAINT = '#667085';
/** Faint enough for the word to be read through it. */
const STRIKE = '#b42318aa';
export const SHADE = '#f1eee2';
export const MARK_COLORS: Record<ScoredMark, { tint: string; color: string }> = {
  solo: { tint: '#fdeeb8', color: '#8a5a00' },
  unique: { tint: '#e1f4e3', color: '#17703a' },
  duplicate: { tint: '#e3ecfb', color: '#3156a8' },
  invalid: { tint: '#fce6e3', color: '#b42318' },
  unconfirmed: { tint: '#e9e9ec', color: '#525866' },
};

export const MARGIN = 6;
export const PADDING = 2.5;
const LEADING = 1.2;
/** The share of its size down to which a word shrinks in order to stay whole. */
const LEAST_SIZE = 0.9;

/** A text broken into lines for its column. */
export interface Paragraph {
  lines: string[];
  style: TextStyle;
}

/** A strip across the paper, measured but not yet drawn. */
export interface Strip {
  height: number;
  draw(y: number): void;
}

export function paragraphOf(
  pen: Pen,
  written: Written,
  columnWidth: number,
  wanted: TextStyle,
  mostLines = Number.POSITIVE_INFINITY,
): Paragraph {
  const text = pen.drawable(written);
  const width = columnWidth - 2 * PADDING;
  const longest = wordsOf(text).reduce((a, b) => (b.length > a.length ? b : a));
  const smaller = pen.fitted(longest.trimEnd(), width, wanted);
  // A word is broken rather than made hard to read.
  const isWhole =
    smaller.size >= wanted.size * LEAST_SIZE && pen.widthOf(longest.trimEnd(), smaller) <= width;
  const style = isWhole ? smaller : { ...smaller, size: wanted.size - 1 };
  const lines = pen.wrap(text, width, style);
  if (lines.length <= mostLines) return { lines, style };
  const last = pen.cutShort(lines[mostLines - 1]?.replace(/-$/, '') ?? '', width, style);
  return { lines: [...lines.slice(0, mostLines - 1), last], style };
}

export function heightOf({ lines, style }: Paragraph): number {
  return lines.length * style.size * LEADING;
}

export function drawParagraph(pen: Pen, paragraph: Paragraph, box: Box, isStruck = false): void {
  const { lines, style } = paragraph;
  const x = box.x + box.width / 2;
  for (const [index, line] of lines.entries()) {
    const y = box.y + (box.height - heightOf(paragraph)) / 2 + (index + 0.5) * style.size * LEADING;
    pen.write(line, x, y, style);
    if (!isStruck) continue;
    const width = pen.widthOf(line, style);
    pen.fill({ x: x - width / 2, y: y + 0.5, width, height: style.size / 14 }, STRIKE);
  }
}
