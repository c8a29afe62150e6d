import { unescape as decode } from 'node:querystring';
import type { HeaderFields, RateLimits, Target } from '../rules/rate-limits.ts';
import { Refusal } from '../rules/refusal.ts';
import { applicationRoutes } from './application.ts';
import { callbackRoutes } from './callbacks.ts';
import { channelRoutes } from './channels.ts';
import { guildRoutes } from './guilds.ts';
import { inviteRoutes } from './invites.ts';
import type { ApiRequest, ApiResponse, Call, Route } from './route.ts';
import { webhookRoutes } from './webhooks.ts';

/** A request whose route has been looked up. Its `path` is decoded and has no query. */
export interface RoutedRequest extends ApiRequest, Target {
  readonly query: URLSearchParams;
  readonly handle: Route['handle'] | Refusal;
}

export interface LoggedRequest {
  readonly method: string;
  readonly path: string;
  /** The path's template, such as `/channels/{channel_id}/messages`. */
  readonly route: string;
  readonly body: unknown;
  /** The status that Discord answered with, even if a fault kept that answer from the bot. */
  readonly status: number;
  /** Discord's error code and the reason in words, if the request was refused. */
  readonly code?: number;
  readonly reason?: string;
  readonly countsAgainstGlobalLimit: boolean;
  /** The kind of scripted fault that was applied to it. */
  readonly fault?: string;
}

export interface Served {
  readonly response: ApiResponse;
  readonly entry: LoggedRequest;
}

interface Context extends Pick<Call, 'world' | 'gateway'> {
  readonly token: string;
  readonly limits: RateLimits | undefined;
}

const ROUTES = [callbackRoutes, webhookRoutes, channelRoutes, inviteRoutes, guildRoutes, applicationRoutes]
  .flat()
  .map((route) => ({
    ...route,
    pattern: new RegExp(`^${route.template.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`),
  }));

export function locate(request: ApiRequest): RoutedRequest {
  const [encodedPath = '', search] = request.path.split('?');
  const path = decode(encodedPath);
  const onPath = ROUTES.filter(({ pattern }) => pattern.test(path));
  const route = onPath.find((each) => each.method === request.method);
  const params = route?.pattern.exec(path)?.groups ?? {};
  return {
    ...request,
    path,
    params,
    query: new URLSearchParams(search),
    route: route?.template ?? path,
    handle: route?.handle ?? new Refusal(onPath.length > 0 ? 'methodNotAllowed' : 'notFound'),
    countsAgainstGlobalLimit: params.token === undefined,
  };
}

/** A transport that could not read the body passes its `Refusal` in the body's place, to have it logged. */
export function serve({ world, gateway, token, limits }: Context, request: RoutedRequest): Served {
  const { handle, params, query, authorization, body, files = [] } = request;
  let headers: HeaderFields | undefined;
  try {
    if (handle instanceof Refusal) throw handle;
    const authorized = authorization === `Bot ${token}` && !world.logins.tokenWasReset;
    if (params.token === undefined && !authorized) throw new Refusal('unauthorized');
    headers = limits?.admit(request);
    if (body instanceof Refusal) throw body;
    const result = handle({ world, gateway, params, query, body, files });
    const status = result === undefined ? 204 : 200;
    return {
      response: { status, body: result, ...(headers && { headers }) },
      entry: entryOf(request, status),
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return refuse(request, error, headers);
  }
}

export function refuse(
  request: RoutedRequest,
  refusal: Refusal,
  headers: HeaderFields | undefined = refusal.headers,
): Served {
  const { status, code, body, message: reason } = refusal;
  return {
    response: { status, body, ...(headers && { headers }) },
    entry: { ...entryOf(request, status), code, reason },
  };
}

function entryOf(request: RoutedRequest, status: number): LoggedRequest {
  const { method, path, route, body, countsAgainstGlobalLimit } = request;
  return { method, path, route, body, status, countsAgainstGlobalLimit };
}
