import type { Canvas } from '@napi-rs/canvas';
import type { QrCode } from '../picture.ts';

/** In whole pixels, so that no edge is blurred. The usual link then fills a phone's width. */
const MODULE = 12;

export function drawQrCode(canvas: Canvas, { modules }: QrCode): void {
  canvas.width = modules.length * MODULE;
  canvas.height = canvas.width;
  const context = canvas.getContext('2d');
  for (const [y, row] of modules.entries())
    for (const [x, isDark] of row.entries()) {
      context.fillStyle = isDark ? '#000' : '#fff';
      context.fillRect(x * MODULE, y * MODULE, MODULE, MODULE);
    }
}
