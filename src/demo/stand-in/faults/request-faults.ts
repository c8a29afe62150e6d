import type { RoutedRequest } from '../rest/router.ts';

/** With `after`, the request takes effect first, and the fault applies only to its answer. */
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
  /** Selects the requests that fail. By default, all do. */
  readonly when?: (request: RoutedRequest) => boolean;
  /** How many requests fail. The default is one, and `Infinity` is allowed. */
  readonly times?: number;
};

export interface AddedFault {
  /** How many requests the fault has been applied to. */
  readonly hits: number;
  /** Lets the requests that this fault is delaying go on. */
  release(): void;
  /** Releases the delayed requests and ends the fault. */
  remove(): void;
}

/**
 * Thrown for a request that gets no answer. It has undici's error code, for which discord.js does not retry.
 */
export class AnswerLost extends Error {
  readonly code = 'UND_ERR_SOCKET';

  constructor() {
    super('other side closed');
  }
}

export class RequestFaults {
  readonly #rules = new Map<FaultRule, { hits: number }>();
  /** For each delayed request, the function that releases it and the fault that delays it. */
  readonly #held = new Map<() => void, Fault>();
  readonly #changed: () => void;
  /** Chooses a fault, or none, for each request that no added rule matches. */
  decide: ((request: RoutedRequest) => Fault | undefined) | undefined;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** How many requests are being held. */
  get held(): number {
    return this.#held.size;
  }

  add(given: FaultRule): AddedFault {
    // The rule is copied, so that the same object can be added twice.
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

  /** Returns the fault for this request, if any, and counts that against the rule's `times`. */
  takeFault(request: RoutedRequest): Fault | undefined {
    for (const [rule, count] of this.#rules) {
      if (rule.when && !rule.when(request)) continue;
      if (++count.hits >= (rule.times ?? 1)) this.#rules.delete(rule);
      return rule;
    }
    return this.decide?.(request);
  }

  /** Waits for the fault's `ms`, or until the request is released. */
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
