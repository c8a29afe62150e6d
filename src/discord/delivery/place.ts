import type { App } from '../../app/app.ts';
import type { ShownMessage } from '../../app/showing.ts';
import { notePosted, tokensOf } from '../../app/tokens.ts';
import type { GameView } from '../../game/view/game-view.ts';
import type { Token } from '../../store/tokens.ts';
import type { Upload } from '../views/screen.ts';
import type { Webhook } from './inbox.ts';
import type { AnswerAddress, Messenger, Posted, Sent } from './messenger.ts';
import type { Payload, PlainPayload } from './payload.ts';

export type Address = Pick<ShownMessage, 'channelId' | 'messageId'>;

/** Where a game's boards are, and how they get there. Boards reach Discord through this alone. */
export interface Place {
  /** Whether requests are so scarce that whatever can wait should. */
  isScarce(): boolean;
  /** Whether an edit that could wait should be made now. */
  allowsEdit(): boolean;
  canPost(): boolean;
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
    canPost: () => true,
    // Discord remembers a nonce for the bot as a whole, so each channel needs its own.
    post: (payload, nonce) => messenger.post(channelId, payload, `${nonce}:${channelId.slice(-10)}`),
    edit: (board, payload, uploads) => messenger.edit(board.channelId, board.messageId, payload, uploads),
    remove: (board) => messenger.remove(board.channelId, board.messageId),
  };
}

/** Discord allows five follow-ups, and one is left for the player's own panel. */
const POSTS_PER_TOKEN = 4;

/** A place where the bot can only answer. A token reaches the boards that it posted, and the one that it was a press on. */
export function tokenPlace(app: App, messenger: Messenger, tokens: readonly Token[]): Place {
  const webhookOf = ({ applicationId, token }: Token): Webhook => ({ id: applicationId, token });
  const poster = (): Token | undefined => tokens.find(({ posted }) => posted.length < POSTS_PER_TOKEN);

  async function reach(
    { messageId }: Address,
    call: (address: AnswerAddress) => Promise<Sent<unknown>>,
  ): Promise<Sent<unknown>> {
    const token = tokens.find(({ posted, pressed }) => posted.includes(messageId) || pressed === messageId);
    if (token)
      return call({
        webhook: webhookOf(token),
        id: token.posted.includes(messageId) ? messageId : '@original',
      });
    // A board out of reach is as good as gone, once another can take its place.
    return { obstacle: poster() ? 'messageGone' : 'noToken' };
  }

  return {
    isScarce: () => false,
    allowsEdit: () => true,
    canPost: () => poster() !== undefined,
    async post(payload) {
      const token = poster();
      if (!token) return { obstacle: 'noToken' };
      const sent = await messenger.postAnswer(webhookOf(token), payload);
      if (sent.obstacle) return sent;
      token.posted.push(sent.value.messageId);
      // The board must be noted even if this fails, or it would be posted twice.
      await notePosted(app, token).catch((err: unknown) =>
        app.log.warn({ err }, 'could not note a follow-up'),
      );
      return sent;
    },
    edit: (board, payload, uploads) =>
      reach(board, (address) => messenger.editAnswer(address, payload, uploads)),
    remove: (board) => reach(board, (address) => messenger.removeAnswer(address)),
  };
}

export async function placeOf(app: App, messenger: Messenger, game: GameView): Promise<Place> {
  return game.place === 'tokens'
    ? tokenPlace(app, messenger, await tokensOf(app, game))
    : channelPlace(messenger, game.channelId);
}
