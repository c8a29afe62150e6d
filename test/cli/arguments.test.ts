import { expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { parseArguments } from '../../src/cli/arguments.ts';
import { slfBot } from './program.ts';

const parse = (line: string) => parseArguments(line.split(' ').filter(Boolean));

it.each([
  ['', { command: 'start' }],
  ['Doctor', { command: 'doctor' }],
  ['demo', { command: 'demo' }],
  ['demo --port=80', { command: 'demo', port: 80 }],
  ['-p 80 demo', { command: 'demo', port: 80 }],
  ['backup a.gz', { command: 'backup', file: 'a.gz', force: false }],
  ['restore -f -- --odd', { command: 'restore', file: '--odd', force: true }],
  [
    'privacy Delete <@123456789012345678>',
    { command: 'privacy', action: 'delete', userId: '123456789012345678' },
  ],
  ['-h', { command: 'help' }],
  ['help demo', { command: 'help', about: 'demo' }],
  ['restore a.gz --force --help', { command: 'help', about: 'restore' }],
  ['-v', { command: 'version' }],
])('reads "%s"', (line, request) => {
  expect(parse(line)).toEqual(request);
});

it.each([
  ['docter', 'Unknown command "docter". Did you mean "doctor"?'],
  ['abc.hunter2.def', /^Unknown command\.$/],
  ['--token=hunter2', /^Unknown option "--token"\.$/],
  ['backup a --froce', 'Did you mean "--force"?'],
  ['restore a --force=no', 'takes no value'],
  ['doctor --force', '"doctor" has no option --force'],
  ['doctor now', 'no further words'],
  ['backup', 'needs a file'],
  ['backup -', 'cannot use a pipe'],
  ['backup my games', 'takes one file'],
  ['privacy delete', 'one user ID'],
  ['privacy delte 123456789012345678', 'Did you mean "delete"?'],
  ['privacy delete Ada', 'Copy User ID'],
  ['demo --port', '1 to 65535'],
  ['demo --port 65536', '1 to 65535'],
])('refuses "%s"', (line, words) => {
  expect(() => parse(line)).toThrow(words);
});

it('answers for help, the version and a slip, whatever the settings', async () => {
  const env = { LOG_LEVEL: 'loud' };
  expect(await slfBot(['--version'], env)).toEqual({ code: 0, stdout: `${manifest.version}\n`, stderr: '' });
  expect(await slfBot(['--help'], env)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/restore FILE/),
  });
  expect(await slfBot(['dance'], env)).toEqual({
    code: 64,
    stdout: '',
    stderr: 'Unknown command "dance". See "slf-bot --help".\n',
  });
});
