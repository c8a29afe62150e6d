import type { ShownMessage } from '../../store/shown.ts';
import { liveKey } from '../views/board/key.ts';
import { illustrated, type Screen } from '../views/screen.ts';
import { type Drawing, drawBoard } from './draw.ts';
import type { Job } from './job.ts';
import { payloadOf, printOf } from './payload.ts';

/**
 * Adds the picture to final standings that are already shown as text. Each picture is tried once:
 * if it cannot be drawn or attached, the text stands alone.
 */
export async function showScoreboard(job: Job): Promise<void> {
  const { game, shown, painter } = job;
  const board = shown.boards.find(({ key }) => key === liveKey(game));
  if (!painter || game.stage.phase !== 'finished' || !board || board.textOnly) return;
  const { screen, scoreboard } = await drawBoard(job.app, game, shown, board.key);
  if (!scoreboard || board.picture?.name === scoreboard.name) return;
  if (job.messenger.budget.isTight) {
    job.postponed = true;
    return;
  }
  const before = board.print;
  const data = await painter(scoreboard.picture);
  board.picture = { name: scoreboard.name, attached: false };
  if (!data) return;
  board.picture.attached = await editWithPicture(job, board, illustrated(screen, scoreboard, data));
  if (!board.picture.attached) board.print = before;
}

/**
 * Brings the text around an unchanged picture up to date. If that fails, the picture has to go.
 * The file goes along again, since a late answer or an edit that was never noted may have dropped it.
 */
export async function keptPicture(job: Job, board: ShownMessage, drawing: Drawing): Promise<boolean> {
  const { screen, scoreboard } = drawing;
  if (!board.picture?.attached || board.picture.name !== scoreboard?.name) return false;
  if (printOf(illustrated(screen, scoreboard)) === board.print) return true;
  board.print = null;
  const data = await job.painter?.(scoreboard.picture);
  return data !== undefined && editWithPicture(job, board, illustrated(screen, scoreboard, data));
}

async function editWithPicture({ messenger }: Job, board: ShownMessage, screen: Screen): Promise<boolean> {
  const print = printOf(screen);
  // Should the answer get lost, nobody knows what the message shows.
  board.print = null;
  const payload = payloadOf(screen, print);
  const { obstacle } = await messenger.edit(board.channelId, board.messageId, payload, screen.files);
  if (!obstacle) board.print = print;
  return !obstacle;
}
