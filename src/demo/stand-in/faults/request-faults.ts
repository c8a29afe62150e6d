import type { RoutedRequest } from '../rest/router.ts';

/** With `after`, the request takes effect first and only its answer suffers. */
export type Fault =
  | { readonly kind: 'rateLimit'; readonly global?: boolean /** In seconds. */; readonly retryAfter?: number }
  | { readonly kind: 'serverError'; readonly status?: 500 | 502 | 503 | 504; readonly after?: boolean }
  | {
      readonly kind: 'slow' /** Real time. Without it, until released. */;
      readonly ms?: number;
      readonly after?: boolean;
    }
  | { readonly kind: 'ban' /** In seconds. */; readonly retryAfter: number }
  | { readonly kind: 'lost' };

export type FaultRule = Fault & {
  /** Every request, if left out. */
  readonly when?: (request: RoutedRequest) => boolean;
  /** Once, if left out. May be `Infinity`. */
  readonly times?: number;
};

export interface AddedFault {
  /** How many requests it has struck. */
  readonly hits: number;
  /** Lets go of the requests that it holds. */
  release(): void;
  /** Releases, and strikes no more. */
  remove(): void;
}

/** What a request without an answer ends in. The code is undici's, which discord.js does not retry. */
export class AnswerLost extends Error {
  readonly code = 'UND_ERR_SOCKET';

  constructor() {
    super('other side closed');
  }
}

export class RequestFaults {
  readonly #rules = new Map<FaultRule, { hits: number }>();
  /** From how to release a request to the fault that holds it. */
  readonly #held = new Map<() => void, Fault>();
  readonly #changed: () => void;
  /** Asked about every request that no added fault strikes. */
  decide: ((request: RoutedRequest) => Fault | undefined) | undefined;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** How many requests are being held. */
  get held(): number {
    return this.#held.size;
  }

  add(given: FaultRule): AddedFault {
    // A copy, so that one rule can be added twice.
    const rule = { ...given };
    const added = {
      hits: 0,
      release: (): void => this.#releaseWhere((fault) => fault === rule),
      remove: (): void => {
        this.#rules.delete(rule);
        added.release();
      },
    };
    if ((rule.times ?? 1) > 0) this.#rules.set(rule, added);
    return added;
  }

  release(): void {
    this.#releaseWhere(() => true);
  }

  /** Ends every fault, `decide` included. */
  clear(): void {
    this.#rules.clear();
    this.decide = undefined;
    this.release();
  }

  /** For the stand-in: the fault that strikes this request, which is used up by asking. */
  draw(request: RoutedRequest): Fault | undefined {
    for (const [rule, count] of this.#rules) {
      if (rule.when && !rule.when(request)) continue;
      if (++count.hits >= (rule.times ?? 1)) this.#rules.delete(rule);
      return rule;
    }
    return this.decide?.(request);
  }

  /** For the stand-in: waits as long as the fault says. */
  hold(fault: Extract<Fault, { kind: 'slow' }>): Promise<void> {
    return new Promise((resolve) => {
      const release = (): void => {
        clearTimeout(timer);
        this.#held.delete(release);
        resolve();
      };
      const timer = fault.ms === undefined ? undefined : setTimeout(release, fault.ms);
      this.#held.set(release, fault);
      this.#changed();
    });
  }

  #releaseWhere(test: (fault: Fault) => boolean): void {
    for (const [release, fault] of this.#held) if (test(fault)) release();
  }
}
