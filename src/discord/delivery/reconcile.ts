import { snapshotOf } from '../../app/snapshot.ts';
import type { GameView } from '../../game/view/game-view.ts';
import { readGame, saveShown } from '../../store/games.ts';
import type { Shown } from '../../store/shown.ts';
import { liveKey } from '../views/board/key.ts';
import { removeLeftovers, showBoards } from './boards.ts';
import { showDm } from './dm.ts';
import { showInvitations } from './invitations.ts';
import type { Job, Means } from './job.ts';
import type { Obstacle } from './messenger.ts';
import { showScoreboard } from './scoreboard.ts';

/** What is known of a game's messages besides what the database says. */
export interface News {
  /** By message id: the print it shows since an interaction's answer, null if unknown, or that it is gone. */
  messages: Map<string, number | null | 'removed'>;
  /** Messages that an interaction's answer has finished taking away, or has failed to. */
  released: Set<string>;
  /** Pressed boards that the database did not know, each with its channel. */
  unknown: Map<string, string>;
  /** Edit the live board even if it seems up to date, which finds out whether it is still there. */
  redraw: boolean;
  /** The last pass was blocked while some channel changed. Once only, since other servers' changes count too. */
  isSecondTry: boolean;
}

/**
 * Brings the board and the DM up to the game's latest version, and says what kept a board from the channel.
 * Throws if trying again may help.
 */
export async function reconcile(
  means: Means,
  id: string,
  news: News,
  leaving: Set<string>,
): Promise<{ obstacle: Obstacle | undefined; postponed: boolean }> {
  const { app } = means;
  const stored = await readGame(app.db, id);
  if (!stored) return { obstacle: undefined, postponed: false };
  const snapshot = snapshotOf(stored);
  const { game, shown, version } = snapshot;
  let saved = JSON.stringify(shown);
  const save = async (shownVersion?: number): Promise<void> => {
    const now = JSON.stringify(shown);
    if (now !== saved || (shownVersion ?? 0) > stored.shownVersion)
      await saveShown(app.db, id, shown, shownVersion);
    saved = now;
  };
  const job: Job = { ...means, game, snapshot, shown, leaving, save, postponed: false };
  // One that was posted a moment before the press is known by now.
  for (const { messageId } of shown.boards) news.unknown.delete(messageId);
  absorb(game, shown, news);
  const before = messagesOf(shown);
  let obstacle: Obstacle | undefined;
  try {
    obstacle = await showBoards(job);
    // A malformed message is the bot's own fault, which no admin can mend.
    const isBlocked = obstacle !== undefined && obstacle !== 'malformed';
    if (isBlocked && !shown.blocked) app.log.info({ game: id, obstacle }, 'a channel is closed to the bot');
    shown.blocked = isBlocked;
    const hadDm = shown.dm?.sent !== null;
    await showDm(job);
    // The board says so if the DM cannot be delivered.
    if (!obstacle && hadDm !== (shown.dm?.sent !== null)) await showBoards(job);
    await showInvitations(job);
    if (!obstacle) {
      await removeLeftovers(job, news.unknown);
      await showScoreboard(job);
    }
  } catch (error) {
    if (messagesOf(shown) !== before) means.noteHeadway();
    await job.save();
    throw error;
  }
  await save(job.postponed ? undefined : version);
  return { obstacle, postponed: job.postponed };
}

function messagesOf({ boards, dm }: Shown): string {
  return [...boards, dm?.sent].map((message) => message?.messageId).join();
}

function absorb(game: GameView, shown: Shown, { messages, redraw }: News): void {
  shown.boards = shown.boards.filter(({ messageId }) => messages.get(messageId) !== 'removed');
  for (const message of [...shown.boards, ...(shown.dm?.sent ? [shown.dm.sent] : [])]) {
    const print = messages.get(message.messageId);
    if (print !== undefined && print !== 'removed') message.print = print;
  }
  for (const board of shown.boards) {
    if (messages.has(board.messageId) || shown.revision !== game.revision) board.settled = false;
    // A hidden entry must not wait for a quiet moment to leave the board.
    const isUrgent = redraw || (shown.revision !== game.revision && 'round' in game.stage);
    if (isUrgent && board.key === liveKey(game)) board.print = null;
  }
  shown.revision = game.revision;
}
