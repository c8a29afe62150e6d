import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, posix, resolve } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { freshFolder } from '../support/folders.ts';

// Lints a made-up source tree with the project's settings, to show that the rules fire where they should.

const MAY_IMPORT: Record<string, string> = {
  playground: 'bot store runtime stand-in',
  monitor: 'store runtime',
  cli: 'monitor playground bot commands interactions mail delivery app pictures views store i18n game runtime',
  bot: 'commands interactions mail delivery app pictures views store i18n game runtime',
  commands: 'interactions mail delivery app pictures views store i18n game runtime',
  interactions: 'mail delivery app pictures views store i18n game runtime',
  mail: 'delivery app pictures views store i18n game runtime',
  delivery: 'app pictures views store i18n game runtime',
  app: 'store game runtime',
  pictures: 'views i18n game runtime',
  views: 'i18n game',
  store: 'game runtime',
  i18n: 'game',
  game: '',
  runtime: '',
  'stand-in': '',
};
const LAYERS = Object.keys(MAY_IMPORT);

const IMPORTS = LAYERS.flatMap((from) =>
  (from === 'bot' ? ['src'] : [`src/${from}`, `src/${from}/inner`]).flatMap((folder) =>
    LAYERS.map((to) => {
      const path = posix.relative(folder, to === 'bot' ? 'src/bot.ts' : `src/${to}/some.ts`);
      return {
        file: `${folder}/uses-${to}.ts`,
        code: `import type { Some } from '${path.startsWith('.') ? '' : './'}${path}'; export type Mine = Some;`,
        allowed: from === to || MAY_IMPORT[from]?.split(' ').includes(to),
      };
    }),
  ),
);

const CASES = [
  ['game', "export { z } from 'zod';", undefined],
  ['game/inner', "export { distance } from 'fastest-levenshtein';", undefined],
  ['game', 'export const a = Math.floor(1.5);', undefined],
  ['game', "export { Client } from 'discord.js';", 'noRestrictedImports'],
  ['game/inner', "export { PGlite } from '@electric-sql/pglite';", 'noRestrictedImports'],
  ['game', "export const a = import('node:crypto');", 'noRestrictedImports'],
  ['game', 'export const a = Date.now();', 'noRestrictedGlobals'],
  ['game', 'export const a = globalThis.Date;', 'noRestrictedGlobals'],
  ['game/inner', 'export const a = setTimeout;', 'noRestrictedGlobals'],
  ['game', 'export const a = process.pid;', 'noRestrictedGlobals'],
  ['game', 'export const a = crypto.randomUUID();', 'noRestrictedGlobals'],
  ['game', 'export const a = Math.random();', 'noJsRestrictedProperties'],
  ['playground/page', "export { z } from 'zod';", 'noRestrictedImports'],
  ['playground/page/inner', "export { a } from '../../room.ts';", 'noRestrictedImports'],
  ['app', 'export const a: any = 1;', 'noExplicitAny'],
  ['app', 'export const a = [1][0]!;', 'noNonNullAssertion'],
  ['app', "export const a = JSON.parse('1') as number;", 'noUnsafeTypeAssertion'],
  ['app', 'async function save() {} save();', 'noFloatingPromises'],
  ['app', 'async function save() {} export const a = save() ? 1 : 2;', 'noMisusedPromises'],
  ['app', 'export const a = process.env.HOME;', 'noProcessEnv'],
  ['app', 'console.log(1);', 'noConsole'],
  ['app', "export { a } from 'left-pad';", 'noUndeclaredDependencies'],
].map(([folder, code, rule], index) => ({ file: `src/${folder}/case-${index}.ts`, code, rule }));

const CYCLE = [
  { file: 'src/app/hen.ts', code: "import { egg } from './egg.ts'; export const hen = () => egg;" },
  { file: 'src/app/egg.ts', code: "import { hen } from './hen.ts'; export const egg = () => hen;" },
];

let findings: { category: string; location: { path: string } }[];
const broken = (file: string) =>
  findings.filter(({ location }) => location.path === file).map(({ category }) => category.split('/').at(-1));

beforeAll(() => {
  const root = freshFolder();
  for (const file of ['biome.json', 'package.json', '.gitignore']) copyFileSync(file, join(root, file));
  for (const { file, code } of [...IMPORTS, ...CASES, ...CYCLE]) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), `${code}\n`);
  }
  const command = [
    resolve('node_modules/@biomejs/biome/bin/biome'),
    'lint',
    '--reporter=json',
    '--max-diagnostics=none',
  ];
  const { stdout, stderr } = spawnSync(process.execPath, command, { cwd: root, encoding: 'utf8' });
  expect(stdout, stderr).toContain('diagnostics');
  findings = JSON.parse(stdout).diagnostics;
});

describe('the linter', () => {
  it('lets imports point one way only', () => {
    const refused = IMPORTS.filter(({ file }) => broken(file).includes('noRestrictedImports'));
    expect(refused).toEqual(IMPORTS.filter(({ allowed }) => !allowed));
  });

  it.each(CASES)('finds $rule in $code', ({ file, rule }) => {
    expect(broken(file)).toEqual(rule ? [rule] : []);
  });

  it('finds import cycles', () => {
    expect(broken('src/app/hen.ts')).toEqual(['noImportCycles']);
  });
});
