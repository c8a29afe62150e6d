import type { Game, Line, Round } from './state.ts';
import { keyOf } from './text/key.ts';

/** Stands for an entry, however it is spelt, without holding its words (FNV-1a of its key). */
export function printOfEntry(text: string): string {
  const key = keyOf(text);
  let hash = 0x811c9dc5;
  for (let index = 0; index < key.length; index += 1)
    hash = Math.imul(hash ^ key.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** Erases the text of hidden entries from the round that can be seen, so that no view can show it. */
export function conceal(game: Game): Game {
  const { stage, hidden } = game;
  if (hidden.length === 0) return game;
  if ('judging' in stage) {
    const { round, lines } = erase(hidden, stage.round, stage.judging.lines);
    return { ...game, stage: { ...stage, round, judging: { ...stage.judging, lines } } };
  }
  if (!('result' in stage) || !stage.result) return game;
  const result = { ...stage.result, ...erase(hidden, stage.result.round, stage.result.lines) };
  return { ...game, stage: { ...stage, result } };
}

function erase(hidden: readonly string[], round: Round, lines: Line[][]): { round: Round; lines: Line[][] } {
  const isHidden = (text: string): boolean => text !== '' && hidden.includes(printOfEntry(text));
  return {
    round: {
      ...round,
      sheets: round.sheets.map((sheet) => ({
        ...sheet,
        unreadBox: null,
        entries: sheet.entries.map((text) => (isHidden(text) ? '' : text)),
      })),
    },
    lines: lines.map((ofCategory) =>
      ofCategory.map((line) => (isHidden(line.text) ? { ...line, text: '', hidden: true } : line)),
    ),
  };
}
