import type { Socket } from 'node:net';
import type { Writable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { isNull } from 'drizzle-orm';
import { z } from 'zod';
import { type Clock, systemClock } from '../runtime/clock.ts';
import type { Logger } from '../runtime/log.ts';
import { connectToHolder, type Database, FolderInUse } from '../store/database.ts';
import { games } from '../store/schema.ts';
import { dump } from './dump.ts';

// Only one process can open the embedded database, so others ask that one, through the socket that is the
// folder's lock. A request is a word and a line break. The answer ends with the connection.

const MAX_REQUEST_LENGTH = 32;
const STATUS_SILENCE_MS = 10_000;
/** A backup may have to wait for another one. */
const BACKUP_SILENCE_MS = 300_000;

const status = z.object({ pid: z.int(), games: z.int(), liveGames: z.int() });
export type HolderStatus = z.infer<typeof status>;

/** The `onConnection` for `openDatabase`. */
export function serveHolder(
  log: Logger,
  clock: Clock = systemClock,
): (socket: Socket, database: Promise<Database>) => void {
  async function answer(request: string, socket: Socket, database: Database): Promise<void> {
    if (request === 'backup') await dump(database, socket, { now: clock.now() });
    else if (request === 'status') socket.end(JSON.stringify(await statusOf(database)));
    else socket.destroy();
  }

  return (socket, opening) => {
    let request = '';
    socket.setTimeout(BACKUP_SILENCE_MS, () => socket.destroy());
    socket.on('data', function listen(bytes: Buffer) {
      request += bytes.toString();
      if (!request.includes('\n') && request.length <= MAX_REQUEST_LENGTH) return;
      socket.off('data', listen);
      opening
        .then((database) => answer(request.trim(), socket, database))
        .catch((err: unknown) => {
          log.warn({ err }, 'a request from another slf-bot broke off');
          socket.destroy();
        });
    });
  };
}

async function statusOf({ db }: Database): Promise<HolderStatus> {
  return {
    pid: process.pid,
    games: await db.$count(games),
    liveGames: await db.$count(games, isNull(games.finishedAt)),
  };
}

/** Nothing if no process holds the folder. Throws FolderInUse if one does and gives no answer. */
export async function holderStatus(folder: string): Promise<HolderStatus | undefined> {
  const socket = await ask(folder, 'status', STATUS_SILENCE_MS);
  if (!socket) return undefined;
  const answer = status.safeParse(await json(socket).catch(() => undefined));
  if (!answer.success) throw new FolderInUse(folder);
  return answer.data;
}

/** False if no process holds the folder. What arrives may be cut off, so it has to be read back. */
export async function backupFromHolder(folder: string, output: Writable): Promise<boolean> {
  const socket = await ask(folder, 'backup', BACKUP_SILENCE_MS);
  if (!socket) return false;
  await pipeline(untilLost(socket), output);
  if (socket.bytesRead === 0) throw new FolderInUse(folder);
  return true;
}

async function* untilLost(socket: Socket): AsyncIterable<unknown> {
  try {
    for await (const bytes of socket) yield bytes;
  } catch {
    // The missing trailer tells.
  }
}

async function ask(folder: string, request: string, silenceMs: number): Promise<Socket | undefined> {
  const socket = await connectToHolder(folder);
  socket?.setTimeout(silenceMs, () => socket.destroy()).write(`${request}\n`);
  return socket;
}
