import type { App } from '../app/app.ts';
import type { Game } from '../game/state.ts';
import { readGame, saveShown } from '../store/games.ts';
import type { Shown } from '../store/shown.ts';
import { liveKey } from '../views/board/key.ts';
import { showBoards } from './boards.ts';
import { showDm } from './dm.ts';
import type { Job } from './job.ts';
import type { Messenger } from './messenger.ts';

/** What is known of a game's messages besides what the database says. */
export interface News {
  /** By message id: the print it shows since an interaction's answer, null if unknown, or that it is gone. */
  messages: Map<string, number | null | 'removed'>;
  /** Edit the live board even if it seems up to date, which finds out whether it is still there. */
  redraw: boolean;
  /** The last pass was blocked while some channel changed. Once only, since other servers' changes count too. */
  isSecondTry: boolean;
}

/**
 * Brings the board and the DM up to the game's latest version, and says whether the channel was closed to it.
 * Throws if trying again may help.
 */
export async function reconcile(
  app: App,
  messenger: Messenger,
  id: string,
  news: News,
  leaving: ReadonlySet<string>,
): Promise<{ blocked: boolean }> {
  const stored = await readGame(app.db, id);
  if (!stored) return { blocked: false };
  const { game, shown, version } = stored;
  const job: Job = { app, messenger, game, shown, leaving, save: () => saveShown(app.db, id, shown) };
  absorb(game, shown, news);
  try {
    const obstacle = await showBoards(job);
    shown.blocked = obstacle !== undefined;
    const hadDm = shown.dm?.sent !== null;
    await showDm(job);
    // The board says so if the DM cannot be delivered.
    if (!obstacle && hadDm !== (shown.dm?.sent !== null)) await showBoards(job);
  } catch (error) {
    await job.save();
    throw error;
  }
  await saveShown(app.db, id, shown, version);
  return { blocked: shown.blocked };
}

function absorb(game: Game, shown: Shown, { messages, redraw }: News): void {
  shown.boards = shown.boards.filter(({ messageId }) => messages.get(messageId) !== 'removed');
  for (const message of [...shown.boards, ...(shown.dm?.sent ? [shown.dm.sent] : [])]) {
    const print = messages.get(message.messageId);
    if (print !== undefined && print !== 'removed') message.print = print;
  }
  for (const board of shown.boards) {
    if (messages.has(board.messageId) || shown.revision !== game.revision) board.settled = false;
    if (redraw && board.key === liveKey(game)) board.print = null;
  }
  shown.revision = game.revision;
}
