import { createWriteStream, existsSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { startBot } from '../../src/cli/bot.ts';
import { createLogger } from '../../src/cli/log.ts';
import { openSite } from '../../src/cli/web.ts';
import { startStandIn } from '../../src/demo/stand-in/index.ts';
import { parseCustomId } from '../../src/discord/intents/intents.ts';
import { dump as writeBackup } from '../../src/store/backup/dump.ts';
import { openDatabase } from '../../src/store/database.ts';
import { FORMAT } from '../../src/store/upgrades.ts';
import { fakeClock } from '../support/clock.ts';
import { lingerBeforePresses } from '../support/human-second.ts';
import { openLobby } from '../support/moves.ts';
import { dump } from './dump.ts';
import { FEATURE_SCENES, STARTS_AT } from './feature-scenes.ts';
import { enter, NAMES, type Notes, SCENES, SETTINGS } from './scenes.ts';

const { values } = parseArgs({ options: { force: { type: 'boolean' } } });
const [sqlFile, notesFile, backupFile] = ['sql', 'json', 'slf.gz'].map((type) =>
  fileURLToPath(new URL(`format-${FORMAT}.${type}`, import.meta.url)),
);
if (!values.force && [sqlFile, notesFile].some(existsSync)) {
  console.error(
    `format-${FORMAT} exists, and later versions must open it as it is. If no release has written this format yet, run: npm run fixture -- --force`,
  );
  process.exit(1);
}

const folder = await mkdtemp(join(tmpdir(), 'slf-fixture-'));
const clock = fakeClock(STARTS_AT);
const log = createLogger('warn');
const discord = await startStandIn({ now: clock.now, answerTimeoutMs: 30_000 });
lingerBeforePresses(discord, clock);
const database = await openDatabase({ kind: 'embedded', folder }, log);
const server = discord.createServer();
server.createChannel('games');
// Ids follow from the clock. `reopened.ts` gets the same ones by adding each player at the same moment.
const players = NAMES.map((name, seat) => {
  clock.advance(1000);
  return server.addMember(name, seat === 0 ? { permissions: ['ManageMessages', 'ManageGuild'] } : {});
});
const site = await openSite({ address: { host: '127.0.0.1', port: 0 } }, fakeClock(), log);
let sweep = async () => {};
const { token, apiUrl } = discord;
const bot = await startBot({
  token,
  apiUrl,
  database,
  log,
  clock,
  random: seeded(),
  site,
  schedule(task) {
    sweep = task;
    return async () => {};
  },
});

async function skip(ms: number) {
  clock.advance(ms);
  await sweep();
  await bot.idle();
}

/** In steps too short to look as if the bot had been away. */
async function wait(seconds: number) {
  for (let left = seconds; left > 0; left -= 10) await skip(Math.min(left, 10) * 1000);
}

async function until(moment: string) {
  await skip(Math.max(0, Date.parse(moment) - clock.now()));
  await skip(0);
}

function goToNewChannel(name: string) {
  const channel = server.createChannel(name);
  for (const player of players) player.goTo(channel);
  return channel;
}

try {
  const notes: Notes = {
    startedAt: STARTS_AT,
    savedAt: 0,
    serverId: server.id,
    userIds: players.map(({ id }) => id),
    games: [],
    customIds: [],
    features: {},
  };
  const seen = new Map<string, boolean>();
  discord.afterAction = async () => {
    await bot.idle();
    for (const { buttons, menus } of players.flatMap(({ messages, dms }) => [...messages, ...dms])) {
      for (const { customId } of buttons) if (customId) seen.set(customId, true);
      for (const { customId } of menus) seen.set(customId, false);
    }
    for (const { form } of players) if (form) seen.set(form.customId, false);
  };
  const kinds = new Set<string>();
  for (const [name, play] of Object.entries(FEATURE_SCENES)) {
    const channel = goToNewChannel(name);
    const facts = await play({ players, server, channel, wait, until });
    // One id is enough for each intent with the same fields.
    const customIds = [...seen].flatMap(([customId, isButton]) => {
      const kind = `${parseCustomId(customId)?.do} ${[...new URLSearchParams(customId).keys()]}`;
      if (kinds.has(kind)) return [];
      kinds.add(kind);
      return { customId, isButton };
    });
    notes.features[name] = { name, channelId: channel.id, ...facts, customIds };
  }
  for (const scene of SCENES) {
    const { name, phase, totals, options } = scene;
    const channel = goToNewChannel(name);
    const id = await openLobby(players, { ...SETTINGS, ...options });
    await enter(scene, players);
    notes.games.push({ name, id, channelId: channel.id, phase, totals });
    for (const [customId, isButton] of seen)
      if (customId.includes(id)) notes.customIds.push({ game: id, customId, isButton });
  }
  notes.savedAt = clock.now();
  await writeBackup(database, createWriteStream(backupFile), { now: notes.savedAt });
  await writeFile(
    sqlFile,
    `-- Written by \`npm run fixture\`. Every later version must open it.\n${await dump(database.db)}`,
  );
  await writeFile(notesFile, `${JSON.stringify(notes, null, 2)}\n`);
  console.log(
    `Wrote format-${FORMAT}: ${notes.games.length} plain games, and ${Object.keys(notes.features).join(', ')}.`,
  );
} finally {
  await bot.stop();
  await site.close();
  await discord.close();
  await database.close();
  await rm(folder, { recursive: true });
}

/** The same IDs and letters each time, so that a new fixture differs only where the format does. */
function seeded() {
  let state = 1;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}
