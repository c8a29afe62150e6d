import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** What each folder of `src` may import besides itself. A file follows the first entry that contains it. */
const MAY_IMPORT = {
  game: [],
  locales: ['game'],
  store: ['game', 'locales'],
  app: ['game', 'locales', 'store'],
  wording: ['game', 'locales'],
  'page-kit': [],
  'web/page': ['page-kit'],
  web: ['game', 'locales', 'wording', 'app', 'http'],
  discord: ['game', 'locales', 'wording', 'app'],
  interactions: ['game', 'locales', 'wording', 'app', 'discord'],
  commands: ['game', 'locales', 'wording', 'app', 'discord', 'interactions'],
  http: ['app'],
  cli: ['game', 'locales', 'store', 'app', 'discord', 'interactions', 'commands', 'http', 'web', 'demo'],
  'demo/stand-in': [],
  'demo/playground/page': ['page-kit'],
  'demo/playground': ['app', 'http', 'demo/stand-in'],
};
/** These folders may import only the listed packages. */
const ONLY_PACKAGES = {
  game: ['zod', 'fastest-levenshtein'],
  'page-kit': [],
  'web/page': [],
  'demo/playground/page': [],
};
const MAY_USE_DISCORD_JS = ['discord', 'interactions', 'commands'];

const IMPORT = /^(?:import|export) (?:([\w\s{},*$]+) from )?'([^']+)'|\bimport\(\s*'?([^')]+)/gm;

const isIn = (path, folder) => path.startsWith(`${folder}/`);

function isAllowed(file, folder, names, specifier) {
  if (!specifier.startsWith('.')) {
    if (/^(discord\.js|@discordjs)(\/|$)/.test(specifier)) return MAY_USE_DISCORD_JS.includes(folder);
    return ONLY_PACKAGES[folder]?.includes(specifier) ?? true;
  }
  const target = posix.join(posix.dirname(file), specifier);
  // A `Game` holds everyone's sheets and ratings. What is shown on Discord is built from a viewer's view of it.
  if (folder === 'discord' && (/\bGame\b/.test(names) || (isIn(target, 'game') && names.includes('*'))))
    return false;
  if (folder === 'web' && /\bGame\b/.test(names)) return false;
  // Only what starts the site may name it, and that loads it on demand, so that a bot without WEB_PORT never does.
  if (folder === 'cli' && isIn(target, 'web'))
    return target === 'web/site.ts' && (names.startsWith('type ') || (file === 'cli/web.ts' && names === ''));
  // Showing a game cannot change it.
  if (folder === 'discord' && target === 'app/change.ts') return false;
  // A handler returns an answer, and only the router hands that to delivery.
  if (target === 'discord/delivery/delivery.ts') return folder === 'cli' || file === 'interactions/router.ts';
  return [folder, ...MAY_IMPORT[folder]].some((allowed) => isIn(target, allowed));
}

function violations(file, source) {
  const folder = Object.keys(MAY_IMPORT).find((each) => isIn(file, each));
  if (!folder) return [`${file} is in no known folder`];
  return [...source.matchAll(IMPORT)]
    .map(([, names = '', from, dynamic]) => ({ names, specifier: from ?? dynamic }))
    .filter(({ names, specifier }) => !isAllowed(file, folder, names, specifier))
    .map(({ names, specifier }) => `${file} imports ${names.replace(/\s+/g, ' ')} from ${specifier}`);
}

test('every file in src imports only what its folder may', () => {
  const src = new URL('../src/', import.meta.url);
  const files = readdirSync(src, { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /\.[cm]?[jt]s$/.test(file));
  expect(files).toContain('cli/main.ts');
  expect(files.flatMap((file) => violations(file, readFileSync(new URL(file, src), 'utf8')))).toEqual([]);
});

test.each([
  ['utils/a.ts', ''],
  ['game/a.ts', "import { wordsIn } from '../locales/index.ts';"],
  ['game/a.ts', "import 'node:fs';"],
  ['store/a.ts', "export * from '../app/clock.ts';"],
  ['commands/a.ts', "import type {\n  Db,\n} from '../store/database.ts';"],
  ['app/a.ts', "const demo = await import('../demo/playground/demo.ts');"],
  ['cli/a.ts', "import { REST } from '@discordjs/rest';"],
  ['demo/playground/a.ts', "import { startBot } from '../../cli/bot.ts';"],
  ['demo/playground/page/a.ts', "import { Room } from '../room.ts';"],
  ['demo/stand-in/a.ts', "import type { Clock } from '../../app/clock.ts';"],
  ['discord/views/a.ts', "import type { Game as State } from '../../game/state.ts';"],
  ['discord/views/a.ts', "import type { Handlers } from '../../interactions/context.ts';"],
  ['web/a.ts', "import type { Game } from '../game/state.ts';"],
  ['web/a.ts', "import { readGame } from '../store/games.ts';"],
  ['web/a.ts', "import { button } from '../discord/views/buttons.ts';"],
  ['discord/a.ts', "import type { Site } from '../web/site.ts';"],
  ['cli/bot.ts', "import { createSite } from '../web/site.ts';"],
  ['discord/delivery/a.ts', "import { act } from '../../app/change.ts';"],
  ['interactions/handlers/a.ts', "import type { Delivery } from '../../discord/delivery/delivery.ts';"],
])('the check refuses %s with %j', (file, source) => {
  expect(violations(file, source)).toHaveLength(1);
});
