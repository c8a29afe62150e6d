import { unescape as decode } from 'node:querystring';
import { Refusal } from '../rules/refusal.ts';
import { applicationRoutes } from './application.ts';
import { callbackRoutes } from './callbacks.ts';
import { channelRoutes } from './channels.ts';
import type { ApiRequest, ApiResponse, Call } from './route.ts';
import { webhookRoutes } from './webhooks.ts';

export interface LoggedRequest {
  readonly method: string;
  readonly path: string;
  /** The path's template, such as `/channels/{channel_id}/messages`. */
  readonly route: string;
  readonly body: unknown;
  readonly status: number;
  /** Discord's error code and the reason in words, if the request was refused. */
  readonly code?: number;
  readonly reason?: string;
  readonly countsAgainstGlobalLimit: boolean;
}

const ROUTES = [...callbackRoutes, ...webhookRoutes, ...channelRoutes, ...applicationRoutes].map((route) => ({
  ...route,
  pattern: new RegExp(`^${route.template.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`),
}));

/** A transport that could not read the body passes its `Refusal` in the body's place, to have it logged. */
export function serve(
  { world, gateway, token }: Pick<Call, 'world' | 'gateway'> & { token: string },
  { method, path: target, authorization, body, files = [] }: ApiRequest,
): { response: ApiResponse; entry: LoggedRequest } {
  const [encodedPath = '', search] = target.split('?');
  const path = decode(encodedPath);
  const onPath = ROUTES.filter(({ pattern }) => pattern.test(path));
  const route = onPath.find((each) => each.method === method);
  const params = route?.pattern.exec(path)?.groups ?? {};
  const needsBotToken = params.token === undefined;
  const entry = {
    method,
    path,
    route: route?.template ?? path,
    body,
    countsAgainstGlobalLimit: needsBotToken,
  };
  try {
    if (!route) throw new Refusal(onPath.length > 0 ? 'methodNotAllowed' : 'notFound');
    if (needsBotToken && authorization !== `Bot ${token}`) throw new Refusal('unauthorized');
    if (body instanceof Refusal) throw body;
    const result = route.handle({ world, gateway, params, query: new URLSearchParams(search), body, files });
    const status = result === undefined ? 204 : 200;
    return { response: { status, body: result }, entry: { ...entry, status } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { status, code, message: reason } = error;
    world.interactions.get(params.token ?? '')?.refusals.push(`${method} ${entry.route}: ${code} ${reason}`);
    return { response: { status, body: error.body }, entry: { ...entry, status, code, reason } };
  }
}
