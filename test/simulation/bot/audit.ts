import { isDeepStrictEqual } from 'node:util';
import { type Snapshot, snapshotOf } from '../../../src/app/snapshot.ts';
import type { MessageSnapshot } from '../../../src/demo/stand-in/index.ts';
import { drawBoard, drawDm, dueDm } from '../../../src/discord/delivery/boards/draw.ts';
import { liveKey, wantedKeys } from '../../../src/discord/views/board/key.ts';
import { movedOnScreen } from '../../../src/discord/views/board/lobby.ts';
import type { Game } from '../../../src/game/state.ts';
import { readRecord } from '../../../src/store/entries.ts';
import type { StoredGame } from '../../../src/store/format.ts';
import { readGame } from '../../../src/store/games.ts';
import { ensure } from '../findings.ts';
import { keysIn } from '../words.ts';
import { asStored } from './ledger.ts';
import type { Scene } from './mishaps.ts';
import { contentOf } from './pictures.ts';
import { auditPings } from './pings.ts';
import type { Post } from './posts.ts';
import type { Stage } from './stage.ts';
import type { Visit } from './visit.ts';

/** Refusals that follow from a mishap or a lost answer. Any other breaks one of Discord's limits. */
const EXCUSED = [10008, 10015, 10062, 40060, 50001, 50007, 50013, 50083, 160005, 200000];

/** All that a fault explains in a group: an answer that came too late or twice, and closed DMs. */
const EXCUSED_IN_GROUPS = [10008, 10015, 10062, 40060, 50007];
/** The bot gives a token up half a minute before its end. */
const TOKEN_LIFE_MS = 14.5 * 60_000;

/** The place at the start of a row of the standings, in JSON. */
const PLACE = /(\\n|")\d+(\\\\)?\. /g;

const TEAM_SIZE = /👥 \d+/g;

/** For when the faults have stopped and the bot has had its time: Discord shows what the database holds. */
export async function auditMessages(scene: Scene) {
  const { stage } = scene;
  stage.observer.coverage.count('checked:convergence');
  for (const { id } of stage.ledger.games) {
    const stored = await readGame(stage.line.db, id);
    ensure(stored, 'kept', () => `game ${id} is gone`);
    ensure(stored.version === stored.shownVersion, 'converged', () => `game ${id} is still undelivered`);
    const isKept = isDeepStrictEqual(asStored(stored.game), asStored(stage.ledger.referees.get(id)?.game));
    ensure(isKept, 'kept', () => `game ${id} is not stored as it was last committed`);
    if (stored.game.daily) continue;
    await auditBoards(scene, stored);
    auditDms(scene, snapshotOf(stored));
  }
}

async function auditBoards({ stage, deleted }: Scene, stored: StoredGame) {
  const { game, shown } = snapshotOf(stored);
  const hasNonce = ({ id }: MessageSnapshot) => stage.posts.of(id)?.nonce?.startsWith(`${game.id}:b`);
  const isOnToken = ({ id, buttons }: MessageSnapshot) =>
    !!stage.group &&
    !!stage.posts.of(id)?.poster &&
    buttons.some(({ customId }) =>
      new RegExp(`^do=(write|confirm|rate|start)&game=${game.id}(?!.*fix=)`).test(customId ?? ''),
    );
  const left = new Set(
    stage.channels.flatMap(({ messages }) => messages).filter((each) => hasNonce(each) || isOnToken(each)),
  );
  for (const key of wantedKeys(game)) {
    const id = shown.boards.find((board) => board.key === key)?.messageId;
    // One that was posted through a token has no nonce.
    const message = stage.channels.flatMap(({ messages }) => messages).find((each) => each.id === id);
    const isLive = key === liveKey(game) && game.stage.phase !== 'finished';
    if (!message && !isLive && (id === undefined ? deleted.size > 0 : deleted.has(id))) continue;
    if (!message && !isLive && game.hasErasures && wasArchived(stage, id)) continue;
    ensure(message, 'one live board', () => `the board ${key} is missing`);
    ensure(!isLive || message.channelId === game.venueId, 'one live board', () => 'in the wrong channel');
    left.delete(message);
    const drawing = await drawBoard({ db: stage.line.db, host: {} } as never, game, shown, key);
    const hasFiles = message.attachments.length > 0;
    const isCurrent = [
      hasFiles ? drawing.illustrated() : drawing.screen,
      drawing.without('entries'),
      drawing.without('names'),
    ].some((each) => shows(message, each, key !== liveKey(game) ? stored.game : undefined));
    if (message.channelId !== game.venueId) continue;
    if (stage.group) stage.observer.coverage.count('group:boards');
    if (hasFiles) stage.observer.coverage.count('board:illustrated');
    const pictures = stage.pictures.on(message);
    const due = hasFiles ? drawing.illustrated().undrawn.map(({ picture }) => picture) : [];
    const isPictureCurrent = contentOf(pictures) === contentOf(due);
    if (!(isCurrent && isPictureCurrent) && isOutOfReach(stage, message)) continue;
    ensure(isCurrent, 'converged', () => `the board ${key} (${message.id}) is out of date:\n${message}`);
    ensure(isPictureCurrent, 'converged', () => `the picture of ${key} is out of date`);
    const hidden = keysIn(`${message.text} ${JSON.stringify(pictures)}`).find((entry) =>
      stage.ledger.referees.get(game.id)?.isHidden(entry),
    );
    ensure(!hidden, 'hidden entry', () => `${hidden} is still on the board ${key}`);
  }
  for (const message of left) {
    if (isStub(stored, message)) {
      stage.observer.coverage.count('board:stub');
      continue;
    }
    ensure(
      message.channelId !== game.venueId || mayBeLeftOver(stage, message),
      'one live board',
      () => `${message.id} is left over:\n${message}`,
    );
    stage.observer.coverage.count('limit:orphanedBoard');
    stage.channels.find(({ id }) => id === message.channelId)?.deleteMessage(message);
  }
}

/** An archived thread allows no edit, so a record from which a name or an entry must go is removed. */
function wasArchived({ discord }: Stage, id: string | undefined) {
  return discord.refused.some(({ path, code }) => code === 50083 && path.endsWith(`/messages/${id}`));
}

/** A board that the game still knows of, and that has nothing on it, stays while a form of its round may come. */
function isStub(stored: StoredGame, message: MessageSnapshot) {
  const { stage } = stored.game;
  const { game, shown } = snapshotOf(stored);
  const round = 'round' in stage ? stage.round : 'result' in stage ? stage.result?.round : undefined;
  const mayCome =
    ['writing', 'grace', 'typing'].includes(stage.phase) || round?.sheets.some(({ formOpen }) => formOpen);
  const board = shown.boards.find(({ messageId }) => messageId === message.id);
  return !!mayCome && board?.formRound === round?.number && shows(message, movedOnScreen(game));
}

/** In a group, only the token that posted a board and those of presses on it can change it. */
function isOutOfReach(stage: Stage, { id }: MessageSnapshot, at = stage.clock.now()) {
  const presses = [...stage.ledger.visits.values()].filter(
    ({ packet, isPublic, disturbed }) => packet.message?.id === id && isPublic && !disturbed,
  );
  const isAlive = (visit?: Visit) => !!visit && visit.sentAt <= at && at - visit.sentAt < TOKEN_LIFE_MS;
  const isOut = !!stage.group && ![stage.posts.of(id)?.poster, ...presses].some(isAlive);
  if (isOut) stage.observer.coverage.count('limit:outOfReach');
  return isOut;
}

/**
 * A board stays if no token reached it, or if a fault kept its id from the database and no nonce could bring the id
 * back: a token takes none, and Discord forgets one after some minutes.
 */
function mayBeLeftOver(stage: Stage, message: MessageSnapshot) {
  const { posts } = stage;
  const post = posts.of(message.id) as Post;
  const double = posts.after(post).find(({ body }) => body === post.body);
  if (isOutOfReach(stage, message, double?.at)) return true;
  const isBeyondRecall =
    [post, ...posts.after(post)].some(({ poster }) => poster) ||
    posts.lateRepeatsOf(post).some(({ messageId }) => messageId);
  return isBeyondRecall && posts.excuse(post);
}

/** Discord had forgotten its nonce when the bot could next ask for its id. */
function isDmBeyondRecall({ posts }: Stage, { id }: MessageSnapshot) {
  const post = posts.of(id);
  return !!post && posts.lateRepeatsOf(post).length > 0;
}

function auditDms({ people, stage }: Scene, snapshot: Snapshot) {
  const { game, shown } = snapshot;
  const due = dueDm(game);
  for (const person of people) {
    // An ephemeral answer, as to a slow press, is a panel like any other, which the bot cannot reach later.
    const open = person.dms
      .filter((dm) => !isDmBeyondRecall(stage, dm))
      .filter(
        ({ buttons, ephemeral }) =>
          !ephemeral && buttons.some(({ customId }) => customId?.startsWith(`do=rule&game=${game.id}`)),
      );
    const isDue = due?.userId === person.id && shown.dm?.sent !== null;
    ensure(open.length <= (isDue ? 1 : 0), 'converged', () => `a DM still asks for rulings:\n${open[0]}`);
    if (!isDue) continue;
    ensure(person.dms.length > 0, 'converged', () => 'the initiator has no DM');
    // The initiator may have turned it into another screen, such as the late sheets.
    if (open[0]) ensure(shows(open[0], drawDm(snapshot, due)), 'converged', () => `an old DM:\n${open[0]}`);
  }
}

/**
 * An earlier round's record is not redrawn when a player joins, leaves or is kicked, so its words and its teams'
 * sizes may differ, and after a kick its places, but not its points.
 */
function shows(message: MessageSnapshot, { container }: { container: unknown }, recordOf?: Game) {
  const gist = (value: unknown) => {
    const all = JSON.stringify(value, ['components', 'content', 'custom_id']);
    if (!recordOf) return all;
    const facts = (text: string) => [...(text.replace(TEAM_SIZE, '').match(/do=[^"]+|\w*\d\w*/g) ?? [])];
    return (recordOf.kicks.length > 0 ? facts(all.replace(PLACE, ' ')).sort() : facts(all)).join();
  };
  return gist(message.components[0]) === gist(container);
}

/** For the end: the stored scores, the answers and the refused requests. */
export async function auditBooks(stage: Stage) {
  const { ledger, discord, line, group } = stage;
  auditPings(stage);
  for (const referee of ledger.referees.values()) {
    for (let round = 1; round <= referee.game.scoredRounds; round += 1)
      referee.checkRound(round, (await readRecord(line.db, referee.game.id, round))?.entries ?? []);
  }
  ledger.checkWritersTold();
  for (const [id, { disturbed, packet }] of ledger.visits) {
    const answers = discord.callbacks.get(id)?.accepted;
    const seconds = discord.refused.filter(({ path, code }) => code === 40060 && path.includes(`/${id}/`));
    const what = () => `${id} got ${(answers ?? 0) + seconds.length} answers: ${JSON.stringify(packet.data)}`;
    ensure(disturbed || (answers === 1 && seconds.length === 0), 'one answer', what);
  }
  for (const { code = 0, route, reason } of discord.refused)
    ensure(
      (group ? EXCUSED_IN_GROUPS : EXCUSED).includes(code),
      'limits',
      () => `${route}: ${code} ${reason}`,
    );
}
