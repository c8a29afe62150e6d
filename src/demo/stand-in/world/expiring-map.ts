interface Entry<T> {
  readonly value: T;
  readonly expiresAt: number;
}

/**
 * A map whose entries expire. It drops a whole generation of entries at a time, so that no call has to scan
 * them.
 */
export class ExpiringMap<T> {
  readonly #now: () => number;
  readonly #lifetimeMs: number;
  #young = new Map<string, Entry<T>>();
  #old = new Map<string, Entry<T>>();
  #swappedAt: number;

  constructor(now: () => number, lifetimeMs: number) {
    this.#now = now;
    this.#lifetimeMs = lifetimeMs;
    this.#swappedAt = now();
  }

  get(key: string): T | undefined {
    const entry = this.#young.get(key) ?? this.#old.get(key);
    return entry && this.#now() < entry.expiresAt ? entry.value : undefined;
  }

  set(key: string, value: T): void {
    const now = this.#now();
    if (now - this.#swappedAt >= this.#lifetimeMs) {
      this.#old = this.#young;
      this.#young = new Map();
      this.#swappedAt = now;
    }
    this.#young.set(key, { value, expiresAt: now + this.#lifetimeMs });
  }
}
