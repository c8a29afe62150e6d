import { type Client, Events } from 'discord.js';
import { sql } from 'drizzle-orm';
import type { Clock } from '../../app/clock.ts';
import { doneWithin } from '../../app/within.ts';
import type { Subject } from './subject.ts';

export const DATABASE_PATIENCE_MS = 2_000;
/** One sweep that hangs is replaced after ten seconds. */
const SWEEP_PATIENCE_MS = 15_000;

/** Each is "ok", or says what is wrong. */
export interface Checks {
  gateway: string;
  database: string;
  sweep: string;
}

export class Health {
  readonly #subject: Subject;
  readonly #clock: Clock;
  readonly #connected: ReadonlySet<number>;
  #sweptAt: number | undefined;
  /** Shared, so that probes do not pile up behind a database that is slow already. */
  #ping: Promise<unknown> | undefined;

  constructor(subject: Subject, clock: Clock) {
    this.#subject = subject;
    this.#clock = clock;
    this.#connected = connectedShards(subject.client);
  }

  noteSweep(): void {
    this.#sweptAt = this.#clock.now();
  }

  async check(): Promise<Checks> {
    const database = await this.#database();
    return { gateway: this.#gateway(), database, sweep: this.#sweep() };
  }

  #gateway(): string {
    const shards = [...this.#subject.client.ws.shards.keys()];
    if (shards.length === 0) return 'not logged in yet';
    const down = shards.filter((id) => !this.#connected.has(id));
    return down.length === 0 ? 'ok' : `no connection for shard ${down.join(', ')}`;
  }

  async #database(): Promise<string> {
    this.#ping ??= this.#subject.db.execute(sql`select 1`).finally(() => {
      this.#ping = undefined;
    });
    const answered = await doneWithin(this.#clock, DATABASE_PATIENCE_MS, this.#ping).catch(() => false);
    return answered ? 'ok' : 'no answer';
  }

  #sweep(): string {
    if (this.#sweptAt === undefined) return 'none yet';
    const age = this.#clock.now() - this.#sweptAt;
    return age <= SWEEP_PATIENCE_MS ? 'ok' : `none for ${Math.floor(age / 1000)} s`;
  }
}

/** `client.isReady()` stays true once it has been, whatever becomes of the connections. */
function connectedShards(client: Client): ReadonlySet<number> {
  const connected = new Set<number>();
  client
    .on(Events.ShardReady, (id) => connected.add(id))
    .on(Events.ShardResume, (id) => connected.add(id))
    .on(Events.ShardReconnecting, (id) => connected.delete(id))
    .on(Events.ShardDisconnect, (_, id) => connected.delete(id));
  return connected;
}
