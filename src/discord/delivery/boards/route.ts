import type { ShownMessage } from '../../../app/showing.ts';
import type { Snapshot } from '../../../app/snapshot.ts';
import { tokensOf } from '../../../app/tokens.ts';
import type { GameView } from '../../../game/view/game-view.ts';
import type { Upload } from '../../views/screen.ts';
import type { AnswerAddress, Messenger, Posted, Sent } from '../requests/messenger.ts';
import type { Payload, PlainPayload } from '../requests/payload.ts';
import type { DeliveryContext } from './refresh.ts';
import { tokenRoute } from './token-route.ts';

export type Address = Pick<ShownMessage, 'channelId' | 'messageId'>;

/** Where a game's boards are, and how they get there. Boards reach Discord through this alone. */
export interface Route {
  /** Whether requests are so scarce that whatever can wait should. */
  isScarce(): boolean;
  /** Whether an edit that could wait should be made now. */
  allowsEdit(isCrowded: boolean): boolean;
  canPost(): boolean;
  /** Whether a board that was to travel on a token has gone through its channel, which is therefore open again. */
  foundChannelOpen(): boolean;
  /** Whether there is a way to edit or remove that board. */
  reaches(board: Address): boolean;
  post(payload: Payload | PlainPayload, nonce: string): Promise<Sent<Posted>>;
  /** `uploads` replace the message's files. */
  edit(board: Address, payload: Payload, uploads: readonly Upload[]): Promise<Sent<unknown>>;
  remove(board: Address): Promise<Sent<unknown>>;
}

/** A channel in which the bot posts by itself. */
function channelRoute(messenger: Messenger, channelId: string): Route {
  return {
    isScarce: () => messenger.budget.isTight,
    allowsEdit: (isCrowded) => messenger.budget.allowsEdit(channelId, isCrowded),
    canPost: () => true,
    foundChannelOpen: () => false,
    reaches: () => true,
    // Discord remembers a nonce for the bot as a whole, so each channel needs its own.
    post: (payload, nonce) => messenger.post(channelId, payload, `${nonce}:${channelId.slice(-10)}`),
    edit: (board, payload, uploads) => messenger.edit(board.channelId, board.messageId, payload, uploads),
    remove: (board) => messenger.remove(board.channelId, board.messageId),
  };
}

/** A board that was just pressed is reached through that press, outside Discord's global limit. */
export function channelAndPresses(
  messenger: Messenger,
  game: GameView,
  pressed: ReadonlyMap<string, AnswerAddress>,
): Route {
  const route = channelRoute(messenger, game.venueId);
  return {
    ...route,
    async edit(board, payload, uploads) {
      const address = pressed.get(board.messageId);
      const sent = address && (await messenger.editAnswer(address, payload, uploads));
      return sent && sent.failure !== 'noToken' ? sent : route.edit(board, payload, uploads);
    },
    async remove(board) {
      const address = pressed.get(board.messageId);
      const sent = address && (await messenger.removeAnswer(address));
      return sent && sent.failure !== 'noToken' ? sent : route.remove(board);
    },
  };
}

/** Where the bot is on the server, what no token can do is tried in the channel, which may be open again. */
export async function tokensOrChannel(context: DeliveryContext, snapshot: Snapshot): Promise<Route> {
  const { app, messenger } = context;
  const { game } = snapshot;
  const channel = messenger.isOnServer(game.scope) ? channelRoute(messenger, game.venueId) : undefined;
  return tokenRoute(context, snapshot, await tokensOf(app, game), channel);
}
