import type { Upload } from '../rules/messages.ts';
import type { World } from '../world/world.ts';

export interface ApiRequest {
  readonly method: string;
  /** What follows `/api/v10`, with its query string. */
  readonly path: string;
  readonly authorization?: string | undefined;
  readonly body?: unknown;
  readonly files?: readonly Upload[];
}

export interface ApiResponse {
  readonly status: number;
  /** By lower-case name. */
  readonly headers?: Readonly<Record<string, string>> | undefined;
  readonly body?: unknown;
}

export interface Call {
  readonly world: World;
  readonly gateway: { readonly url: string; readonly shards: number };
  readonly params: Readonly<Record<string, string>>;
  readonly query: URLSearchParams;
  readonly body: unknown;
  readonly files: readonly Upload[];
}

export interface Route {
  readonly method: string;
  /**
   * If it contains `{token}`, that authorises the call instead of the bot's token, and the global rate limit
   * does not apply.
   */
  readonly template: string;
  /** Returns the answer's body, or undefined for 204. Throws a `Refusal`. */
  readonly handle: (call: Call) => unknown;
}

export function route(method: string, template: string, handle: Route['handle']): Route {
  return { method, template, handle };
}
