import { Allowance } from '../../app/allowance.ts';
import type { Clock } from '../../app/clock.ts';

const KIB = 1024;
const MINUTE_MS = 60_000;

/** What the server takes in. The limits for one address are made for a room of 300 on one Wi-Fi. */
export const DOOR = {
  /** A browser loads a page over six connections. */
  connections: { perAddress: 2000, inAll: 6000 },
  /** A browser that sends requests without waiting for the answers sends only a few. */
  unansweredRequests: 32,
  shutOutMs: 10_000,
  requestMs: 10_000,
  requestsPerAddress: { uses: 15_000, ms: MINUTE_MS },

  sockets: { perAddress: 700, inAll: 2000, perBrowserAndGame: 5 },
  socketsOpenedPerAddress: { uses: 1000, ms: MINUTE_MS },
  helloMs: 10_000,
  /** This is less than the minute after which proxies end a silent connection. */
  pingEveryMs: 25_000,
  /** Browsers whose link is waiting to be looked up in the database. */
  waitingArrivals: 500,

  /** A whole sheet of the longest entries, with what each field held before, fits into this. */
  messageBytes: 8 * KIB,
  messagesPerSocket: { uses: 100, ms: 5000 },
  bytesPerSocket: { uses: 128 * KIB, ms: 5000 },
  messagesPerAddress: { uses: 10_000, ms: 5000 },
  unansweredMessages: 100,
  /** What may wait in the bot's memory for a browser that does not read. */
  unreadBytes: 128 * KIB,

  joinsPerBrowser: { uses: 10, ms: MINUTE_MS },
  joinsPerAddress: { uses: 600, ms: 10 * MINUTE_MS },
} as const;

/** Allows so many uses at once, which come back evenly over the period. */
export function allowanceOf(clock: Clock, { uses, ms }: { uses: number; ms: number }): Allowance {
  return new Allowance(clock, uses, ms);
}
