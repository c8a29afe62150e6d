import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { Logger } from 'pino';
import { z } from 'zod';
import { errorCode, StartFailure } from '../../app/failure.ts';
import { loadPage } from '../../http/files.ts';
import { HttpRefusal, SECURITY_HEADERS } from '../../http/guard.ts';
import { closeServer, type Reply, refusalReply } from '../../http/server.ts';
import type { StandIn } from '../stand-in/index.ts';
import { checkSource } from './http/guard.ts';
import { serveLive } from './http/live.ts';
import { route, type Site } from './http/routes.ts';
import type { Mailbox } from './mailbox.ts';
import { Room, type SeatLanguages } from './room.ts';
import type { MovableTime } from './time.ts';

const LOOPBACK = '127.0.0.1';

export interface PlaygroundOptions {
  discord: StandIn;
  /** Gives every seat a Mail tab. */
  mailbox?: Mailbox;
  /** What a newcomer should try first, in Markdown. It is all that the page knows of the bot. */
  hint: string;
  languages: SeatLanguages;
  /** By default, any free one. */
  port?: number | undefined;
  time: MovableTime;
  log: Logger;
}

export interface Playground {
  url: string;
  room: Room;
  close(): Promise<void>;
}

/** Serves a chat client for whatever bot is connected to `discord`. */
export async function startPlayground(options: PlaygroundOptions): Promise<Playground> {
  const { discord, mailbox, hint, languages, port = 0, time, log } = options;
  const site: Site = {
    page: await loadPage('demo/playground/page'),
    room: new Room(discord, languages, mailbox),
    hint,
    time,
  };
  const http = createServer(async (request, response) => {
    const { status = 200, headers, body } = await answer(site, request, log);
    response.writeHead(status, { ...SECURITY_HEADERS, ...headers }).end(body);
  });
  const url = await listen(http, port);
  const stopLive = serveLive(http, site);
  return {
    url,
    room: site.room,
    async close() {
      stopLive();
      await closeServer(http);
    },
  };
}

async function answer(site: Site, request: IncomingMessage, log: Logger): Promise<Reply> {
  try {
    checkSource(request);
    return await route(site, request);
  } catch (err) {
    if (err instanceof HttpRefusal) return refusalReply(err);
    log.error({ err }, 'the playground could not answer');
    return refusalReply({ status: 500, message: 'The playground failed. Its log has the details.' });
  }
}

async function listen(http: Server, port: number): Promise<string> {
  try {
    await once(http.listen(port, LOOPBACK), 'listening');
  } catch (cause) {
    throw new StartFailure(
      `The playground cannot use port ${port} (${errorCode(cause)}). Choose another, or none to get a free one.`,
      { restartMayHelp: false, cause },
    );
  }
  return `http://${LOOPBACK}:${z.object({ port: z.int() }).parse(http.address()).port}/`;
}
