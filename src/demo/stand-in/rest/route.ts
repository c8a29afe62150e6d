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
  /** A `{token}` in it stands in for the bot's token and frees the call from the global rate limit. */
  readonly template: string;
  /** Returns the answer's body, or undefined for 204. Throws a `Refusal`. */
  readonly handle: (call: Call) => unknown;
}

export function route(method: string, template: string, handle: Route['handle']): Route {
  return { method, template, handle };
}
