import { createCanvas, PngFilter } from '@napi-rs/canvas';
import type { Picture } from '../picture.ts';
import { loadFonts } from './fonts.ts';
import { drawPaperTable } from './paper-table.ts';
import { Pen } from './pen.ts';
import { drawScoreboard } from './scoreboard.ts';

/** They gain nothing from row filters, and trying each one takes most of a picture's time. */
const FLAT_COLOURS = { filters: PngFilter.None, compressionLevel: 3 };

/** All pictures share one canvas, whose pixels the garbage collector would be slow to free. So: one at a time. */
export async function openStudio(): Promise<(picture: Picture) => Promise<Buffer>> {
  const canvas = createCanvas(1, 1);
  const pen = new Pen(canvas, await loadFonts());
  return async (picture) => {
    try {
      if (picture.kind === 'scoreboard') drawScoreboard(pen, picture);
      else await drawPaperTable(pen, picture);
      // Unlike `toBuffer`, this compresses off the event loop.
      return await canvas.encode('png', FLAT_COLOURS);
    } finally {
      canvas.height = 1;
    }
  };
}
