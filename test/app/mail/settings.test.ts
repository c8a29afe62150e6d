import { expect, test } from 'vitest';
import { checkMail } from '../../../src/cli/doctor/mail.ts';
import { loadConfig } from '../../../src/cli/settings/config.ts';
import { freshFolder } from '../../support/folders.ts';
import { FROM, mailServer } from '../../support/mail-server.ts';
import { freePort } from '../../support/ports.ts';

const SMTP_URL = 'smtps://me%40host.test:secret@host.test:465';
const mailOf = (env: object) => loadConfig({ DISCORD_TOKEN: 'token', ...env }, freshFolder()).mail;

test.each(['Stadt-Land-Fluss <slf@host.test>', '"Stadt-Land-Fluss" <slf@host.test>'])(
  'reads %s',
  (MAIL_FROM) => {
    expect(mailOf({ SMTP_URL, MAIL_FROM })).toEqual({ url: SMTP_URL, from: FROM });
  },
);

test.each([
  [{ SMTP_URL }, 'needs MAIL_FROM'],
  [{ SMTP_URL, MAIL_FROM: 'The bot' }, 'MAIL_FROM must look like'],
  [{ SMTP_URL: 'host.test:587', MAIL_FROM: FROM.address }, 'SMTP_URL must look like'],
  [{ SMTP_URL: 'smtp://me:12#34@host.test', MAIL_FROM: FROM.address }, '%23'],
])('refuses %j', (env, cause) => {
  expect(() => mailOf(env)).toThrow(cause);
});

test('doctor logs in without sending, and tells a wrong password from a wrong port', async () => {
  const post = await mailServer({
    onAuth: ({ password }, _, done) =>
      password === 'right' ? done(null, { user: 'me' }) : done(new Error('No')),
  });
  const check = async (url: string) => (await checkMail({ url, from: FROM }))[0];
  const withPassword = (password: string) => check(post.settings.url.replace('//', `//me:${password}@`));
  expect(await withPassword('right')).toMatchObject({ verdict: 'ok' });
  const wrong = await withPassword('hunter2');
  expect(wrong).toMatchObject({ verdict: 'fault', text: expect.stringContaining('refuses the login') });
  expect(wrong.text).not.toContain('hunter2');
  expect((await check(`smtp://127.0.0.1:${await freePort()}`)).text).toContain('the port in SMTP_URL');
  expect(post.tried).toEqual([]);
});
