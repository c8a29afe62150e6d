import type { ShownMessage } from '../../app/showing.ts';
import type { Upload } from '../views/screen.ts';
import type { Messenger, Posted, Sent } from './messenger.ts';
import type { Payload, PlainPayload } from './payload.ts';

export type Address = Pick<ShownMessage, 'channelId' | 'messageId'>;

/** Where a game's boards are, and how they get there. Boards reach Discord through this alone. */
export interface Place {
  /** Whether requests are so scarce that whatever can wait should. */
  isScarce(): boolean;
  /** Whether an edit that could wait should be made now. */
  allowsEdit(): boolean;
  post(payload: Payload | PlainPayload, nonce: string): Promise<Sent<Posted>>;
  /** `uploads` replace the message's files. */
  edit(board: Address, payload: Payload, uploads: readonly Upload[]): Promise<Sent<unknown>>;
  remove(board: Address): Promise<Sent<unknown>>;
}

/** A channel in which the bot posts by itself. */
export function channelPlace(messenger: Messenger, channelId: string): Place {
  return {
    isScarce: () => messenger.budget.isTight,
    allowsEdit: () => messenger.budget.allowsEdit(channelId),
    // Discord remembers a nonce for the bot as a whole, so each channel needs its own.
    post: (payload, nonce) => messenger.post(channelId, payload, `${nonce}:${channelId.slice(-10)}`),
    edit: (board, payload, uploads) => messenger.edit(board.channelId, board.messageId, payload, uploads),
    remove: (board) => messenger.remove(board.channelId, board.messageId),
  };
}
