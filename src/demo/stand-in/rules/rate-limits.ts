import { createHash } from 'node:crypto';
import { ExpiringMap } from '../world/expiring-map.ts';
import { Refusal } from './refusal.ts';

export type HeaderFields = Readonly<Record<string, string>>;

export interface Target {
  readonly method: string;
  /** The path's template, such as `/channels/{channel_id}/messages`. */
  readonly route: string;
  readonly params: Readonly<Record<string, string>>;
  readonly countsAgainstGlobalLimit: boolean;
}

const GLOBAL = { limit: 50, windowMs: 1000 };
const PER_CHANNEL = { limit: 5, windowMs: 5000 };

interface Window {
  used: number;
  readonly endsAt: number;
}

interface Wait {
  readonly now: number;
  readonly seconds: number;
}

export class RateLimited extends Refusal {
  override readonly headers: HeaderFields;
  override readonly body: Record<string, unknown>;

  /** Without a route, it is the global limit. Discord rounds the `Retry-After` header up. */
  constructor(route: Target | undefined, wait: Wait, retryAfterHeader: number = Math.ceil(wait.seconds)) {
    super('rateLimited');
    this.body = { message: this.message, retry_after: wait.seconds, global: !route };
    this.headers = {
      'retry-after': String(retryAfterHeader),
      'x-ratelimit-scope': route ? 'user' : 'global',
      ...(route ? bucketHeaders(route, 0, wait) : { 'x-ratelimit-global': 'true' }),
    };
  }
}

/** Counts requests in fixed windows of time, each of which starts with its first request. */
export class RateLimits {
  readonly #now: () => number;
  readonly #buckets: ExpiringMap<Window>;
  #global: Window | undefined;

  constructor(now: () => number) {
    this.#now = now;
    this.#buckets = new ExpiringMap(now, PER_CHANNEL.windowMs);
  }

  /** Counts a request and returns its answer's headers. Throws `RateLimited`. */
  admit(target: Target): HeaderFields {
    if (!target.countsAgainstGlobalLimit) return {};
    const now = this.#now();
    if (!this.#global || now >= this.#global.endsAt)
      this.#global = { used: 0, endsAt: now + GLOBAL.windowMs };
    if (++this.#global.used > GLOBAL.limit) throw new RateLimited(undefined, waitFor(this.#global, now));
    if (target.method === 'GET' || !target.route.startsWith('/channels/{channel_id}/messages')) return {};

    const key = `${target.method} ${target.params.channel_id}`;
    const window = this.#buckets.get(key) ?? { used: 0, endsAt: now + PER_CHANNEL.windowMs };
    if (window.used === 0) this.#buckets.set(key, window);
    if (++window.used > PER_CHANNEL.limit) throw new RateLimited(target, waitFor(window, now));
    return bucketHeaders(target, PER_CHANNEL.limit - window.used, waitFor(window, now));
  }
}

function waitFor({ endsAt }: Window, now: number): Wait {
  return { now, seconds: Math.max(Math.ceil(endsAt - now), 0) / 1000 };
}

function bucketHeaders({ method, route }: Target, remaining: number, { now, seconds }: Wait): HeaderFields {
  return {
    'x-ratelimit-limit': String(PER_CHANNEL.limit),
    'x-ratelimit-remaining': String(remaining),
    'x-ratelimit-reset': (now / 1000 + seconds).toFixed(3),
    'x-ratelimit-reset-after': seconds.toFixed(3),
    // As on Discord, the hash names the route and leaves the channel out.
    'x-ratelimit-bucket': createHash('sha256').update(`${method} ${route}`).digest('hex').slice(0, 32),
  };
}
