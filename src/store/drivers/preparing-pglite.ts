import { parse, protocol, type QueryOptions, type Results } from '@electric-sql/pglite';
import { FREQUENT } from '../connection.ts';
import { YieldingPGlite } from './yielding-pglite.ts';

const { serialize } = protocol;

/**
 * Keeps the plans of the frequent statements. PGlite has no option for that, and planning them anew each time
 * would take a third of the bot's processor time.
 */
export class PreparingPGlite extends YieldingPGlite {
  /** By a statement's text. */
  readonly #names = new Map<string, string>();

  override query<Row>(text: string, params?: unknown[], options?: QueryOptions): Promise<Results<Row>>;
  override async query(text: string, params: unknown[] = [], options?: QueryOptions): Promise<unknown> {
    if (!text.startsWith(FREQUENT)) return super.query(text, params, options);
    await this._checkReady();
    // This is the lock that `query` takes, to stay out of other callers' transactions.
    return this._runExclusiveTransaction(async () => {
      const statement = await this.#nameOf(text);
      const values = params.map((value) => (value === null ? null : String(value)));
      const answer = await this.#send(
        serialize.bind({ statement, values }),
        serialize.describe({ type: 'P' }),
        serialize.execute(),
      );
      return parse.parseResults(answer, this.parsers, options)[0];
    });
  }

  async #nameOf(text: string): Promise<string> {
    const name = this.#names.get(text) ?? `frequent_${this.#names.size}`;
    if (!this.#names.has(text)) await this.#send(serialize.parse({ name, text }));
    this.#names.set(text, name);
    return name;
  }

  #send(...messages: Uint8Array[]): ReturnType<YieldingPGlite['execProtocolStream']> {
    return this.execProtocolStream(Buffer.concat([...messages, serialize.sync()]));
  }
}
