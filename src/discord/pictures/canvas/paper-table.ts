import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Cell, PaperTable, TableRow, Written } from '../picture.ts';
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

const HEAD = 54;
const FOOT = 62;
const NOTE_HEIGHT = 15;
const BLOCK_GAP = 10;
const LETTER_WIDTH = 22;
const POINTS_WIDTH = 36;
/** The room for the points below an entry. */
const POINTS_HEIGHT = 13;

interface Columns {
  width: number;
  size: number;
  /** The last block has the column for each round's points. */
  hasPoints: boolean;
}

/** A full page has hundreds of words to measure, so other work gets its turn after each row. */
export async function drawPaperTable(pen: Pen, table: PaperTable): Promise<void> {
  const strips: Strip[] = [];
  for (const { blocks, rows } of table.parts) {
    let first = 0;
    for (const block of blocks) {
      const hasPoints = block === blocks.at(-1);
      const width = (WIDTH - 2 * MARGIN - LETTER_WIDTH - (hasPoints ? POINTS_WIDTH : 0)) / block.length;
      const columns = { width, hasPoints, size: width < 60 ? 11.5 : width < 100 ? 13 : 15 };
      if (strips.length > 0) strips.push({ height: BLOCK_GAP, draw() {} });
      strips.push(headStrip(pen, block, table.pointsLabel, columns));
      for (const row of rows) {
        strips.push(rowStrip(pen, { ...row, cells: row.cells.slice(first, first + block.length) }, columns));
        await letOthersRun();
      }
      first += block.length;
    }
  }
  const foot = FOOT + table.notes.length * NOTE_HEIGHT;
  pen.begin(HEAD + strips.reduce((sum, { height }) => sum + height, 0) + foot, PAPER);
  drawHead(pen, table);
  let y = HEAD;
  for (const strip of strips) {
    strip.draw(y);
    y += strip.height;
    await letOthersRun();
  }
  drawFoot(pen, table, y);
}

function drawHead(pen: Pen, { game, name, subtitle }: PaperTable): void {
  const x = MARGIN + 4;
  pen.write(game.toUpperCase(), x, 16, { size: 11, color: FAINT, bold: true });
  pen.write(subtitle, WIDTH - x, 16, { size: 12, color: FAINT, align: 'right' });
  pen.writeWithin(pen.drawable(name), x, 36, WIDTH - 2 * x, { size: 20, color: PRINT, bold: true });
}

function drawFoot(pen: Pen, { total, legend, notes }: PaperTable, y: number): void {
  const right = WIDTH - MARGIN - 4;
  const sum: TextStyle = { size: 22, color: PRINT, bold: true, align: 'right' };
  const width = pen.widthOf(String(total.points), sum);
  pen.write(String(total.points), right, y + 18, sum);
  for (const below of [30, 33]) pen.fill({ x: right - width, y: y + below, width, height: 1 }, PRINT);
  pen.write(total.label, right - width - 10, y + 21, { size: 14, color: PRINT, align: 'right' });
  let x = MARGIN;
  for (const { mark, label } of legend) {
    const style = { size: 11, color: MARK_COLORS[mark].color };
    const chip = { x, y: y + 39, width: pen.widthOf(label, style) + 14, height: 17 };
    pen.fill(chip, MARK_COLORS[mark].tint, 8);
    pen.write(label, x + 7, chip.y + chip.height / 2, style);
    x += chip.width + 5;
  }
  for (const [index, note] of notes.entries())
    pen.write(note, MARGIN + 4, y + FOOT + 4 + index * NOTE_HEIGHT, { size: 11, color: FAINT });
}

function headStrip(pen: Pen, names: Written[], pointsLabel: string, columns: Columns): Strip {
  const style: TextStyle = { size: columns.size - 1, color: PAPER, bold: true, align: 'center' };
  const paragraphs = names.map((name) => paragraphOf(pen, name, columns.width, style));
  const height = Math.max(...paragraphs.map(heightOf)) + 12;
  return {
    height,
    draw(y) {
      pen.fill({ x: MARGIN, y, width: WIDTH - 2 * MARGIN, height }, PRINT);
      for (const [index, paragraph] of paragraphs.entries())
        drawParagraph(pen, paragraph, cellBox(columns, index, y, height));
      const x = WIDTH - MARGIN - POINTS_WIDTH / 2;
      const label = { ...style, size: 10, bold: false };
      if (columns.hasPoints) pen.writeWithin(pointsLabel, x, y + height / 2, POINTS_WIDTH - PADDING, label);
    },
  };
}

function rowStrip(pen: Pen, { letter, cells, points }: TableRow, columns: Columns): Strip {
  const written = cells.map((cell) => {
    const color = cell.mark === 'invalid' ? PRINT : INK;
    const style: TextStyle = { size: columns.size, color, align: 'center' };
    return { cell, paragraph: paragraphOf(pen, cell.entry, columns.width, style) };
  });
  const height = Math.max(...written.map(({ paragraph }) => heightOf(paragraph))) + POINTS_HEIGHT + 10;
  const edge: TextStyle = { size: 14, color: PRINT, bold: true, align: 'center' };
  return {
    height,
    draw(y) {
      const middle = y + height / 2;
      pen.fill({ x: MARGIN, y, width: WIDTH - 2 * MARGIN, height }, SHADE);
      pen.writeWithin(pen.drawable(letter), MARGIN + LETTER_WIDTH / 2, middle, LETTER_WIDTH, edge);
      if (columns.hasPoints) pen.write(String(points), WIDTH - MARGIN - POINTS_WIDTH / 2, middle, edge);
      for (const [index, { cell, paragraph }] of written.entries())
        drawCell(pen, cell, paragraph, cellBox(columns, index, y, height));
      pen.fill({ x: MARGIN, y: y + height - 0.8, width: WIDTH - 2 * MARGIN, height: 0.8 }, RULE);
    },
  };
}

function drawCell(pen: Pen, { mark, points }: Cell, paragraph: Paragraph, box: Box): void {
  const { x, y, width, height } = box;
  pen.fill(box, mark ? MARK_COLORS[mark].tint : PAPER);
  for (const side of [x, x + width]) pen.fill({ x: side - 0.4, y, width: 0.8, height }, RULE);
  if (!mark) {
    pen.write('–', x + width / 2, y + height / 2, { ...paragraph.style, color: FAINT });
    return;
  }
  drawParagraph(pen, paragraph, { ...box, y: y + 2, height: height - POINTS_HEIGHT - 2 }, mark === 'invalid');
  const style: TextStyle = { size: 10.5, color: MARK_COLORS[mark].color, bold: true, align: 'center' };
  pen.write(`${mark === 'solo' ? '★ ' : ''}${points}`, x + width / 2, y + height - 9, style);
}

function cellBox({ width }: Columns, index: number, y: number, height: number): Box {
  return { x: MARGIN + LETTER_WIDTH + index * width, y, width, height };
}
