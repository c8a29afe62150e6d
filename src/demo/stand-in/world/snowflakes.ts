const DISCORD_EPOCH = 1_420_070_400_000;
/** Keeps ids at 17 digits or more, as clients expect, even on a fake clock that starts at zero. */
const EARLIEST_MS = 30_000_000_000;
/** Divisible by every shard count up to 10, so the first server is on shard 0. */
const SHARD_CYCLE = 2520;
const GUILD_WORKER = 31n << 17n;

export class Snowflakes {
  readonly #now: () => number;
  #last = 0n;
  #guildMs: number;

  constructor(now: () => number) {
    this.#now = now;
    this.#guildMs = Math.floor(this.#elapsed() / SHARD_CYCLE) * SHARD_CYCLE;
  }

  next(): string {
    const fromClock = BigInt(this.#elapsed()) << 22n;
    this.#last = fromClock > this.#last ? fromClock : this.#last + 1n;
    return String(this.#last);
  }

  /** Server ids are dated one millisecond apart, so that each new server is on the next shard. */
  nextGuild(): string {
    return String((BigInt(this.#guildMs++) << 22n) | GUILD_WORKER);
  }

  #elapsed(): number {
    return Math.max(Math.floor(this.#now()) - DISCORD_EPOCH, EARLIEST_MS);
  }
}

export function shardOf(guildId: string | undefined, shardCount: number): number {
  return guildId === undefined ? 0 : Number((BigInt(guildId) >> 22n) % BigInt(shardCount));
}
