import type { z } from 'zod';

const REFUSALS = {
  unauthorized: [401, 0, '401: Unauthorized'],
  notFound: [404, 0, '404: Not Found'],
  methodNotAllowed: [405, 0, '405: Method Not Allowed'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownGuild: [404, 10004, 'Unknown Guild'],
  unknownMember: [404, 10007, 'Unknown Member'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownRole: [404, 10011, 'Unknown Role'],
  unknownUser: [404, 10013, 'Unknown User'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  tooLarge: [413, 40005, 'Request entity too large'],
  alreadyAcknowledged: [400, 40060, 'Interaction has already been acknowledged.'],
  tooManyFollowUps: [400, 40094, 'This interaction has hit the maximum number of follow up messages'],
  missingAccess: [403, 50001, 'Missing Access'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  dmsClosed: [403, 50007, 'Cannot send messages to this user'],
  missingPermissions: [403, 50013, 'Missing Permissions'],
  invalidToken: [401, 50027, 'Invalid Webhook Token'],
  invalidBody: [400, 50035, 'Invalid Form Body'],
  invalidJson: [400, 50109, 'The request body contains invalid JSON.'],
  entryPointRemoved: [
    400,
    50240,
    "You cannot remove this app's Entry Point command in a bulk update operation.",
  ],
  noSharedServer: [403, 50278, 'Cannot send messages to this user due to having no mutual guilds'],
  twoFactorRequired: [403, 60003, 'Two factor is required for this operation'],
  threadArchived: [400, 50083, 'Thread is archived'],
  threadLocked: [403, 160005, 'Thread is locked'],
  blockedByAutoMod: [400, 200000, 'Message was blocked by automatic moderation'],
  rateLimited: [429, 0, 'You are being rate limited.'],
  serverError: [500, 0, '500: Internal Server Error'],
  badGateway: [502, 0, '502: Bad Gateway'],
  unavailable: [503, 0, '503: Service Unavailable'],
  gatewayTimeout: [504, 0, '504: Gateway Timeout'],
} as const;

export interface Problem {
  readonly path: readonly PropertyKey[];
  readonly code: string;
  readonly message: string;
}

/** An error answer from Discord. Rules throw it, and the router turns it into the HTTP response. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: number;
  readonly body: Record<string, unknown>;
  readonly headers?: Readonly<Record<string, string>>;

  constructor(reason: keyof typeof REFUSALS, problems: readonly Problem[] = []) {
    const [status, code, message] = REFUSALS[reason];
    super([message, ...problems.map((each) => `${each.path.join('.')}: ${each.message}`)].join('\n'));
    this.status = status;
    this.code = code;
    this.body = { code, message, ...(problems.length > 0 && { errors: nest(problems, 0) }) };
  }
}

export function invalid(path: string, code: string, message: string): Refusal {
  return new Refusal('invalidBody', [{ path: path.split('.'), code, message }]);
}

export function parseBody<T>(schema: z.ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const problems = result.error.issues.map((issue) => ({
    path: issue.path,
    message: issue.message,
    code: String((issue.code === 'custom' && issue.params?.code) || `BASE_TYPE_${issue.code.toUpperCase()}`),
  }));
  throw new Refusal('invalidBody', problems);
}

/** Discord mirrors the request's shape and puts an `_errors` list at each faulty field. */
function nest(problems: readonly Problem[], depth: number): Record<string, unknown> {
  const here = problems.filter(({ path }) => path.length === depth);
  if (here.length > 0) return { _errors: here.map(({ code, message }) => ({ code, message })) };
  const keyOf = ({ path }: Problem): string => String(path[depth]);
  const under = (key: string): Problem[] => problems.filter((problem) => keyOf(problem) === key);
  return Object.fromEntries(
    [...new Set(problems.map(keyOf))].map((key) => [key, nest(under(key), depth + 1)]),
  );
}
