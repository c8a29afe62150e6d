import type { RoundRecord } from '../../game/record.ts';

/** What a board needs to know besides the game. */
export interface BoardFacts {
  /** The record that its key names. */
  record?: RoundRecord;
  dmRefused?: boolean;
  /** Leave out names, categories and entries, since the server's filter blocked them. */
  withoutPlayersText?: boolean;
}
