/** Seeded, so that two runs differ only where the lists or the rules do. */
export class Chance {
  #state = 1;

  /** A whole number from 0 up to the limit, by Park and Miller's generator. */
  below(limit: number): number {
    this.#state = (this.#state * 48_271) % 0x7fff_ffff;
    return this.#state % limit;
  }

  pick(items: string | readonly string[]): string {
    return items[this.below(items.length)] ?? '';
  }

  sample<Item>(items: readonly Item[], most = items.length): Item[] {
    const left = [...items];
    return Array.from({ length: Math.min(most, left.length) }).flatMap(() =>
      left.splice(this.below(left.length), 1),
    );
  }
}
