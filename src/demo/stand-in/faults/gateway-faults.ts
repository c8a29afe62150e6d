import type { Gateway } from '../transport/gateway.ts';
import type { SessionStartLimit } from '../world/logins.ts';
import type { GatewayEvent } from '../world/model.ts';
import type { World } from '../world/world.ts';

export type Delivery = 'once' | 'twice' | 'late' | 'twiceLate' | 'never';

/** Lets a test drop, delay or repeat gateway events, and cut the gateway's connections. */
export class GatewayFaults {
  readonly #world: World;
  readonly #gateway: () => Gateway | undefined;
  readonly #held: GatewayEvent[] = [];
  /** `late` holds an event until `release`; `twiceLate` delivers it and holds a copy. */
  delivery: Delivery = 'once';
  /** Overrules `delivery` for single events. */
  decide: ((event: GatewayEvent) => Delivery | undefined) | undefined;

  constructor(world: World, gateway: () => Gateway | undefined) {
    this.#world = world;
    this.#gateway = gateway;
    world.events.on('happened', (event) => this.#pass(event));
  }

  /** How many events are being held. */
  get held(): number {
    return this.#held.length;
  }

  get identifies(): number {
    return this.#world.logins.identifies;
  }

  get resumes(): number {
    return this.#world.logins.resumes;
  }

  get tokenWasReset(): boolean {
    return this.#world.logins.tokenWasReset;
  }

  get sessionStartLimit(): SessionStartLimit {
    return this.#world.logins.limit;
  }

  setSessionStartLimit(change: Partial<Pick<SessionStartLimit, 'remaining' | 'reset_after'>>): void {
    this.#world.logins.setLimit(change);
  }

  /** Delivers the held events, oldest first. */
  release(count: number = this.held): void {
    for (const event of this.#held.splice(0, count)) this.#deliver(event);
  }

  /** Delivers the held events, and from then on delivers each event once again. */
  clear(): void {
    this.delivery = 'once';
    this.decide = undefined;
    this.release();
  }

  /** Cuts connections without a close frame. */
  drop({ resumable = true, shard }: { resumable?: boolean; shard?: number } = {}): void {
    this.#listening().disconnect({ resumable, shard });
  }

  close(code: number, { shard }: { shard?: number } = {}): void {
    const resumable = [4000, 4001, 4002, 4005, 4008].includes(code) || (code > 1001 && code < 4000);
    this.#listening().disconnect({ code, resumable, shard });
  }

  /** Resolves when every connected client has answered a WebSocket ping, or has gone. */
  async ping(): Promise<void> {
    await this.#gateway()?.ping();
  }

  #listening(): Gateway {
    const gateway = this.#gateway();
    if (!gateway) throw new Error('The stand-in is not listening, so it has no connection to end.');
    return gateway;
  }

  #pass(event: GatewayEvent): void {
    const delivery = this.decide?.(event) ?? this.delivery;
    if (delivery === 'late' || delivery === 'twiceLate') {
      // The payload is built now, so that a delayed event describes the moment at which it happened.
      const data = event.data();
      this.#held.push({ ...event, data: () => structuredClone(data) });
    }
    if (delivery === 'late' || delivery === 'never') return;
    this.#deliver(event);
    if (delivery === 'twice') this.#deliver(event);
  }

  #deliver(event: GatewayEvent): void {
    this.#world.events.emit('dispatch', event);
  }
}
