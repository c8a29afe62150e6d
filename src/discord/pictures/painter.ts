import type { Logger } from 'pino';
import { createLocks } from '../../app/locks.ts';
import type { Picture } from './picture.ts';

/** Gives a PNG, or nothing if the picture cannot be drawn. Never rejects. */
export type Painter = (picture: Picture) => Promise<Buffer | undefined>;

export type Paint = (picture: Picture) => Promise<Buffer>;

async function loadPaint(): Promise<Paint> {
  return (await import('./canvas/paint.ts')).createPaint();
}

/** Loads the canvas when it is first needed, and draws one picture at a time. */
export function createPainter(log: Logger, load: () => Promise<Paint> = loadPaint): Painter {
  const locks = createLocks();
  let loading: Promise<Paint | undefined> | undefined;
  const failed = (message: string) => (err: unknown) => void log.warn({ err }, message);
  return (picture) =>
    locks.acquire('canvas', async () => {
      loading ??= load().catch(failed('could not load @napi-rs/canvas, so results come without pictures'));
      const paint = await loading;
      return paint?.(picture).catch(failed('could not draw a picture'));
    });
}
