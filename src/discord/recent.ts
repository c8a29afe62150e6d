/** Remembers at least the last `size` ids, and at most twice as many. */
export class Recent {
  readonly #size: number;
  #newer = new Set<string>();
  #older = new Set<string>();

  constructor(size: number) {
    this.#size = size;
  }

  has(id: string): boolean {
    return this.#newer.has(id) || this.#older.has(id);
  }

  add(id: string): void {
    if (this.#newer.size >= this.#size) [this.#older, this.#newer] = [this.#newer, new Set()];
    this.#newer.add(id);
  }
}
