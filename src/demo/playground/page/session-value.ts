/** A value that survives a reload of this browser tab. */
export class SessionValue<Value> {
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
