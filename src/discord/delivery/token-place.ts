import type { App } from '../../app/app.ts';
import { notePosts, type Token, type TokenPost } from '../../app/tokens.ts';
import type { Webhook } from './inbox.ts';
import type { AnswerAddress, Messenger, Posted, Sent } from './messenger.ts';
import type { Payload, PlainPayload } from './payload.ts';
import type { Address, Place } from './place.ts';

/** Discord allows five follow-ups, and one is left for the person whose token it is. */
const POSTS_PER_TOKEN = 4;
/** A post that has had no answer for this long was begun by a process that has ended. */
const ABANDONED_MS = 10_000;

/**
 * A place where the bot can only answer interactions. `tokens` come newest first. Each reaches the boards that
 * it has posted, and the one that its interaction was a press on. Where the bot is on the server, what no token
 * can do is tried in the `channel`, which may be open again.
 */
export function tokenPlace(
  app: App,
  messenger: Messenger,
  tokens: readonly Token[],
  channel: Place | undefined,
): Place {
  const posters = (): Token[] => tokens.filter(({ posts }) => posts.length < POSTS_PER_TOKEN);

  function addressOf({ messageId }: Address): AnswerAddress | undefined {
    const hasPosted = ({ posts }: Token): boolean => posts.some(({ sent }) => sent?.messageId === messageId);
    const token = tokens.find((each) => hasPosted(each) || each.pressed === messageId);
    return token && { webhook: webhookOf(token), id: hasPosted(token) ? messageId : '@original' };
  }

  async function reach(
    board: Address,
    call: (address: AnswerAddress) => Promise<Sent<unknown>>,
    callIn: (place: Place) => Promise<Sent<unknown>>,
  ): Promise<Sent<unknown>> {
    const address = addressOf(board);
    const sent: Sent<unknown> = address ? await call(address) : { obstacle: 'noToken' };
    if (sent.obstacle === 'noToken' && channel) return callIn(channel);
    // A board out of reach is as good as gone, once another can take its place.
    return sent.obstacle === 'noToken' && posters().length > 0 ? { obstacle: 'messageGone' } : sent;
  }

  return {
    isScarce: () => false,
    allowsEdit: () => true,
    canPost: () => posters().length > 0,
    reaches: (board) => channel !== undefined || addressOf(board) !== undefined,
    async post(payload, nonce) {
      const earlier = earlierPost(tokens, nonce, app.clock.now());
      if (earlier) return { value: earlier };
      for (const token of posters()) {
        const sent = await postOn(app, messenger, token, payload, nonce);
        if (sent.obstacle !== 'noToken') return sent;
      }
      return channel ? channel.post(payload, nonce) : { obstacle: 'noToken' };
    },
    edit: (board, payload, uploads) =>
      reach(
        board,
        (address) => messenger.editAnswer(address, payload, uploads),
        (place) => place.edit(board, payload, uploads),
      ),
    remove: (board) =>
      reach(
        board,
        (address) => messenger.removeAnswer(address),
        (place) => place.remove(board),
      ),
  };
}

function webhookOf({ applicationId, token }: Token): Webhook {
  return { id: applicationId, token };
}

/** Discord takes no nonce on a token, so the notes in the database keep a board from being posted twice. */
function earlierPost(tokens: readonly Token[], nonce: string, now: number): Posted | undefined {
  const attempts = tokens.flatMap(({ posts }) => posts).filter((each) => each.nonce === nonce);
  const sent = attempts.find((each) => each.sent)?.sent;
  if (sent) return { messageId: sent.messageId, fingerprint: sent.fingerprint };
  if (attempts.some(({ begunAt }) => now - begunAt < ABANDONED_MS))
    throw new Error('Another process may be posting this board.');
  return undefined;
}

async function postOn(
  app: App,
  messenger: Messenger,
  token: Token,
  payload: Payload | PlainPayload,
  nonce: string,
): Promise<Sent<Posted>> {
  const before = token.posts;
  const begun: TokenPost = { nonce, begunAt: app.clock.now() };
  await notePosts(app, token, [...before, begun]);
  let after = before;
  try {
    const sent = await messenger.postAnswer(webhookOf(token), payload);
    if (!sent.obstacle) after = [...before, { ...begun, sent: sent.value }];
    return sent;
  } finally {
    // Without this note, no later pass could reach the board, and would post another.
    const note = (): Promise<void> => notePosts(app, token, after);
    await note()
      .catch(note)
      .catch((err: unknown) => {
        // This pass goes on with the board all the same.
        token.posts = after;
        app.log.warn({ err }, 'could not note a follow-up');
      });
  }
}
