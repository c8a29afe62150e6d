import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { ScoredMark } from '../../../game/judging/verdict.ts';
import { SIGNS } from '../parts.ts';
import type { RoundCell, RoundTable } from '../picture.ts';
import {
  drawParagraph,
  FAINT,
  heightOf,
  INK,
  MARGIN,
  MARK_COLORS,
  PADDING,
  PAPER,
  type Paragraph,
  PRINT,
  paragraphOf,
  RULE,
  SHADE,
  type Strip,
} from './paper.ts';
import { type Box, type Pen, type TextStyle, WIDTH } from './pen.ts';

/** Each mark has a sign, so that it can be told without its colour. */
const MARK_SIGNS: Record<ScoredMark, string> = {
  solo: '★',
  unique: '✔',
  duplicate: '=',
  invalid: '✘',
  unconfirmed: SIGNS.unconfirmed,
};
const NOTABLE_HEAD = '#8a5a00';
const DISPUTED = '#e8790c';
const FRAME = 1.6;

const INNER = WIDTH - 2 * MARGIN;
/** A message on a phone shows the picture at about three quarters of its size, so an entry has 12 px there. */
const SIZES = { entry: 17, name: 16, category: 13.5, note: 12.5 };
const BAND = 17;
const CAPTION_HEIGHT = 13;
/** A column this wide has its points beside the entry instead of below it. */
const WIDE = 150;
const CAPTION_WIDTH = 44;
const LEGEND_LINE = 20;
/** Longer texts are cut short, since Discord would shrink the whole picture for them. */
const MOST_LINES = { name: 2, entry: 3 };

/** Other work gets its turn after each row, both while measuring and while drawing. */
export async function drawRoundTable(pen: Pen, table: RoundTable): Promise<void> {
  const width = INNER / (table.writers.length + (table.notable ? 1 : 0));
  const strips = [{ height: MARGIN, draw() {} }, writersStrip(pen, table, width)];
  for (const row of table.rows) {
    strips.push(rowStrip(pen, row, width));
    await letOthersRun();
  }
  if (table.sums && table.notable) strips.push(footStrip(pen, table, width));
  if (table.sums) strips.push(sumsStrip(pen, table.sums, width));
  strips.push(legendStrip(pen, table));
  pen.begin(
    strips.reduce((sum, { height }) => sum + height, 0),
    PAPER,
  );
  let y = 0;
  for (const strip of strips) {
    strip.draw(y);
    y += strip.height;
    await letOthersRun();
  }
}

function writersStrip(pen: Pen, { writers, notable }: RoundTable, width: number): Strip {
  const style: TextStyle = { size: SIZES.name, color: PAPER, bold: true, align: 'center' };
  const paragraphs = writers.map((name) => {
    // A name stays on one line if it fits there a little smaller.
    const [text, room] = [pen.drawable(name), width - 2 * PADDING];
    const smaller = pen.fitted(text, room, style);
    return paragraphOf(
      pen,
      name,
      width,
      pen.widthOf(text, smaller) <= room ? smaller : style,
      MOST_LINES.name,
    );
  });
  if (notable)
    paragraphs.push(
      paragraphOf(pen, { text: notable, otherwise: '' }, width, { ...style, size: SIZES.note }),
    );
  const height = Math.max(...paragraphs.map(heightOf)) + 10;
  return {
    height,
    draw(y) {
      pen.fill({ x: MARGIN, y, width: INNER, height }, PRINT);
      if (notable) pen.fill({ x: MARGIN + INNER - width, y, width, height }, NOTABLE_HEAD);
      for (const [index, paragraph] of paragraphs.entries())
        drawParagraph(pen, paragraph, { x: MARGIN + index * width, y, width, height });
    },
  };
}

/** The category stands above its entries, which leaves the whole width to the words. */
function rowStrip(pen: Pen, { category, cells }: RoundTable['rows'][number], width: number): Strip {
  const isWide = width >= WIDE;
  const written = cells.map((cell) => {
    const isStruck = cell.mark === 'invalid';
    const style: TextStyle = { size: SIZES.entry, color: isStruck ? PRINT : INK, align: 'center' };
    const room = isWide ? width - CAPTION_WIDTH : width;
    return { cell, paragraph: paragraphOf(pen, cell.entry, room, style, MOST_LINES.entry) };
  });
  const tallest = Math.max(...written.map(({ paragraph }) => heightOf(paragraph)));
  const height = tallest + (isWide ? 10 : CAPTION_HEIGHT + 4);
  return {
    height: BAND + height,
    draw(y) {
      pen.fill({ x: MARGIN, y, width: INNER, height: BAND }, SHADE);
      const label = { size: SIZES.category, color: PRINT, bold: true };
      pen.writeWithin(pen.drawable(category), MARGIN + 5, y + BAND / 2, INNER - 10, label);
      for (const [index, { cell, paragraph }] of written.entries())
        drawCell(pen, cell, paragraph, { x: MARGIN + index * width, y: y + BAND, width, height });
      for (const edge of [y + BAND, y + BAND + height])
        pen.fill({ x: MARGIN, y: edge - 0.8, width: INNER, height: 0.8 }, RULE);
    },
  };
}

function drawCell(
  pen: Pen,
  { entry, mark, caption, isCount, isDisputed }: RoundCell,
  paragraph: Paragraph,
  box: Box,
): void {
  const { x, y, width, height } = box;
  if (mark) pen.fill(box, MARK_COLORS[mark].tint);
  for (const side of [x, x + width]) pen.fill({ x: side - 0.4, y, width: 0.8, height }, RULE);
  if (mark && isDisputed) drawFrame(pen, box, MARK_COLORS[mark].tint);
  if (!mark) {
    pen.write(entry.text ? '(…)' : '–', x + width / 2, y + height / 2, { ...paragraph.style, color: FAINT });
    return;
  }
  const text = isCount ? caption.text : `${MARK_SIGNS[mark]} ${pen.drawable(caption)}`;
  const style: TextStyle = { size: SIZES.note, color: MARK_COLORS[mark].color, bold: true, align: 'center' };
  if (width < WIDE) {
    drawParagraph(
      pen,
      paragraph,
      { ...box, y: y + 1, height: height - CAPTION_HEIGHT - 2 },
      mark === 'invalid',
    );
    pen.writeWithin(text, x + width / 2, y + height - 8.5, width - 4, style);
    return;
  }
  drawParagraph(pen, paragraph, { ...box, width: width - CAPTION_WIDTH }, mark === 'invalid');
  // The signs of bonuses go on a second line.
  const [sign, points, ...signs] = text.split(' ');
  const lines = [`${sign} ${points}`, signs.join(' ')].filter(Boolean);
  const beside = { ...box, x: x + width - CAPTION_WIDTH, width: CAPTION_WIDTH };
  drawParagraph(pen, { lines, style }, beside);
}

/** The sign of a dispute is too small to catch the eye. */
function drawFrame(pen: Pen, { x, y, width, height }: Box, tint: string): void {
  const inset = (by: number): Box => ({
    x: x + by,
    y: y + by - 0.4,
    width: width - 2 * by,
    height: height - 2 * by,
  });
  pen.fill(inset(0.4), DISPUTED, 4);
  pen.fill(inset(0.4 + FRAME), tint, 4 - FRAME);
}

/** A crowd's standings push the table's head off a phone's screen, so the names stand above the sums too. */
function footStrip(pen: Pen, { writers }: RoundTable, width: number): Strip {
  const style: TextStyle = { size: SIZES.category, color: PRINT, bold: true, align: 'center' };
  return {
    height: BAND,
    draw(y) {
      for (const [index, name] of writers.entries())
        pen.writeWithin(
          pen.drawable(name),
          MARGIN + (index + 0.5) * width,
          y + 11,
          width - 2 * PADDING,
          style,
        );
    },
  };
}

function sumsStrip(pen: Pen, sums: NonNullable<RoundTable['sums']>, width: number): Strip {
  const style: TextStyle = { size: 17, color: PRINT, bold: true, align: 'center' };
  const paid = sums.some(({ penalty }) => penalty) ? CAPTION_HEIGHT : 0;
  return {
    height: 30 + paid,
    draw(y) {
      for (const [index, { points, penalty }] of sums.entries()) {
        const middle = MARGIN + (index + 0.5) * width;
        const length = pen.widthOf(points, style);
        if (penalty)
          pen.write(penalty, middle, y + 8, { ...style, size: SIZES.note, color: MARK_COLORS.invalid.color });
        pen.write(points, middle, y + paid + 13, style);
        for (const below of [23, 25.5])
          pen.fill({ x: middle - length / 2, y: y + paid + below, width: length, height: 0.8 }, PRINT);
      }
    },
  };
}

/** The marks and then the notes, side by side in as few lines as they need. */
function legendStrip(pen: Pen, { legend, notes }: RoundTable): Strip {
  const items = [
    ...legend.map(({ mark, label }) => ({ text: `${MARK_SIGNS[mark]} ${label}`, ...MARK_COLORS[mark] })),
    ...notes.map((text) => ({ text, tint: PAPER, color: FAINT })),
  ];
  let [x, line] = [MARGIN, 0];
  const chips = items.map((item) => {
    const style = { size: SIZES.note, color: item.color };
    const width = pen.widthOf(item.text, style) + 10;
    if (x + width > WIDTH - MARGIN) [x, line] = [MARGIN, line + 1];
    const box = { x, y: line * LEGEND_LINE + 3, width, height: 17 };
    x += width + 4;
    return { ...item, style, box };
  });
  return {
    height: (chips.length > 0 ? (line + 1) * LEGEND_LINE : 0) + MARGIN,
    draw(y) {
      for (const { text, tint, style, box } of chips) {
        pen.fill({ ...box, y: y + box.y }, tint, 8);
        pen.write(text, box.x + 5, y + box.y + box.height / 2, style);
      }
    },
  };
}
