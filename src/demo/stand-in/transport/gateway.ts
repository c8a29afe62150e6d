import type { Server } from 'node:http';
import {
  GatewayCloseCodes as Close,
  GatewayIntentBits as Intent,
  GatewayOpcodes as Op,
} from 'discord-api-types/v10';
import { type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import { RESUME_WINDOW_MS } from '../rules/timing.ts';
import type { GatewayEvent } from '../world/model.ts';
import { guildPayload, userPayload } from '../world/payloads.ts';
import type { World } from '../world/world.ts';
import { Session } from './session.ts';

const HEARTBEAT_MS = 41_250;
const GUILDS_PER_SHARD = 2500;
const PRIVILEGED = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;

const identify = z.object({
  token: z.string(),
  intents: z.int().min(0),
  shard: z.tuple([z.int(), z.int()]).default([0, 1]),
});
const resume = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });
const frame = z.discriminatedUnion('op', [
  z.object({ op: z.literal(Op.Heartbeat), d: z.int().nullable() }),
  z.object({ op: z.literal(Op.Identify), d: identify }),
  z.object({ op: z.literal(Op.Resume), d: resume }),
  z.object({ op: z.literal(Op.PresenceUpdate) }),
]);

export class Gateway {
  readonly #world: World;
  readonly #access: { readonly token: string; readonly url: string };
  readonly #sockets: WebSocketServer;
  readonly #sessions = new Map<string, Session>();
  /** For each open socket, who waits for its pongs, which come in the order of the pings. */
  readonly #pingers = new Map<WebSocket, (() => void)[]>();

  constructor(world: World, server: Server, access: { token: string; url: string }) {
    this.#world = world;
    this.#access = access;
    this.#sockets = new WebSocketServer({ server, maxPayload: 4096 });
    this.#sockets.on('connection', (socket) => this.#greet(socket));
    world.events.on('dispatch', (event) => this.#deliver(event));
  }

  get connectedShards(): number[] {
    return [...this.#sessions.values()]
      .flatMap(({ socket, shard }) => (socket ? shard[0] : []))
      .sort((a, b) => a - b);
  }

  close(): void {
    for (const socket of this.#sockets.clients) socket.terminate();
    this.#sockets.close();
  }

  async ping(): Promise<void> {
    const pongs = [...this.#pingers].map(([socket, pingers]) => {
      socket.ping();
      return new Promise<void>((resolve) => pingers.push(resolve));
    });
    await Promise.all(pongs);
  }

  /**
   * Without a close code, the socket is simply cut. A session that is disconnected just now can no longer be
   * resumed.
   */
  disconnect({
    code,
    resumable,
    shard,
  }: {
    code?: number;
    resumable: boolean;
    shard: number | undefined;
  }): void {
    for (const session of this.#sessions.values()) {
      if (shard !== undefined && session.shard[0] !== shard) continue;
      const { socket } = session;
      if (!resumable) this.#sessions.delete(session.id);
      if (!socket) continue;
      if (code === undefined) socket.terminate();
      else socket.close(code, Close[code]);
      session.socket = undefined;
      session.disconnectedAt = this.#world.now();
    }
    this.#world.changed();
  }

  #deliver(event: GatewayEvent): void {
    for (const session of this.#sessions.values()) {
      if (this.#hasLapsed(session)) this.#sessions.delete(session.id);
      else session.offer(event);
    }
  }

  #hasLapsed({ socket, disconnectedAt }: Session): boolean {
    return !socket && this.#world.now() - disconnectedAt > RESUME_WINDOW_MS;
  }

  #sessionOn(socket: WebSocket): Session | undefined {
    return [...this.#sessions.values()].find((session) => session.socket === socket);
  }

  #greet(socket: WebSocket): void {
    const pingers: (() => void)[] = [];
    this.#pingers.set(socket, pingers);
    socket.on('pong', () => pingers.shift()?.());
    socket.on('message', (raw) => {
      const closeCode = this.#receive(socket, String(raw));
      if (closeCode) socket.close(closeCode, Close[closeCode]);
      this.#world.changed();
    });
    socket.on('error', () => socket.terminate());
    socket.on('close', (code) => {
      this.#pingers.delete(socket);
      for (const resolve of pingers) resolve();
      const session = this.#sessionOn(socket);
      if (!session) return;
      session.socket = undefined;
      session.disconnectedAt = this.#world.now();
      if (code === 1000 || code === 1001) this.#sessions.delete(session.id);
      this.#world.changed();
    });
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: HEARTBEAT_MS } }));
  }

  /** Returns a close code if Discord would close the connection over this frame. */
  #receive(socket: WebSocket, raw: string): Close | undefined {
    const received = parseFrame(raw);
    const session = this.#sessionOn(socket);
    if (!received) return Close.DecodeError;
    if (received.op === Op.PresenceUpdate) return session ? undefined : Close.NotAuthenticated;
    if (received.op === Op.Heartbeat) {
      session?.confirm(received.d ?? 0);
      socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
      return undefined;
    }
    if (session) return Close.AlreadyAuthenticated;
    if (received.d.token.replace(/^Bot /, '') !== this.#access.token) return Close.AuthenticationFailed;
    if (this.#world.logins.tokenWasReset) return Close.AuthenticationFailed;
    if (received.op === Op.Identify) return this.#identify(socket, received.d);
    this.#world.logins.resumes++;
    const earlier = this.#sessions.get(received.d.session_id);
    if (earlier && !this.#hasLapsed(earlier)) earlier.resume(socket, received.d.seq);
    else socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
    return undefined;
  }

  #identify(socket: WebSocket, { intents, shard }: z.infer<typeof identify>): Close | undefined {
    this.#world.logins.countIdentify();
    if (this.#world.logins.tokenWasReset) {
      this.disconnect({ code: Close.AuthenticationFailed, resumable: false, shard: undefined });
      return Close.AuthenticationFailed;
    }
    if (shard[0] < 0 || shard[0] >= shard[1]) return Close.InvalidShard;
    if (intents & PRIVILEGED) return Close.DisallowedIntents;
    const world = this.#world;
    const session = new Session(`session-${world.ids.next()}`, shard, intents);
    const guilds = [...world.guilds.values()].filter(({ id }) => session.serves(id));
    if (guilds.length > GUILDS_PER_SHARD) return Close.ShardingRequired;
    session.socket = socket;
    this.#sessions.set(session.id, session);
    session.send('READY', {
      v: 10,
      user: userPayload(world.bot),
      application: { id: world.bot.id, flags: 0 },
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.#access.url,
      shard,
    });
    if (intents & Intent.Guilds) {
      for (const guild of guilds) {
        if (!guild.unavailable) session.send('GUILD_CREATE', guildPayload(world, guild));
      }
    }
    return undefined;
  }
}

function parseFrame(raw: string): z.infer<typeof frame> | undefined {
  try {
    return frame.parse(JSON.parse(raw));
  } catch {
    return undefined;
  }
}
