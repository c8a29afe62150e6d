import type { Clock } from '../../../app/clock.ts';

/** This is a little over Discord's second, since requests do not arrive as evenly as they leave. */
const WINDOW_MS = 1050;
/** discord.js waits a little longer than Discord asks. */
const PAUSE_MARGIN_MS = 100;
/** Above this share of the limit, requests count as scarce. */
const TIGHT_SHARE = 0.6;
/** Keeps edits of who is done well below a channel's own limit, so that a new phase never queues behind them. */
const EDIT_PAUSE_MS = 1000;
/** A crowd has news all the time, and at an edit a second would use up the channel's limit. */
const CROWD_PAUSE_MS = 2500;

/** Paces the requests that count against Discord's global limit, and says when they are getting scarce. */
export class Budget {
  readonly #clock: Clock;
  readonly #perSecond: number;
  /** When each request of the last second left, and when each one that is waiting will. */
  readonly #slots: number[] = [];
  /** When each channel last had an edit that could have waited, oldest first. */
  readonly #editedAt = new Map<string, number>();
  #pausedUntil = 0;

  constructor(clock: Clock, perSecond = Number.POSITIVE_INFINITY) {
    this.#clock = clock;
    this.#perSecond = perSecond;
  }

  get isTight(): boolean {
    return this.#isPaused() || this.#inUse() >= TIGHT_SHARE * this.#perSecond;
  }

  /** Resolves when a request may leave. First come, first served. */
  async spend(): Promise<void> {
    if (!Number.isFinite(this.#perSecond)) return;
    const pausedUntil = this.#pausedUntil;
    const wait = this.#takeSlot() - this.#clock.elapsed();
    if (wait > 0) await new Promise<void>((resolve) => this.#clock.after(wait, resolve));
    // A pause has cancelled the slot.
    if (pausedUntil !== this.#pausedUntil) await this.spend();
  }

  /**
   * For a request that Discord has refused under its global limit. discord.js holds all requests for that time.
   * If more were let go meanwhile, it would send them at once, and be refused again.
   */
  pause(ms: number): void {
    if (!Number.isFinite(this.#perSecond)) return;
    if (!this.#isPaused()) {
      this.#pausedUntil = this.#clock.elapsed() + ms + PAUSE_MARGIN_MS;
      this.#slots.length = 0;
    }
    // discord.js repeats the refused request by itself.
    this.#takeSlot();
  }

  /** Whether an edit that could wait should be made now. */
  allowsEdit(channelId: string, isCrowded: boolean): boolean {
    if (!Number.isFinite(this.#perSecond)) return true;
    const now = this.#clock.elapsed();
    for (const [channel, at] of this.#editedAt) {
      if (now - at < CROWD_PAUSE_MS) break;
      this.#editedAt.delete(channel);
    }
    const since = now - (this.#editedAt.get(channelId) ?? Number.NEGATIVE_INFINITY);
    if (this.isTight || since < (isCrowded ? CROWD_PAUSE_MS : EDIT_PAUSE_MS)) return false;
    this.#editedAt.delete(channelId);
    this.#editedAt.set(channelId, now);
    return true;
  }

  #isPaused(): boolean {
    return this.#clock.elapsed() < this.#pausedUntil;
  }

  /** Returns when the request may leave. */
  #takeSlot(): number {
    const freed = this.#slots[this.#inUse() - this.#perSecond];
    const at = Math.max(
      this.#clock.elapsed(),
      this.#pausedUntil,
      freed === undefined ? 0 : freed + WINDOW_MS,
    );
    this.#slots.push(at);
    return at;
  }

  #inUse(): number {
    const since = this.#clock.elapsed() - WINDOW_MS;
    while ((this.#slots[0] ?? Number.POSITIVE_INFINITY) <= since) this.#slots.shift();
    return this.#slots.length;
  }
}
