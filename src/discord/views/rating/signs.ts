import { hasPartner, isValid } from '../../../game/judging/verdict.ts';
import type { LineView } from '../../../game/view/judging-view.ts';
import { isDoubtful, type JudgedCategory } from '../../../wording/notes.ts';
import { NO_BREAK } from '../screen.ts';

export const SIGNS = { doubtful: '❓', duplicate: '👥', struck: '❌', precedent: '📌' } as const;

/** The signs before a line that is struck, doubtful or grouped with another. Ends in a space unless it is empty. */
export function signOf(judged: JudgedCategory, id: number): string {
  const { lines, verdict } = judged;
  if (!isValid(verdict, id)) return SIGNS.struck + NO_BREAK;
  // A line that several wrote needs no sign for Duplicate, since it shows their number.
  const signs = `${isDoubtful(judged, id) ? SIGNS.doubtful : ''}${hasPartner(lines, verdict, id) ? SIGNS.duplicate : ''}`;
  return signs && signs + NO_BREAK;
}

/** How many wrote a line, if several did. */
export function timesOf(line: Pick<LineView, 'writers'> | undefined): string {
  return line && line.writers.length > 1 ? `${NO_BREAK}×${line.writers.length}` : '';
}
