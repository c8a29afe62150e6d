import { runDemo } from '../demo/playground/demo.ts';
import { reporting } from './reporting.ts';

/** Reads no settings, so it cannot touch a real bot's token or database. */
export function demo(port: number | undefined): Promise<number> {
  return reporting('warn', async (log) => {
    await runDemo({ port, log });
    return 0;
  });
}
