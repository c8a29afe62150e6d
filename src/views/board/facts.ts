import type { RoundRecord } from '../../game/record.ts';
import { TEXT_LIMIT } from '../screen.ts';

/** What a board needs to know besides the game. */
export interface BoardFacts {
  /** The record that its key names. */
  record?: RoundRecord;
  dmRefused?: boolean;
  /** Leave out names, categories and entries, since the server's filter blocked them. */
  withoutPlayersText?: boolean;
  /** Characters of the text limit that are spoken for. */
  reserved?: number;
}

export function roomForSheets(facts: BoardFacts, ...otherTexts: string[]): number {
  return facts.withoutPlayersText ? 0 : TEXT_LIMIT - (facts.reserved ?? 0) - otherTexts.join('').length;
}
