import type { App } from '../../../app/app.ts';
import type { Snapshot } from '../../../app/snapshot.ts';
import { forgetToken, notePosts, type Token, type TokenPost } from '../../../app/tokens.ts';
import type { Webhook } from '../private/inbox.ts';
import type { AnswerAddress, Posted, Sent } from '../requests/messenger.ts';
import type { DeliveryContext } from './refresh.ts';
import type { Address, Route } from './route.ts';

/** Discord allows five follow-ups, and one is left for the person whose token it is. */
const POSTS_PER_TOKEN = 4;
/** A post that has had no answer for this long was begun by a process that has ended. */
const ABANDONED_MS = 10_000;

/**
 * A place where the bot can only answer interactions. `tokens` come newest first. Each reaches the boards that
 * it has posted, and the one that its interaction was a press on. Where the bot is on the server, what no token
 * can do is tried in the `channel`, which may be open again.
 */
export function tokenRoute(
  context: DeliveryContext,
  { game, shown }: Snapshot,
  tokens: readonly Token[],
  channel: Route | undefined,
): Route {
  const { app, messenger, followUps } = context;
  let hasFailed = false;
  let isChannelOpen = false;
  const isAlive = (token: Token): boolean => !messenger.isDead(webhookOf(token));
  const pressedBoardIsGone = ({ pressed }: Token): boolean =>
    pressed !== null && !shown.boards.some(({ messageId }) => messageId === pressed);
  const hasRoom = (): boolean => followUps.hasRoom(game.venueId, 'board');

  /** Discord may refuse a token whose answer is deleted, so those come last. */
  function posters(): Token[] {
    return tokens
      .filter((token) => isAlive(token) && hasPostsLeft(token))
      .sort((a, b) => Number(pressedBoardIsGone(a)) - Number(pressedBoardIsGone(b)));
  }

  async function forgetIfDead(token: Token): Promise<void> {
    if (!isAlive(token)) await forgetToken(app, token);
  }

  function tokensFor({ messageId }: Address): Token[] {
    return tokens.filter((each) => isAlive(each) && reaches(each, messageId));
  }

  async function reach(
    board: Address,
    call: (address: AnswerAddress) => Promise<Sent<unknown>>,
    callIn: (route: Route) => Promise<Sent<unknown>>,
  ): Promise<Sent<unknown>> {
    for (const token of tokensFor(board)) {
      const sent = await call(addressOn(token, board.messageId));
      if (sent.failure !== 'noToken') return sent;
      await forgetIfDead(token);
    }
    if (channel) return callIn(channel);
    // A board out of reach is as good as gone, once another can take its place.
    return { failure: posters().length > 0 ? 'messageGone' : 'noToken' };
  }

  return {
    isScarce: () => false,
    allowsEdit: (isCrowded) => !isCrowded || messenger.budget.allowsEdit(game.venueId, true),
    canPost: () => !hasFailed && hasRoom() && posters().length > 0,
    foundChannelOpen: () => isChannelOpen,
    reaches: (board) => channel !== undefined || tokensFor(board).length > 0,
    async post(payload, nonce) {
      const earlier = earlierPost(tokens, nonce, app.clock.now());
      if (earlier) return { value: earlier };
      for (const token of posters()) {
        if (!hasRoom()) throw new Error('The channel’s follow-ups are used up for now.');
        const sent = await noting(app, token, nonce, () =>
          followUps
            .spend(game.venueId, () => messenger.postFollowUp(webhookOf(token), payload))
            .catch((err: unknown) => {
              hasFailed = true;
              throw err;
            }),
        );
        if (sent.failure !== 'noToken') return sent;
        await forgetIfDead(token);
      }
      if (!channel) return { failure: 'noToken' };
      const sent = await channel.post(payload, nonce);
      isChannelOpen = !sent.failure;
      return sent;
    },
    edit: (board, payload, uploads) =>
      reach(
        board,
        (address) => messenger.editAnswer(address, payload, uploads),
        (route) => route.edit(board, payload, uploads),
      ),
    remove: (board) =>
      reach(
        board,
        (address) => messenger.removeAnswer(address),
        (route) => route.remove(board),
      ),
  };
}

function hasPostsLeft({ posts }: Token): boolean {
  return posts.length < POSTS_PER_TOKEN && !posts.some(({ isRefused }) => isRefused);
}

export function reaches(token: Token, messageId: string): boolean {
  return hasPosted(token, messageId) || token.pressed === messageId;
}

/** For a message that the token reaches. */
export function addressOn(token: Token, messageId: string): AnswerAddress {
  return { webhook: webhookOf(token), id: hasPosted(token, messageId) ? messageId : '@original' };
}

function hasPosted({ posts }: Token, messageId: string): boolean {
  return posts.some(({ sent }) => sent?.messageId === messageId);
}

function webhookOf({ applicationId, token }: Token): Webhook {
  return { id: applicationId, token };
}

/** Discord takes no nonce on a token, so the notes in the database keep a board from being posted twice. */
function earlierPost(tokens: readonly Token[], nonce: string, now: number): Posted | undefined {
  const attempts = tokens
    .flatMap(({ posts }) => posts)
    .filter((each) => each.nonce === nonce && !each.isRefused);
  const sent = attempts.find((each) => each.sent)?.sent;
  if (sent) return { messageId: sent.messageId, fingerprint: sent.fingerprint };
  if (attempts.some(({ begunAt }) => now - begunAt < ABANDONED_MS))
    throw new Error('Another process may be posting this board.');
  return undefined;
}

/** Notes a post in the database before it is sent, and afterwards what came of it. */
async function noting(
  app: App,
  token: Token,
  nonce: string,
  post: () => Promise<Sent<Posted>>,
): Promise<Sent<Posted>> {
  const before = token.posts;
  const begun: TokenPost = { nonce, begunAt: app.clock.now() };
  await notePosts(app, token, [...before, begun]);
  let after = before;
  try {
    const sent = await post();
    if (!sent.failure) after = [...before, { ...begun, sent: sent.value }];
    else if (sent.failure === 'noToken') after = [...before, { ...begun, isRefused: true }];
    return sent;
  } finally {
    // Without this note, no later refresh could reach the board, and would post another.
    const note = (): Promise<void> => notePosts(app, token, after);
    await note()
      .catch(note)
      .catch((err: unknown) => {
        // This refresh goes on with the board all the same.
        token.posts = after;
        app.log.warn({ err }, 'could not note a follow-up');
      });
  }
}
