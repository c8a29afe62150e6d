import type { ShownMessage } from '../../store/shown.ts';
import { liveKey, wantedKeys } from '../views/board/key.ts';
import type { Screen } from '../views/screen.ts';
import { type Drawing, drawBoard } from './draw.ts';
import type { Job } from './job.ts';
import type { Obstacle, Sent } from './messenger.ts';
import { payloadOf, plainPayloadOf, printOf } from './payload.ts';
import { keptPicture } from './scoreboard.ts';

/** The key of a message that is only waiting to be removed. */
const STRAY = 'stray';

/**
 * Posts what is missing, edits what has changed and removes what is left over, in that order:
 * if the new board cannot be posted, the old one stays, and its buttons lead to the next step.
 */
export async function showBoards(job: Job): Promise<Obstacle | undefined> {
  const wanted = wantedKeys(job.game);
  const live = liveKey(job.game);
  for (const board of job.shown.boards) {
    if (board.key === live && board.channelId !== job.game.channelId) board.key = STRAY;
  }
  if (job.messenger.budget.isTight) await reuseOldBoard(job, wanted);
  const posted = job.shown.boards.filter(({ key }) => wanted.includes(key));
  for (const key of wanted.filter((missing) => !posted.some((board) => board.key === missing))) {
    const obstacle = await post(job, key, await drawBoard(job.app, job.game, job.shown, key));
    if (obstacle) return obstacle;
  }
  // The live board first: posting it anew reopens an archived thread, in which nothing can be edited.
  // A record is the live board again once a claim on the initiator's role is over.
  const stale = [
    ...posted.filter(({ key }) => key === live),
    ...posted.filter(({ key, settled }) => key !== live && !settled),
  ];
  for (const board of stale) {
    const obstacle = await refresh(job, board);
    if (obstacle) return obstacle;
  }
  for (const board of job.shown.boards.filter(({ key }) => !wanted.includes(key))) {
    if (job.leaving.has(board.messageId)) continue;
    const obstacle = await remove(job, board);
    if (mayPass(job, board, obstacle)) return obstacle;
    job.shown.boards = job.shown.boards.filter((other) => other !== board);
  }
  return undefined;
}

/** While requests are scarce, a new phase takes one edit instead of a post and a removal, unless it pings. */
async function reuseOldBoard({ app, game, shown, leaving }: Job, wanted: readonly string[]): Promise<void> {
  const live = liveKey(game);
  const missing = wanted.filter((key) => !shown.boards.some((board) => board.key === key));
  const old = shown.boards.at(-1);
  if (!old || wanted.includes(old.key) || missing.join() !== live || game.stage.phase === 'finished') return;
  if (old.key === STRAY || old.print === null || old.channelId !== game.channelId) return;
  const { screen } = await drawBoard(app, game, shown, live);
  if (screen.pings.length > 0 || leaving.has(old.messageId)) return;
  old.key = live;
  old.print = null;
}

/** Removes boards that someone pressed and that no pass knows: their post's answer was lost, and its nonce has expired. */
export async function removeLeftovers(job: Job, pressed: ReadonlyMap<string, string>): Promise<void> {
  for (const [messageId, channelId] of pressed) {
    const isKnown = job.shown.boards.some((board) => board.messageId === messageId);
    if (isKnown || job.leaving.has(messageId)) continue;
    // Its nonce would bring back the id of a message that is gone.
    job.shown.posts.boards += 1;
    await job.save();
    await remove(job, { channelId, messageId });
  }
}

async function remove(
  { messenger, leaving }: Job,
  { channelId, messageId }: Pick<ShownMessage, 'channelId' | 'messageId'>,
): Promise<Obstacle | undefined> {
  leaving.add(messageId);
  let isGone = false;
  try {
    const { obstacle } = await messenger.remove(channelId, messageId);
    isGone = obstacle === undefined || obstacle === 'messageGone';
    return obstacle;
  } finally {
    if (!isGone) leaving.delete(messageId);
  }
}

/** Whether the message is worth another try later. One in a channel that the game has left is given up. */
function mayPass({ game }: Job, board: ShownMessage, obstacle: Obstacle | undefined): boolean {
  return obstacle !== undefined && obstacle !== 'messageGone' && board.channelId === game.channelId;
}

async function post(job: Job, key: string, drawing: Drawing, isRetry = false): Promise<Obstacle | undefined> {
  const { game, shown } = job;
  const print = printOf(drawing.screen);
  // A nonce is remembered per author, so another channel needs another.
  const nonce = `${game.id}:b${shown.posts.boards}:${game.channelId.slice(-10)}`;
  // A board that pings is posted plain, so that its notification has text, and is then edited into shape.
  const isPlain = drawing.screen.pings.length > 0;
  const sent = await send(drawing, (screen) =>
    job.messenger.post(game.channelId, (isPlain ? plainPayloadOf : payloadOf)(screen, print), nonce),
  );
  if (sent.obstacle) return sent.obstacle;
  // After a crash or a lost answer, the nonce brings back the board of an earlier moment.
  const isEarlier = !isRetry && (sent.value.print ?? print) !== print;
  const settled = !isEarlier && !isPlain && key !== liveKey(game);
  const board: ShownMessage = {
    key: isEarlier ? STRAY : key,
    channelId: game.channelId,
    messageId: sent.value.messageId,
    print: isPlain ? null : print,
    settled,
    textOnly: sent.isFiltered || undefined,
  };
  shown.boards.push(board);
  shown.posts.boards += 1;
  await job.save();
  if (isEarlier) return post(job, key, drawing, true);
  if (!isPlain) return undefined;
  // If it is already deleted, posting it again at once could ping without end.
  const obstacle = await edit(job, board, drawing, print);
  if (!obstacle) board.print = print;
  return mayPass(job, board, obstacle) ? obstacle : undefined;
}

async function edit(
  job: Job,
  board: ShownMessage,
  drawing: Drawing,
  print: number,
): Promise<Obstacle | undefined> {
  // Should the answer get lost, nobody knows what the message shows.
  board.print = null;
  const { obstacle, isFiltered } = await send(drawing, (screen) =>
    job.messenger.edit(board.channelId, board.messageId, payloadOf(screen, print), []),
  );
  board.textOnly = isFiltered || obstacle !== undefined || undefined;
  return obstacle;
}

async function refresh(job: Job, board: ShownMessage): Promise<Obstacle | undefined> {
  const { game } = job;
  const isLive = board.key === liveKey(game);
  const drawing = await drawBoard(job.app, game, job.shown, board.key);
  if (await keptPicture(job, board, drawing)) return undefined;
  const print = printOf(drawing.screen);
  // Within a round, an edit only says who is done.
  const canWait = isLive && board.print !== null && ['writing', 'grace', 'rating'].includes(game.stage.phase);
  if (print !== board.print && canWait && !job.messenger.budget.allowsEdit(board.channelId)) {
    job.postponed = true;
    return undefined;
  }
  if (print !== board.print) {
    // Whatever was being sent when the message's content became unknown, its picture is now tried anew.
    if (board.print === null || board.picture?.attached) board.picture = undefined;
    const obstacle = await edit(job, board, drawing, print);
    const needsAnother = obstacle === 'messageGone' || obstacle === 'archived';
    const isNeeded = isLive && game.stage.phase !== 'finished';
    // A record that a moderator deleted stays deleted.
    if (needsAnother && isNeeded) {
      board.key = STRAY;
      if (obstacle === 'messageGone') job.shown.boards = job.shown.boards.filter((other) => other !== board);
      return post(job, liveKey(game), drawing);
    }
    if (mayPass(job, board, obstacle)) return obstacle;
  }
  board.print = print;
  board.settled = !isLive;
  return undefined;
}

async function send<Value>(
  drawing: Drawing,
  call: (screen: Screen) => Promise<Sent<Value>>,
): Promise<Sent<Value> & { isFiltered: boolean }> {
  let sent = await call(drawing.screen);
  const isFiltered = sent.obstacle === 'blocked';
  for (const what of ['entries', 'names'] as const) {
    if (sent.obstacle === 'blocked') sent = await call(drawing.without(what));
  }
  return { ...sent, isFiltered };
}
