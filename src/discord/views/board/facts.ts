import type { Example } from '../../../game/judging/hints.ts';
import type { RoundRecord } from '../../../game/record.ts';
import { TEXT_LIMIT } from '../screen.ts';

export type Filtered = 'entries' | 'names';

/** What a board needs to know besides the game. */
export interface BoardFacts {
  /** The scored round that this board shows, if it shows one. */
  record?: RoundRecord;
  /** A known answer for each of that round's categories in which nobody had a valid entry. */
  examples?: Example[];
  dmRefused?: boolean;
  /** The board travels on interaction tokens, so its readers may have no commands. */
  byTokens?: boolean;
  /** The host has turned browser seats on. */
  hasPhones?: boolean;
  /** The categories that computers cannot answer. */
  withoutList?: number[];
  /** What to leave out, since the server's filter blocked the board: its entries, or names and categories too. */
  without?: Filtered;
  /** The record shows its table as a picture, in place of the entries. */
  isIllustrated?: boolean;
  /** How many characters of the message's limit are already used by the notes on hold-ups. */
  reserved?: number;
}

export function roomForSheets(facts: BoardFacts, ...otherTexts: string[]): number {
  return facts.without ? 0 : TEXT_LIMIT - (facts.reserved ?? 0) - otherTexts.join('').length;
}
