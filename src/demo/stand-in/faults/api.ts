import type { ApiRequest, ApiResponse } from '../rest/route.ts';
import { type LoggedRequest, locate, type RoutedRequest, refuse, type Served } from '../rest/router.ts';
import { RateLimited } from '../rules/rate-limits.ts';
import { Refusal } from '../rules/refusal.ts';
import type { World } from '../world/world.ts';
import { AnswerLost, type Fault, RequestFaults } from './request-faults.ts';

const SERVER_ERRORS = {
  500: 'serverError',
  502: 'badGateway',
  503: 'unavailable',
  504: 'gatewayTimeout',
} as const;

/** The REST API as the bot sees it: each request passes the scripted faults, is routed, and is logged. */
export class Api {
  readonly #world: World;
  readonly #routes: (request: RoutedRequest) => Served;
  readonly #logsAll: boolean;
  readonly faults: RequestFaults;
  readonly requests: LoggedRequest[] = [];
  readonly refused: LoggedRequest[] = [];

  constructor(world: World, routes: (request: RoutedRequest) => Served, logsAll: boolean) {
    this.#world = world;
    this.#routes = routes;
    this.#logsAll = logsAll;
    this.faults = new RequestFaults(() => world.changed());
  }

  serve(request: ApiRequest): ApiResponse {
    return this.#carryOut(locate(request));
  }

  async respond(incoming: ApiRequest): Promise<ApiResponse> {
    const request = locate(incoming);
    const fault = this.faults.takeFault(request);
    switch (fault?.kind) {
      case undefined:
        return this.#carryOut(request);
      case 'rateLimit': {
        const wait = { now: this.#world.now(), seconds: fault.retryAfter ?? 1 };
        // The header is not rounded up here, so that a test need not wait a whole second.
        const refusal = new RateLimited(fault.global ? undefined : request, wait, wait.seconds);
        return this.#record(request, refuse(request, refusal), fault);
      }
      case 'ban': {
        // Cloudflare answers in Discord's place, so the rate limits' own headers are missing.
        const headers = { 'retry-after': String(fault.retryAfter) };
        return this.#record(request, refuse(request, new Refusal('rateLimited'), headers), fault);
      }
      case 'serverError': {
        const failure = refuse(request, new Refusal(SERVER_ERRORS[fault.status ?? 500]));
        if (!fault.after) return this.#record(request, failure, fault);
        this.#carryOut(request, fault);
        return failure.response;
      }
      case 'slow': {
        const early = fault.after ? this.#carryOut(request, fault) : undefined;
        await this.faults.hold(fault);
        return early ?? this.#carryOut(request, fault);
      }
      case 'lost':
        this.#carryOut(request, fault);
        throw new AnswerLost();
    }
  }

  /** Only requests that broke a rule go into `refused`, since a scripted refusal is not the bot's mistake. */
  #carryOut(request: RoutedRequest, fault?: Fault): ApiResponse {
    const served = this.#routes(request);
    if (served.entry.status >= 400) this.refused.push(served.entry);
    return this.#record(request, served, fault);
  }

  #record({ params }: RoutedRequest, { response, entry }: Served, fault: Fault | undefined): ApiResponse {
    const { method, route, status, code, reason } = entry;
    const interaction = this.#world.interactions.get(params.token ?? '');
    if (status >= 400) interaction?.refusals.push(`${method} ${route}: ${code} ${reason}`);
    const callbacks = this.#world.callbacks.get(params.interaction_id ?? '');
    if (callbacks) {
      callbacks.attempted++;
      if (status < 400) callbacks.accepted++;
    }
    if (this.#logsAll) this.requests.push(fault ? { ...entry, fault: fault.kind } : entry);
    this.#world.changed();
    return response;
  }
}
