import { DrizzleQueryError } from 'drizzle-orm/errors';
import { z } from 'zod';
import { invalidFields } from '../discord/client/invalid-fields.ts';

/** What a log may say about an error. Fields are listed, so whatever else a library attaches stays out. */
export interface SafeError {
  type: string;
  message?: string;
  /** Where a request or a value was invalid, as `path: reason`. */
  invalid?: string[];
  stack?: string;
  cause?: SafeError;
  errors?: SafeError[];
  [field: string]: unknown;
}

const SAFE_FIELDS = [
  'code',
  'status',
  'method',
  'syscall',
  'retryAfter',
  'constraint',
  'constraint_name',
  'table',
  'table_name',
  'column',
  'column_name',
];
const MAX_DEPTH = 5;
const MAX_LISTED = 10;
const MAX_MESSAGE_LENGTH = 500;
const HIDDEN = '[hidden]';

export function safeError(error: unknown, depth = 0): SafeError {
  if (!(error instanceof Error)) return { type: typeof error };
  const safe: SafeError = { type: error.constructor.name, ...describe(error) };
  for (const field of SAFE_FIELDS) {
    const value: unknown = Reflect.get(error, field);
    if (typeof value === 'string' || typeof value === 'number') safe[field] = value;
  }
  safe.stack = framesOf(error);
  if (depth >= MAX_DEPTH) return safe;
  if (error.cause !== undefined) safe.cause = safeError(error.cause, depth + 1);
  if ('errors' in error && Array.isArray(error.errors)) {
    // The builders' validator pairs each inner error with its property's name.
    const inner = error.errors.flat().filter((each) => each instanceof Error);
    safe.errors = inner.slice(0, MAX_LISTED).map((each) => safeError(each, depth + 1));
  }
  return safe;
}

function describe(error: Error): Pick<SafeError, 'message' | 'invalid'> {
  if (error instanceof DrizzleQueryError) {
    // Its own message lists the parameters. In SQL only single quotes hold values.
    return { message: `Failed query: ${error.query.replace(/'.*'/s, HIDDEN)}`.slice(0, MAX_MESSAGE_LENGTH) };
  }
  if (error instanceof z.core.$ZodError) {
    const issues = error.issues.slice(0, MAX_LISTED);
    return { invalid: issues.map((issue) => `${issue.path.map(pathStep).join('.')}: ${issue.code}`) };
  }
  const invalid = invalidFields(error);
  if (invalid) return { message: scrub(error.message), invalid: invalid.slice(0, MAX_LISTED) };
  return { message: scrub(error.message) };
}

/** A record's key can be made from an entry, so only indexes and names shaped like properties are kept. */
function pathStep(step: PropertyKey): string {
  return typeof step === 'number' || /^([a-z][a-zA-Z]*|\d+)$/.test(String(step)) ? String(step) : '*';
}

/** Hides quoted values, addresses and tokens, since most libraries quote the value that they complain about. */
function scrub(message: string): string {
  return message
    .slice(0, MAX_MESSAGE_LENGTH)
    .replace(/(?<!\w)["'`“„«»].*|\n.*/s, (rest) => (rest.startsWith('\n') ? '' : HIDDEN))
    .replace(/(?<=^Cannot convert ).*(?= to a BigInt$)/, HIDDEN)
    .replace(/\S*(:\/\/|@|\/webhooks\/|\/interactions\/\d)\S*/g, HIDDEN)
    .replace(/[\w.-]{50,}/g, HIDDEN);
}

/** A stack begins with the message, which can span lines and imitate a frame. */
function framesOf({ stack = '', message }: Error): string {
  const start = stack.indexOf(message);
  return stack
    .slice(start < 0 ? 0 : start + message.length)
    .split('\n')
    .filter((line) => /^ {4}at .*(:\d+:\d+\)?|\(<anonymous>\)|\(index \d+\))$/.test(line))
    .map((line) => line.trim())
    .join('\n');
}
