import { expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { parseArguments } from '../../src/cli/arguments.ts';
import { slfBot } from './program.ts';

const parse = (line: string) => parseArguments(line.split(' ').filter(Boolean));
const printed = (text: string | RegExp) => ({ command: 'print', text: expect.stringMatching(text) });

it.each([
  ['', { command: 'start' }],
  ['doctor', { command: 'doctor' }],
  ['demo', { command: 'demo' }],
  ['demo --port=80', { command: 'demo', port: 80 }],
  ['demo -p 80', { command: 'demo', port: 80 }],
  ['backup a.gz', { command: 'backup', file: 'a.gz', force: false }],
  ['restore -f -- --odd', { command: 'restore', file: '--odd', force: true }],
  [
    'privacy Delete <@123456789012345678>',
    { command: 'privacy', action: 'delete', userId: '123456789012345678' },
  ],
  ['restore A.gz -f', { command: 'restore', file: 'A.gz', force: true }],
  ['-h', printed(/^Usage: slf-bot \[options/)],
  ['help demo', printed(/^Usage: slf-bot demo/)],
  ['restore a.gz --force --help', printed(/^Usage: slf-bot restore/)],
  ['-v', printed(manifest.version)],
  ['version', printed(manifest.version)],
])('reads "%s"', (line, request) => {
  expect(parse(line)).toEqual(request);
});

it.each([
  ['docter', "unknown command 'docter'\n(Did you mean doctor?)"],
  ['Doctor', 'Did you mean doctor?'],
  ['-p 80 demo', "unknown option '-p'"],
  ['abc.hunter2.def', /^error: unknown command$/],
  ["abc'hunter2'def", /^error: unknown command$/],
  ['--token=hunter2', /^error: unknown option$/],
  ['backup a --froce', 'Did you mean --force?'],
  ['restore a --force=no', 'Did you mean --force?'],
  ['doctor --force', "unknown option '--force'"],
  ['doctor abc.hunter2.def', /^error: too many arguments(?!.*hunter2)/],
  ['help dance', 'Usage: slf-bot'],
  ['backup', "missing required argument 'FILE'"],
  ['backup -', 'A pipe cannot be used'],
  ['backup my games', 'too many arguments'],
  ['privacy delete', "missing required argument 'USER_ID'"],
  ['privacy delte 123456789012345678', '"download" or "delete"'],
  ['privacy delete Ada', 'Copy User ID'],
  ['privacy list Ada', 'six letters and digits'],
  ['demo --port', 'argument missing'],
  ['demo --port 65536', '1 to 65535'],
])('refuses "%s"', (line, words) => {
  expect(() => parse(line)).toThrow(words);
});

it('answers for help, the version and a slip, whatever the settings', async () => {
  const env = { LOG_LEVEL: 'loud' };
  expect(await slfBot(['--version'], env)).toEqual({ code: 0, stdout: `${manifest.version}\n`, stderr: '' });
  expect(await slfBot(['--help'], env)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/restore .*<FILE>/),
  });
  expect(await slfBot(['dance'], env)).toEqual({
    code: 64,
    stdout: '',
    stderr: `error: unknown command 'dance'\nSee "slf-bot --help".\n`,
  });
});
