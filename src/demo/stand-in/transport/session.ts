import type { WebSocket } from 'ws';
import type { GatewayEvent } from '../world/model.ts';
import { shardOf } from '../world/snowflakes.ts';

/** One identified shard. It outlives its socket, so that a client can resume it. */
export class Session {
  readonly id: string;
  readonly shard: readonly [id: number, count: number];
  readonly #intents: number;
  #sequence = 0;
  #unconfirmed: { sequence: number; frame: string }[] = [];
  socket: WebSocket | undefined;
  disconnectedAt = 0;

  constructor(id: string, shard: readonly [number, number], intents: number) {
    this.id = id;
    this.shard = shard;
    this.#intents = intents;
  }

  serves(guildId: string | undefined): boolean {
    return shardOf(guildId, this.shard[1]) === this.shard[0];
  }

  offer({ name, guildId, intent, data }: GatewayEvent): void {
    if ((this.#intents & intent) === intent && this.serves(guildId)) this.send(name, data());
  }

  send(name: string, data: unknown): void {
    const sequence = ++this.#sequence;
    const frame = JSON.stringify({ op: 0, t: name, s: sequence, d: data });
    this.#unconfirmed.push({ sequence, frame });
    this.socket?.send(frame);
  }

  /** Forgets the events that the client has confirmed, since a resume will not replay them. */
  confirm(seen: number): void {
    this.#unconfirmed = this.#unconfirmed.filter(({ sequence }) => sequence > seen);
  }

  resume(socket: WebSocket, seen: number): void {
    this.socket?.terminate();
    this.socket = socket;
    this.confirm(seen);
    for (const { frame } of this.#unconfirmed) socket.send(frame);
    this.send('RESUMED', {});
  }
}
