import type { ShownMessage } from '../../../app/showing.ts';
import { isOwnTime } from '../../../game/pace.ts';
import { isCrowd } from '../../../game/room.ts';
import { formRoundOf, isClaimKey, liveKey, wantedKeys } from '../../views/board/key.ts';
import type { Screen } from '../../views/screen.ts';
import type { RequestFailure, Sent } from '../requests/messenger.ts';
import { fingerprintOf, payloadOf, plainPayloadOf } from '../requests/payload.ts';
import { planCalls } from './calls.ts';
import type { Drawing } from './draw.ts';
import { isShutOut, isWorthRetrying, leftForLater, retireOldBoards, STRAY } from './old-boards.ts';
import { keptPicture } from './pictures.ts';
import type { Refresh } from './refresh.ts';

/**
 * Posts what is missing, edits what has changed and retires what is left over, in that order:
 * if the new board cannot be posted, the old one stays, and its buttons lead to the next step.
 * If an earlier attempt `mayHavePosted` a board unawares, only another post brings back that board's id.
 */
export async function showBoards(
  refresh: Refresh,
  mayHavePosted = false,
): Promise<RequestFailure | undefined> {
  const { game, shown, route } = refresh;
  const wanted = wantedKeys(game);
  const live = liveKey(game);
  // Once a claim is called off no board is missing, so the record is posted anew to find the claim's board.
  const seeksClaim = shown.postingClaim && !shown.byTokens;
  for (const board of shown.boards) {
    board.formRound = formRoundOf(board.key) ?? board.formRound;
    if (board.key === live && (board.channelId !== game.venueId || seeksClaim)) board.key = STRAY;
  }
  if ((route.isScarce() && !mayHavePosted) || !route.canPost()) await reuseOldBoard(refresh);
  const earlier = [...shown.boards];
  for (const key of wanted.filter((missing) => !earlier.some((board) => board.key === missing))) {
    const failure = await postOrReuse(refresh, key);
    if (failure) return failure;
  }
  const posted = earlier.filter(({ key }) => wanted.includes(key));
  // Nothing can be edited in an archived thread. The live board goes first, since posting it anew reopens one.
  // It is checked even if settled, since a record becomes the live board again when a takeover has ended.
  const stale = [
    ...posted.filter(({ key }) => key === live),
    ...posted.filter(({ key, settled }) => key !== live && !settled),
  ];
  for (const board of stale) {
    const failure = await editIfOutdated(refresh, board);
    if (failure) return failure;
  }
  return retireOldBoards(refresh);
}

/** Where a failed post leaves no way to post, the old board is edited into the new one. */
async function postOrReuse(refresh: Refresh, key: string): Promise<RequestFailure | undefined> {
  const reuses = async (): Promise<boolean> => !refresh.route.canPost() && reuseOldBoard(refresh);
  try {
    const failure = await post(refresh, key, await refresh.draw(key));
    return failure && (await reuses()) ? undefined : failure;
  } catch (err) {
    if (!(await reuses())) throw err;
    refresh.context.app.log.info(
      { err, game: refresh.game.id },
      'could not post a board, and edits the old one',
    );
    return undefined;
  }
}

/**
 * Edits the old board into the new one, which saves a request. An edit cannot ping and is easily missed, so a
 * board that pings and the final one come this way only if nothing can be posted.
 */
async function reuseOldBoard(refresh: Refresh): Promise<boolean> {
  const { game, shown } = refresh;
  const wanted = wantedKeys(game);
  const live = liveKey(game);
  const missing = wanted.filter((key) => !shown.boards.some((board) => board.key === key));
  const old = shown.boards.at(-1);
  if (!old || wanted.includes(old.key) || missing.join() !== live || !refresh.route.reaches(old))
    return false;
  if (old.key === STRAY || old.fingerprint === null || old.channelId !== game.venueId) return false;
  const { screen } = await refresh.draw(live);
  if ((screen.pings.length > 0 || game.stage.phase === 'finished') && refresh.route.canPost()) return false;
  old.key = live;
  old.fingerprint = null;
  return true;
}

async function post(
  refresh: Refresh,
  key: string,
  drawing: Drawing,
  isRetry = false,
): Promise<RequestFailure | undefined> {
  const { game, shown } = refresh;
  const fingerprint = fingerprintOf(drawing.screen);
  const nonce = `${game.id}:b${shown.posts.boards}`;
  // A board that pings is posted plain, so that its notification has text, and is then edited into shape.
  const isPlain = drawing.screen.pings.length > 0 && shown.called !== key;
  if (isClaimKey(key) && !shown.byTokens) {
    // This is saved first, so that a restart knows that the board may have been posted.
    shown.postingClaim = true;
    await refresh.save();
  }
  // A board that the filter has cut carries its own fingerprint, so that no retry takes it for the whole one.
  let carried = fingerprint;
  const sent = await send(drawing, (screen) => {
    carried = screen === drawing.screen ? fingerprint : fingerprintOf(screen);
    const payload = isPlain ? plainPayloadOf(screen, carried) : payloadOf({ ...screen, pings: [] }, carried);
    return refresh.route.post(payload, nonce);
  });
  shown.postingClaim = undefined;
  if (sent.failure) return sent.failure;
  // After a crash or a lost answer, Discord answers a repeated nonce with the board that it posted then.
  // If that shows something else by now, it is removed and another is posted.
  const isEarlier = !isRetry && (sent.value.fingerprint ?? carried) !== carried;
  const settled = !isEarlier && !isPlain && key !== liveKey(game);
  const board: ShownMessage = {
    key: isEarlier ? STRAY : key,
    channelId: game.venueId,
    messageId: sent.value.messageId,
    fingerprint: isPlain ? null : fingerprint,
    settled,
    textOnly: sent.isFiltered || undefined,
    formRound: isEarlier ? game.formRound : undefined,
  };
  shown.boards.push(board);
  shown.posts.boards += 1;
  // In own time and autoplay people are told once, also if their board is deleted or out of reach and is posted again.
  if (isPlain && !isEarlier && (isOwnTime(game) || game.settings.autoplay)) {
    shown.called = key;
    if (isOwnTime(game)) planCalls(refresh, drawing.screen.morePings ?? []);
  }
  await refresh.save();
  if (isEarlier) return post(refresh, key, drawing, true);
  if (!isPlain) return undefined;
  // A board that is deleted before this edit is not posted again in this refresh, or it could ping without end.
  const failure = await edit(refresh, board, drawing, fingerprint);
  if (!failure) board.fingerprint = fingerprint;
  return isWorthRetrying(refresh, board, failure) ? failure : undefined;
}

async function edit(
  refresh: Refresh,
  board: ShownMessage,
  drawing: Drawing,
  fingerprint: number,
): Promise<RequestFailure | undefined> {
  // If the request fails, it may or may not have changed the message.
  board.fingerprint = null;
  const { failure, isFiltered } = await send(drawing, (screen) =>
    refresh.route.edit(board, payloadOf(screen, fingerprint), []),
  );
  board.textOnly = isFiltered || failure !== undefined || undefined;
  return failure;
}

/** Edits a board if it is out of date. A live board that cannot be edited is posted anew. */
async function editIfOutdated(refresh: Refresh, board: ShownMessage): Promise<RequestFailure | undefined> {
  const { game } = refresh;
  const isLive = board.key === liveKey(game);
  const drawing = await refresh.draw(board.key);
  if (await keptPicture(refresh, board, drawing)) {
    board.settled = !isLive;
    return undefined;
  }
  const fingerprint = fingerprintOf(drawing.screen);
  // Within a round, an edit only says who is done or what was ruled, so it can wait while requests are scarce.
  // So can the news of who has joined a crowd.
  const canWait =
    isLive &&
    board.fingerprint !== null &&
    (['writing', 'grace', 'rating', 'ruling'].includes(game.stage.phase) ||
      (game.stage.phase !== 'finished' && isCrowd(game)));
  if (fingerprint !== board.fingerprint && canWait && !refresh.route.allowsEdit(isCrowd(game))) {
    refresh.postponed = true;
    return undefined;
  }
  if (fingerprint !== board.fingerprint) {
    const failure = await edit(refresh, board, drawing, fingerprint);
    const needsAnother =
      failure === 'messageGone' ||
      failure === 'archived' ||
      (isShutOut(refresh, failure) && refresh.route.canPost());
    const isNeeded = isLive && game.stage.phase !== 'finished';
    // A record that a moderator deleted stays deleted.
    if (needsAnother && isNeeded) {
      board.key = STRAY;
      if (failure === 'messageGone')
        refresh.shown.boards = refresh.shown.boards.filter((other) => other !== board);
      return post(refresh, liveKey(game), drawing);
    }
    // An archived thread may never open again, and what was hidden or deleted must not stay in it.
    const isStuck = failure === 'archived' && game.hasErasures;
    const left = isStuck ? (await refresh.route.remove(board)).failure : failure;
    if (leftForLater(refresh, board, left)) return undefined;
    if (isWorthRetrying(refresh, board, left)) return left;
  }
  board.fingerprint = fingerprint;
  board.settled = !isLive;
  return undefined;
}

/** If the server's filter blocks the board, this tries it without entries, then names, and all that without mentions. */
async function send<Value>(
  drawing: Drawing,
  call: (screen: Screen) => Promise<Sent<Value>>,
): Promise<Sent<Value> & { isFiltered: boolean }> {
  let sent = await call(drawing.screen);
  const isFiltered = sent.failure === 'filtered';
  for (const what of ['entries', 'names'] as const) {
    if (sent.failure === 'filtered') sent = await call(drawing.without(what));
  }
  if (sent.failure === 'filtered' && drawing.screen.pings.length > 0)
    sent = await send(drawing.withoutMentions(), call);
  return { ...sent, isFiltered };
}
