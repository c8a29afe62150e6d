// A record is posted as text, which the server's filter reads. Only then does its picture replace the entries.
import type { ShownMessage } from '../../../app/showing.ts';
import { recordKey } from '../../views/board/key.ts';
import type { Screen, Upload } from '../../views/screen.ts';
import { fingerprintOf, payloadOf } from '../requests/payload.ts';
import type { Drawing } from './draw.ts';
import { type Easel, nameOfAll } from './easel.ts';
import type { Refresh } from './refresh.ts';

/**
 * Gives the latest record its picture, and every record that has lost one to a change. An older record that never
 * had one stays text, since nobody looks at it any more, and a busy bot would never catch up.
 */
export async function showPictures(refresh: Refresh): Promise<void> {
  const { easel } = refresh.context;
  const latest = recordKey(refresh.game.scoredRounds);
  for (const board of refresh.shown.boards.toReversed()) {
    const isDue = board.picture ? board.picture.isOwed : board.key === latest;
    if (easel && isDue && !board.textOnly && refresh.route.reaches(board))
      await showPicture(refresh, easel, board);
  }
}

/** Each picture is tried once: if it cannot be drawn or attached, the text stays. */
async function showPicture(refresh: Refresh, easel: Easel, board: ShownMessage): Promise<void> {
  if (refresh.route.isScarce() || refresh.context.load.isBusy) return postpone(refresh, easel);
  const drawing = await refresh.draw(board.key);
  const text = fingerprintOf(drawing.screen);
  // Only text that Discord has accepted vouches for the picture.
  if (board.fingerprint !== text) return;
  const screen = drawing.illustrated();
  const files = screen.undrawn.length > 0 ? easel.filesOf(screen.undrawn) : [];
  if (!files) {
    if (easel.begin(refresh.game.id, screen.undrawn)) refresh.awaitsPicture = true;
    else postpone(refresh, easel);
    return;
  }
  const attached = files.length > 0 && (await editWithPicture(refresh, board, screen, files));
  board.picture = { name: nameOfAll(screen.undrawn), attached };
  if (!attached) board.fingerprint = text;
}

/** If too many are waiting already, the record of a finished game stays text. */
function postpone(refresh: Refresh, easel: Easel): void {
  refresh.postponed ||= refresh.game.stage.phase !== 'finished' || easel.letsWait(refresh.game.id);
}

/**
 * Updates the text of a board whose picture is still right, and returns whether the board is now up to date.
 * The files are uploaded again, since an edit that was never saved may have dropped them.
 */
export async function keptPicture(refresh: Refresh, board: ShownMessage, drawing: Drawing): Promise<boolean> {
  if (!board.picture || board.picture.isOwed) return false;
  const { name, attached } = board.picture;
  const screen = drawing.illustrated();
  const isRight = name === nameOfAll(screen.undrawn);
  if (attached && isRight) {
    if (fingerprintOf(screen) === board.fingerprint) return true;
    const files = refresh.context.easel?.filesOf(screen.undrawn);
    if (files?.length && (await editWithPicture(refresh, board, screen, files))) return true;
  }
  // The text that follows takes the files away.
  if (attached) board.picture = { name, attached: false, isOwed: true };
  else if (!isRight) board.picture = undefined;
  return false;
}

async function editWithPicture(
  { route }: Refresh,
  board: ShownMessage,
  screen: Screen,
  files: Upload[],
): Promise<boolean> {
  const fingerprint = fingerprintOf(screen);
  // If the request fails, it may or may not have changed the message.
  board.fingerprint = null;
  const isSettled = board.settled;
  board.settled = false;
  const { failure } = await route.edit(board, payloadOf(screen, fingerprint), files);
  board.settled = isSettled;
  if (!failure) board.fingerprint = fingerprint;
  return !failure;
}
