import type { App } from '../../app/app.ts';
import type { ShownMessage } from '../../app/showing.ts';
import { tokensOf } from '../../app/tokens.ts';
import type { GameView } from '../../game/view/game-view.ts';
import type { Upload } from '../views/screen.ts';
import type { Messenger, Posted, Sent } from './messenger.ts';
import type { Payload, PlainPayload } from './payload.ts';
import { tokenPlace } from './token-place.ts';

export type Address = Pick<ShownMessage, 'channelId' | 'messageId'>;

/** Where a game's boards are, and how they get there. Boards reach Discord through this alone. */
export interface Place {
  /** Whether requests are so scarce that whatever can wait should. */
  isScarce(): boolean;
  /** Whether an edit that could wait should be made now. */
  allowsEdit(): boolean;
  canPost(): boolean;
  /** Whether there is a way to edit or remove that board. */
  reaches(board: Address): boolean;
  post(payload: Payload | PlainPayload, nonce: string): Promise<Sent<Posted>>;
  /** `uploads` replace the message's files. */
  edit(board: Address, payload: Payload, uploads: readonly Upload[]): Promise<Sent<unknown>>;
  remove(board: Address): Promise<Sent<unknown>>;
}

/** A channel in which the bot posts by itself. */
function channelPlace(messenger: Messenger, channelId: string): Place {
  return {
    isScarce: () => messenger.budget.isTight,
    allowsEdit: () => messenger.budget.allowsEdit(channelId),
    canPost: () => true,
    reaches: () => true,
    // Discord remembers a nonce for the bot as a whole, so each channel needs its own.
    post: (payload, nonce) => messenger.post(channelId, payload, `${nonce}:${channelId.slice(-10)}`),
    edit: (board, payload, uploads) => messenger.edit(board.channelId, board.messageId, payload, uploads),
    remove: (board) => messenger.remove(board.channelId, board.messageId),
  };
}

export async function placeOf(app: App, messenger: Messenger, game: GameView): Promise<Place> {
  const channel = channelPlace(messenger, game.channelId);
  if (game.place === 'channel') return channel;
  const fallback = messenger.isOnServer(game.scope) ? channel : undefined;
  return tokenPlace(app, messenger, await tokensOf(app, game), fallback);
}
