import { execFile } from 'node:child_process';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { startBot } from '../../../src/cli/bot.ts';
import { startStandIn } from '../../../src/demo/stand-in/index.ts';
import { holderStatus, serveHolder } from '../../../src/store/backup/holder.ts';
import { type DatabaseLocation, openDatabase } from '../../../src/store/database.ts';
import { fakeClock } from '../../support/clock.ts';
import { DATABASE_KINDS, databaseEnv, freshLocation } from '../../support/databases.ts';
import { freshFolder } from '../../support/folders.ts';
import { lingerBeforePresses } from '../../support/human-second.ts';
import { confirmAll, standingsOn, startGame, write, writeAndPass } from '../../support/moves.ts';
import { log } from './rows.ts';

const target = DATABASE_KINDS.at(-1) ?? 'embedded';

async function slfBot(location: DatabaseLocation, ...args: string[]) {
  const command = [resolve('dist/cli/main.js'), ...args];
  const options = { cwd: freshFolder(), env: databaseEnv(location) };
  return (await promisify(execFile)(process.execPath, command, options)).stdout;
}

test(`a game backed up in mid-round is finished on a new ${target} database with the same buttons`, async () => {
  const clock = fakeClock();
  const discord = await startStandIn({ now: clock.now, answerTimeoutMs: 30_000 });
  lingerBeforePresses(discord, clock);
  onTestFinished(() => discord.close());
  const server = discord.createServer();
  const channel = server.createChannel('games');
  const players = ['Ada', 'Bob'].map((name) => server.addMember(name));
  const [ada, bob] = players;
  const board = () => channel.messages[channel.messages.length - 1];
  const letter = () => /Letter: (.)/.exec(board().plain)?.[1];
  const launch = async (location: DatabaseLocation) => {
    const database = await openDatabase(location, log, { onConnection: serveHolder(log) });
    const { token, apiUrl } = discord;
    const bot = await startBot({ token, apiUrl, database, log, clock, schedule: () => async () => {} });
    discord.afterAction = () => bot.idle();
    return () => bot.stop().then(database.close);
  };

  const embedded = await freshLocation('embedded');
  const folder = embedded.kind === 'embedded' ? embedded.folder : '';
  const stopFirst = await launch(embedded);
  await startGame(players, { categories: 'City', rounds: 2 });
  await writeAndPass(players, 'City', [`${letter()}ville`, `${letter()}ville`]);
  await confirmAll(players);
  await ada.press('Next round');
  await write(ada, { City: `${letter()}burg` });
  const midRound = board();
  await bob.press('Write', { on: midRound });

  const file = join(freshFolder(), 'move.slf.gz');
  expect(await holderStatus(folder)).toEqual({ pid: process.pid, games: 1, liveGames: 1 });
  expect(await slfBot(embedded, 'backup', file)).toBe(`Backed up 1 game to ${file}.\n`);
  await stopFirst();
  expect(await holderStatus(folder)).toBeUndefined();
  const moved = await freshLocation(target);
  expect(await slfBot(moved, 'restore', file)).toContain('Restored 1 game');
  onTestFinished(await launch(moved));

  // Bob's form has been open since before the move.
  await bob.submit({ City: `${letter()}town` });
  for (const player of players) await player.press('Pass', { on: midRound });
  await confirmAll(players);
  expect(standingsOn(board())).toEqual(['1. Ada 15 (+10)', '1. Bob 15 (+10)']);
  expect(channel.messages).toHaveLength(2);
  expect(discord.refused).toEqual([]);
});
