import type { ShownMessage } from '../../app/showing.ts';
import { liveKey } from '../views/board/key.ts';
import { illustrated, type Screen } from '../views/screen.ts';
import type { Drawing } from './draw.ts';
import type { Pass } from './pass.ts';
import { fingerprintOf, payloadOf } from './payload.ts';

/**
 * Adds the picture to final standings that are already shown as text. Each picture is tried once:
 * if it cannot be drawn or attached, the text stands alone.
 */
export async function showScoreboard(pass: Pass): Promise<void> {
  const { game, shown } = pass;
  const { painter } = pass.tools;
  const board = shown.boards.find(({ key }) => key === liveKey(game));
  if (!painter || game.stage.phase !== 'finished' || !board || board.textOnly) return;
  const { screen, scoreboard } = await pass.draw(board.key);
  if (!scoreboard || board.picture?.name === scoreboard.name) return;
  if (pass.place.isScarce()) {
    pass.postponed = true;
    return;
  }
  const before = board.fingerprint;
  const data = await painter(scoreboard.picture);
  board.picture = { name: scoreboard.name, attached: false };
  if (!data) return;
  board.picture.attached = await editWithPicture(pass, board, illustrated(screen, scoreboard, data));
  if (!board.picture.attached) board.fingerprint = before;
}

/**
 * Updates the text of a board whose picture is still right, and returns whether the board is now up to date.
 * The file is uploaded again, since an edit that was never saved may have dropped it.
 */
export async function keptPicture(pass: Pass, board: ShownMessage, drawing: Drawing): Promise<boolean> {
  const { screen, scoreboard } = drawing;
  if (!board.picture?.attached || board.picture.name !== scoreboard?.name) return false;
  if (fingerprintOf(illustrated(screen, scoreboard)) === board.fingerprint) return true;
  board.fingerprint = null;
  const data = await pass.tools.painter?.(scoreboard.picture);
  return data !== undefined && editWithPicture(pass, board, illustrated(screen, scoreboard, data));
}

async function editWithPicture({ place }: Pass, board: ShownMessage, screen: Screen): Promise<boolean> {
  const fingerprint = fingerprintOf(screen);
  // If the request fails, it may or may not have changed the message.
  board.fingerprint = null;
  const payload = payloadOf(screen, fingerprint);
  const { obstacle } = await place.edit(board, payload, screen.files);
  if (!obstacle) board.fingerprint = fingerprint;
  return !obstacle;
}
