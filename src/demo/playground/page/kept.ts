/** A value that outlasts a reload, in this browser tab alone. */
export class Kept<Value> {
  readonly #key: string;

  constructor(key: string) {
    this.#key = key;
  }

  get(): Value | undefined {
    return JSON.parse(sessionStorage.getItem(this.#key) ?? 'null') ?? undefined;
  }

  set(value: Value | undefined): void {
    sessionStorage.setItem(this.#key, JSON.stringify(value ?? null));
  }
}
