import type { Canvas, SKRSContext2D } from '@napi-rs/canvas';
import type { Written } from '../picture.ts';
import { FAMILIES } from './fonts.ts';
import { drawable, graphemesOf } from './glyphs.ts';
import { syllableBreak } from './syllables.ts';

/** Lengths are in the pixels of a phone that shows the picture at its full width. */
export const WIDTH = 390;
const SCALE = 2.5;
/** How far a text may be made narrower, and then smaller, so that it fits. */
const LEAST = { narrowing: 0.8, size: 0.8 };
/** No text is made smaller than this. */
const SMALLEST = 11;

export interface TextStyle {
  size: number;
  color: string;
  bold?: boolean;
  /** The letters' width, as a share of their natural width. */
  narrowing?: number;
  align?: 'left' | 'center' | 'right';
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The few strokes that the pictures are made of. */
export class Pen {
  readonly #canvas: Canvas;
  readonly #context: SKRSContext2D;
  readonly #covers: (codePoint: number) => boolean;

  constructor(canvas: Canvas, covers: (codePoint: number) => boolean) {
    this.#canvas = canvas;
    this.#context = canvas.getContext('2d');
    this.#covers = covers;
  }

  begin(height: number, background: string): void {
    this.#canvas.width = WIDTH * SCALE;
    this.#canvas.height = Math.floor(height * SCALE);
    this.#context.scale(SCALE, SCALE);
    this.fill({ x: 0, y: 0, width: WIDTH, height }, background);
  }

  /** The only way from a player's text to a string that can be drawn. */
  drawable(written: Written): string {
    return drawable(written, this.#covers);
  }

  fill({ x, y, width, height }: Box, color: string, radius = 0): void {
    this.#context.fillStyle = color;
    this.#context.beginPath();
    this.#context.roundRect(x, y, width, height, radius);
    this.#context.fill();
  }

  /** `y` is the middle of the capitals. */
  write(text: string, x: number, y: number, style: TextStyle): void {
    this.#setFont(style);
    this.#context.fillStyle = style.color;
    this.#context.textAlign = style.align ?? 'left';
    // A canvas narrows a text to the width that it is given.
    const width = style.narrowing && this.widthOf(text, style);
    this.#context.fillText(text, x, y + style.size * 0.365, width);
  }

  widthOf(text: string, style: TextStyle): number {
    this.#setFont(style);
    return this.#context.measureText(text).width * (style.narrowing ?? 1);
  }

  /** The style in which the text fits, if any does. It is first made narrower, since tall letters read better. */
  fitted(text: string, width: number, style: TextStyle): TextStyle {
    if (this.widthOf(text, style) + 1 <= width) return style;
    const ratio = width / (this.widthOf(text, { ...style, narrowing: 1 }) + 1);
    const narrowing = Math.max(LEAST.narrowing, ratio);
    const size = Math.floor(style.size * Math.max(LEAST.size, ratio / narrowing) * 4) / 4;
    return { ...style, narrowing, size: Math.max(size, Math.min(style.size, SMALLEST)) };
  }

  /** One line within `width`: smaller if that helps, and cut short if it must be. */
  writeWithin(text: string, x: number, y: number, width: number, wanted: TextStyle): void {
    const style = this.fitted(text, width, wanted);
    const fits = this.widthOf(text, style) <= width;
    this.write(fits ? text : this.cutShort(text, width, style), x, y, style);
  }

  /** As much of the text as fits before an ellipsis. */
  cutShort(text: string, width: number, style: TextStyle): string {
    return `${this.#longestStart(text, '…', width, style).trimEnd()}…`;
  }

  /** Breaks after spaces and hyphens, and within a word only if it is too long for a line of its own. */
  wrap(text: string, width: number, style: TextStyle): string[] {
    const lines: string[] = [];
    let line = '';
    const fits = (candidate: string): boolean => this.widthOf(candidate.trimEnd(), style) <= width;
    for (const word of wordsOf(text)) {
      if (fits(line + word)) {
        line += word;
        continue;
      }
      if (line) lines.push(line.trimEnd());
      line = word;
      while (!fits(line)) {
        // No single letter is left for the last line.
        const longest = this.#longestStart(
          graphemesOf(line.trimEnd()).slice(0, -2).join(''),
          '-',
          width,
          style,
        );
        if (longest === '') break;
        const head = line.slice(0, syllableBreak(line, longest.length));
        lines.push(`${head}-`);
        line = line.slice(head.length);
      }
    }
    return [...lines, line.trimEnd()];
  }

  /** The longest beginning that fits along with `ending`. */
  #longestStart(text: string, ending: string, width: number, style: TextStyle): string {
    const graphemes = graphemesOf(text);
    let [fitting, tooMany] = [0, graphemes.length + 1];
    while (tooMany - fitting > 1) {
      const count = (fitting + tooMany) >> 1;
      if (this.widthOf(graphemes.slice(0, count).join('') + ending, style) <= width) fitting = count;
      else tooMany = count;
    }
    return graphemes.slice(0, fitting).join('');
  }

  #setFont({ size, bold }: TextStyle): void {
    this.#context.font = `${size}px ${bold ? FAMILIES.bold : FAMILIES.regular}`;
  }
}

export function wordsOf(text: string): string[] {
  return text.split(/(?<=[ /-])/);
}
