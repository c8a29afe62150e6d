import { markOf } from '../../../game/judging/verdict.ts';
import type { LineView } from '../../../game/view/judging-view.ts';
import { isDoubtful, type Noted } from './notes.ts';

export const SIGNS = { doubtful: '❓', duplicate: '👥', struck: '❌', settled: '📌' } as const;

/** Only where there is something to say. Ends in a space unless it is empty. */
export function signOf(noted: Noted, id: number): string {
  const mark = markOf(noted.lines, noted.verdict, id);
  if (mark === 'invalid') return `${SIGNS.struck} `;
  const signs = `${isDoubtful(noted, id) ? SIGNS.doubtful : ''}${mark === 'duplicate' ? SIGNS.duplicate : ''}`;
  return signs && `${signs} `;
}

/** How many wrote a line, if several did. */
export function timesOf(line: LineView | undefined): string {
  return line && line.writers.length > 1 ? ` ×${line.writers.length}` : '';
}
