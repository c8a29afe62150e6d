import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { expect, type TestContext, test } from 'vitest';
import { createLogger } from '../../src/cli/log.ts';
import { readBackup } from '../../src/store/backup/read.ts';
import { openDatabase } from '../../src/store/database.ts';
import { slfBot } from '../cli/program.ts';
import { addGames } from '../store/backup/rows.ts';
import { freshLocation } from '../support/databases.ts';
import { mountDiskImage } from '../support/disk-image.ts';
import { freshFolder } from '../support/folders.ts';
import { write } from '../support/moves.ts';
import { venue } from './venue.ts';

const CUTS = Number(process.env.CUTS ?? 2);
const log = createLogger('silent');

function diskOrSkip({ skip }: TestContext) {
  return mountDiskImage().catch((error) => {
    const reason = `POWER CUTS WERE NOT TESTED. They need root on Linux, and loop devices: ${error.message}`;
    process.stderr.write(`\n${reason}\n`);
    return skip(reason);
  });
}

async function storedGames(folder: string) {
  const { db, close } = await openDatabase({ kind: 'embedded', folder }, log);
  const query = sql`select state::text || array(select user_id from players where game_id = id)::text as game from games`;
  // Drizzle's own `finally` would not wait for the closing.
  const { rows } = await Promise.resolve(db.execute(query)).finally(close);
  return rows.map(({ game }) => game);
}

/** Plays one game after another, and reports a text that each answered action has put into its game. */
async function keepPlaying({ table }: Awaited<ReturnType<typeof venue>>, onAnswer: (text: string) => void) {
  for (;;) {
    const { players, boardWith, drawnLetter } = table();
    const [ada, ...others] = players;
    await ada.command('/slf create', { categories: 'City' });
    onAnswer(ada.id);
    await boardWith('Players (1)');
    for (const player of others) {
      await player.press('Join');
      onAnswer(player.id);
    }
    await ada.press('Start');
    const letter = await drawnLetter();
    for (const player of players) {
      await write(player, { City: `${letter}ville${player.id}` });
      onAnswer(`ville${player.id}`);
    }
  }
}

test('every answered action outlasts a power cut, from the first start on', {
  timeout: CUTS * 120_000,
}, async (context) => {
  const disk = await diskOrSkip(context);
  const folder = join(disk.folder, 'bot/data');
  const answered: string[] = [];
  for (let cut = 0; cut < CUTS; cut++) {
    const place = await venue('embedded');
    const bot = await place.launch({ DATA_DIR: folder });
    const last = answered.length + 8 + ((cut * 23) % 60);
    await new Promise((resolve, reject) => {
      const onAnswer = (text: string) => answered.push(text) === last && resolve(bot.kill());
      for (let table = 0; table < 3; table++) keepPlaying(place, onAnswer).catch(reject);
    });
    await disk.cutPower();
    const stored = (await storedGames(folder)).join();
    expect(
      answered.filter((text) => !stored.includes(text)),
      `cut ${cut}`,
    ).toEqual([]);
  }
});

test('a backup and a restore outlast a power cut just after they are reported', async (context) => {
  const disk = await diskOrSkip(context);
  const source = await freshLocation('embedded');
  const { db, close } = await openDatabase(source, log);
  await addGames(db, 3).finally(close);
  const file = join(disk.folder, 'games.slf.gz');
  expect(await slfBot(['backup', file], { DATA_DIR: source.folder })).toMatchObject({ code: 0 });
  await disk.cutPower();
  expect((await readBackup(file)).rows.get('games')).toBe(3);

  const folder = join(disk.folder, 'data');
  expect(await storedGames(folder)).toEqual([]);
  expect(await slfBot(['restore', file, '--force'], { DATA_DIR: folder })).toMatchObject({ code: 0 });
  await disk.cutPower();
  expect(await storedGames(folder)).toHaveLength(3);
});

test('a sync that fails is never answered: the bot names the cause, exits and starts again', async () => {
  const { launch, spawn, table } = await venue('embedded');
  const broken = join(freshFolder(), 'broken');
  const DATA_DIR = freshFolder();
  const preload = `--import=${new URL('failing-sync.js', import.meta.url)}`;
  const bot = await launch({ DATA_DIR, NODE_OPTIONS: preload, BROKEN_FLAG: broken });
  const { players, boardWith } = table();
  await players[0].command('/slf create');
  await boardWith('Players (1)');

  writeFileSync(broken, '');
  let isAnswered = false;
  players[1].press('Join').then(
    () => (isAnswered = true),
    () => {},
  );
  expect(await bot.exited).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^The embedded database .* has failed .*i\/o error.* Check the disk.*\n$/i),
  });
  expect(isAnswered).toBe(false);
  expect(await spawn({ DATA_DIR, NODE_OPTIONS: preload, BROKEN_FLAG: broken }).exited).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^The disk that holds .* is failing/),
  });

  await launch({ DATA_DIR });
  await players[2].press('Join');
  await boardWith('Cy');
});
