import { ButtonBuilder, disableValidators, enableValidators, isValidationEnabled } from '@discordjs/builders';
import { DiscordAPIError, HTTPError } from 'discord.js';
import { sql } from 'drizzle-orm';
import { describe, expect, it, onTestFinished } from 'vitest';
import { z } from 'zod';
import { createLogger, type Logger } from '../../src/cli/log.ts';
import { DATABASE_KINDS, openTestDatabase } from '../support/databases.ts';

const SECRET = 'Mordor';
const WEBHOOK = `https://discord.example/api/v10/webhooks/1/${SECRET}/messages/@original`;
const BODY = { body: { content: SECRET }, files: undefined };

function written(write: (log: Logger) => void) {
  const lines: string[] = [];
  write(createLogger('info', { write: (line) => lines.push(line) }));
  expect(lines.join()).not.toContain(SECRET);
  return lines.map((line) => JSON.parse(line));
}
const logged = (err: unknown) => written((log) => log.error({ err }, 'failed'))[0].err;
const thrownBy = (run: () => unknown) =>
  Promise.resolve()
    .then(run)
    .then(
      () => expect.unreachable(),
      (error) => error,
    );

/** The views switch the builders' checks off for the whole process. */
function overlongLabel() {
  if (!isValidationEnabled()) onTestFinished(() => void disableValidators());
  enableValidators();
  new ButtonBuilder().setLabel(SECRET.repeat(20));
}

it('writes a JSON line for each message at or above its level', () => {
  const lines = written((log) => {
    log.debug('hidden');
    log.info({ game: 'K7M2PQ' }, 'created');
  });
  expect(lines).toEqual([
    { level: 'info', time: expect.stringMatching(/^\d{4}-.*Z$/), game: 'K7M2PQ', msg: 'created' },
  ]);
});

describe('a logged error', () => {
  it('keeps its class, message, code, frames and causes, and no other field', () => {
    const cause = Object.assign(new Error('read ECONNRESET'), { code: 'ECONNRESET', input: SECRET });
    expect(logged(new RangeError("the board can't be drawn", { cause }))).toMatchObject({
      type: 'RangeError',
      message: "the board can't be drawn",
      stack: expect.stringMatching(/^at .*log\.test\.ts:\d+/),
      cause: { type: 'Error', message: 'read ECONNRESET', code: 'ECONNRESET' },
    });
  });

  it("keeps Discord's code and paths, without the token or the request", () => {
    const errors = {
      components: { 0: { label: { _errors: [{ code: 'BASE_TYPE_MAX_LENGTH', message: SECRET }] } } },
    };
    const raw = { code: 50035, message: 'Invalid Form Body', errors };
    expect(logged(new DiscordAPIError(raw, 50035, 400, 'PATCH', WEBHOOK, BODY))).toMatchObject({
      type: 'DiscordAPIError',
      message: 'Invalid Form Body',
      code: 50035,
      status: 400,
      method: 'PATCH',
      invalid: ['components.0.label: BASE_TYPE_MAX_LENGTH'],
    });
    expect(logged(new HTTPError(502, 'Bad Gateway', 'POST', WEBHOOK, BODY))).toMatchObject({ status: 502 });
  });

  it("keeps zod's paths, without the input", () => {
    const schema = z.strictObject({ sheets: z.record(z.string(), z.number()) });
    const { error } = schema.safeParse({ sheets: { [SECRET]: SECRET }, [SECRET]: 1 }, { reportInput: true });
    expect(logged(error).invalid).toEqual(['sheets.*: invalid_type', ': unrecognized_keys']);
  });

  it.each([
    ['JSON', () => JSON.parse(`{"entry": ${SECRET}}`)],
    ['a builder', overlongLabel],
    ['a number', () => BigInt(SECRET)],
    ['a property', () => JSON.parse('null')[SECRET]],
    ['a URL', () => new URL(`//slf:${SECRET}@db`)],
    ['an address', () => Promise.reject(new Error(`550 <${SECRET}@example.org> is unknown`))],
    ['a connection string', () => Promise.reject(new Error(`no postgres://slf:${SECRET}@db/slf`))],
    ['a bot token', () => Promise.reject(new Error(`Bot ${'a'.repeat(24)}.${SECRET}.${'b'.repeat(38)}`))],
    ['a line like a frame', () => Promise.reject(new Error(`failed\n    at ${SECRET}:1:1`))],
    ['a list of errors', () => Promise.any([Promise.reject(new Error(`not "${SECRET}"`))])],
  ])('hides the value in a complaint about %s', async (_, run) => {
    const error = await thrownBy(run);
    expect(logged(error).type).toBe(error.constructor.name);
  });

  it.each(DATABASE_KINDS)('keeps the SQL and its state, without the values (%s)', async (kind) => {
    const { db, close } = await openTestDatabase(kind);
    const badCast = await thrownBy(() => db.execute(sql`select ${SECRET}::text::integer`));
    const repeat = await thrownBy(() =>
      db.transaction(async (tx) => {
        await tx.execute(sql`create table words (word text primary key)`);
        await tx.execute(sql`insert into words values (${SECRET}), (${SECRET})`);
      }),
    );
    await close();
    expect(logged(badCast)).toMatchObject({
      message: 'Failed query: select $1::text::integer',
      cause: { code: '22P02' },
    });
    expect(logged(repeat).cause.code).toBe('23505');
    expect(Object.values(logged(repeat).cause)).toContain('words_pkey');
  });

  it('is as safe without a message, under another key, or when it is no Error', () => {
    const err = new DiscordAPIError({ code: 1, message: `not "${SECRET}"` }, 1, 400, 'POST', WEBHOOK, BODY);
    const lines = written((log) => {
      log.error(err);
      log.error({ err });
      log.child({ game: 'K7M2PQ' }).error({ error: err }, 'failed');
      log.error({ err: { token: SECRET } }, 'failed');
    });
    expect(lines.map((line) => (line.err ?? line.error).type)).toEqual([
      ...Array(3).fill('DiscordAPIError'),
      'object',
    ]);
  });

  it('may be its own cause', () => {
    const error = new Error('again');
    error.cause = error;
    expect(logged(error).cause.message).toBe('again');
  });
});
