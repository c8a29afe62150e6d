import { isOwnTime } from '../../../game/pace.ts';
import { isCrowd } from '../../../game/room.ts';
import { liveKey } from '../../views/board/key.ts';
import type { RequestFailure } from '../requests/messenger.ts';
import { showBoards } from './boards.ts';
import { showCalls } from './calls.ts';
import { showDm } from './dm.ts';
import { dueDm } from './draw.ts';
import { showInvitations } from './invitations.ts';
import { retireUnknownBoards } from './old-boards.ts';
import { showPictures } from './pictures.ts';
import type { Refresh, RefreshRequest } from './refresh.ts';

/**
 * Brings a game's boards, DM and invitations up to date, and returns what kept a board from its place.
 * Throws if trying again may help.
 */
export async function showGame(
  refresh: Refresh,
  request: RefreshRequest,
): Promise<RequestFailure | undefined> {
  const { game, shown, context } = refresh;
  applyRequest(refresh, request);
  let failure: RequestFailure | undefined;
  try {
    // In own time nobody is watching, so the board has to know whether to ping in place of a refused DM.
    if (isOwnTime(game) && dueDm(game)) await showDm(refresh);
    // Every retry is a redraw, and so is the first refresh of what an earlier run has left undelivered.
    failure = await showBoards(refresh, request.redraw);
    // No admin can mend a malformed message, which is the bot's own fault, or the lack of a token.
    const isBlocked = failure !== undefined && failure !== 'malformed' && failure !== 'noToken';
    if (isBlocked && !shown.blocked)
      context.app.log.info({ game: game.id, failure }, 'a channel is closed to the bot');
    shown.blocked = isBlocked || refresh.isBehind;
    const wasDmRefused = shown.dm?.sent === null;
    await showDm(refresh);
    // The board says whether the DM was refused, so it is drawn again when that changes.
    if (!failure && wasDmRefused !== (shown.dm?.sent === null)) await showBoards(refresh);
    context.privateMessages.follow({ ...refresh.snapshot, shown });
    await showCalls(refresh);
    await showInvitations(refresh);
    if (!failure) {
      await retireUnknownBoards(refresh, request.unknownBoards);
      await showPictures(refresh);
    }
  } catch (error) {
    await refresh.save();
    throw error;
  }
  await refresh.save(refresh.postponed || refresh.awaitsPicture ? undefined : refresh.snapshot.version);
  return failure;
}

function applyRequest(
  { game, shown, context }: Refresh,
  { rewritten, unknownBoards, redraw }: RefreshRequest,
): void {
  // A board that was pressed just after it was posted is listed by now.
  for (const { messageId } of shown.boards) unknownBoards.delete(messageId);
  shown.boards = shown.boards.filter(({ messageId }) => !context.removed.has(messageId));
  for (const message of [...shown.boards, shown.dm?.sent]) {
    if (message && rewritten.has(message.messageId))
      message.fingerprint = rewritten.get(message.messageId) ?? null;
  }
  // The revision changes when something must leave every board, such as a hidden entry or a deleted name.
  const isRevised = shown.revision !== game.revision;
  shown.revision = game.revision;
  for (const board of shown.boards) {
    if (isRevised || rewritten.has(board.messageId)) board.settled = false;
    // A board without a fingerprint is edited at once, however scarce requests are.
    const isUrgent = redraw || (isRevised && ('round' in game.stage || isCrowd(game)));
    if (isUrgent && board.key === liveKey(game)) board.fingerprint = null;
  }
}
