import type { RoutedRequest } from '../../src/demo/stand-in/index.ts';
import { type Figure, figure } from './report.ts';
import { rateLimited, type Session } from './session.ts';

export type Seen = Pick<RoutedRequest, 'method' | 'route' | 'countsAgainstGlobalLimit'> & { at: number };

/** Returns a list that grows with each of the bot's requests from now on. */
export function watchRequests({ discord: { faults } }: Session): Seen[] {
  const seen: Seen[] = [];
  const count = faults.decide;
  faults.decide = (request) => {
    const { method, route, countsAgainstGlobalLimit } = request;
    seen.push({ method, route, countsAgainstGlobalLimit, at: performance.now() });
    return count?.(request);
  };
  return seen;
}

/** The most requests in any stretch of that length. */
export function peakOf(requests: readonly Seen[], seconds: number): number {
  let [first, most] = [0, 0];
  for (const [index, { at }] of requests.entries()) {
    while (requests[first].at <= at - seconds * 1000) first += 1;
    most = Math.max(most, index - first + 1);
  }
  return most;
}

export function limitFigures({ discord }: Session, requests: readonly Seen[]): Figure[] {
  const global = requests.filter(({ countsAgainstGlobalLimit }) => countsAgainstGlobalLimit);
  return [
    figure(`requests that got a 429, of ${requests.length}`, rateLimited(discord), '', { atMost: 0 }),
    figure(`most in a second under the global limit, of ${global.length}`, peakOf(global, 1), '', {
      atMost: 50,
    }),
  ];
}
