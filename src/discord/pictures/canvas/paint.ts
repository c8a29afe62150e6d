import { createCanvas, PngFilter } from '@napi-rs/canvas';
import type { Picture } from '../picture.ts';
import { loadFonts } from './fonts.ts';
import { drawPaperTable } from './paper-table.ts';
import { Pen } from './pen.ts';
import { drawQrCode } from './qr-code.ts';
import { drawRoundTable } from './round-table.ts';

/** Pictures in flat colours gain nothing from PNG's row filters, and trying each filter takes most of the time. */
const FLAT_COLOURS = { filters: PngFilter.None, compressionLevel: 3 };

/**
 * Returns the function that draws a picture. All pictures share one canvas, whose pixels the garbage collector would
 * be slow to free, so calls must not overlap.
 */
export async function createPaint(): Promise<(picture: Picture) => Promise<Buffer>> {
  const canvas = createCanvas(1, 1);
  const pen = new Pen(canvas, await loadFonts());
  return async (picture) => {
    try {
      if (picture.kind === 'qrCode') drawQrCode(canvas, picture);
      else if (picture.kind === 'roundTable') await drawRoundTable(pen, picture);
      else await drawPaperTable(pen, picture);
      // Unlike `toBuffer`, this compresses off the event loop.
      return await canvas.encode('png', FLAT_COLOURS);
    } finally {
      canvas.height = 1;
    }
  };
}
