import { liveKey } from '../views/board/key.ts';
import { illustrated } from '../views/screen.ts';
import { drawBoard } from './draw.ts';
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
  const data = await painter(scoreboard.picture);
  board.picture = { name: scoreboard.name, attached: false };
  if (!data) return;
  const withPicture = illustrated(screen, scoreboard, data);
  const [before, print] = [board.print, printOf(withPicture)];
  // Should the answer get lost, nobody knows what the message shows.
  board.print = null;
  const payload = payloadOf(withPicture, print);
  const { obstacle } = await job.messenger.edit(board.channelId, board.messageId, payload, withPicture.files);
  board.print = obstacle ? before : print;
  board.picture.attached = !obstacle;
}
