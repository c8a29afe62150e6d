import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freshFolder } from '../support/folders.ts';
import { confirmAll, labelsOn, standingsOn, write, writeAndPass } from '../support/moves.ts';
import { type BotProcess, startProcess } from '../support/process.ts';
import { venue } from './venue.ts';

test('the built program plays two rounds on its default database, with a DM ruling and a restart', async () => {
  const { discord, table } = await venue();
  const { channel, players, boardWith, drawnLetter, awaitPicture } = table();
  const [ada, bob, cy] = players;
  const cwd = freshFolder();

  const launch = async () => {
    const bot = startProcess({ cwd, env: { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl } });
    expect(await bot.ready()).toContain(discord.applicationId);
    return bot;
  };
  const stop = async (bot: BotProcess) => {
    await awaitPicture();
    const exit = await bot.stop();
    expect(exit).toMatchObject({ code: 0, signal: null, stderr: '' });
    expect(exit.stdout).not.toMatch(/"level":"(warn|error|fatal)"|ordor/);
    expect(exit.stdout).not.toContain(discord.token);
  };

  const first = await launch();
  await ada.command('/slf create', { categories: 'City', rounds: 2, grace: 1 });
  await boardWith('Players (1)');
  for (const player of [bob, cy]) await player.press('Join');
  await ada.press('Start');
  const one = await drawnLetter();
  await writeAndPass(players, 'City', [`${one}ville`, `${one}VILLE`, `${one}ordor`]);
  await boardWith('Time to rate');
  await discord.until(() => labelsOn(bob.messages.at(-1)).includes('Confirm'));
  await bob.press('City');
  await bob.press('Invalid', { under: 'ordor' });
  await bob.press('Confirm');
  await confirmAll([ada, cy]);
  await discord.until(() => ada.dms.length > 0);
  await ada.press('Invalid', { on: ada.dms[0] });
  const record = await boardWith('starts the next round');
  expect(standingsOn(record)).toEqual(['1. Ada 5 (+5)', '1. Bob 5 (+5)', '3. Cy 0 (+0)']);
  await stop(first);
  expect(existsSync(join(cwd, 'data'))).toBe(true);

  const second = await launch();
  await ada.press('Next round', { on: record });
  const two = await drawnLetter();
  expect(two).not.toBe(one);
  await write(bob, { City: `${two}town` });
  await bob.press('Stop!');
  // Nobody else answers, so only the real sweep can end the grace.
  await boardWith('Time to rate');
  await confirmAll(players);
  const final = await boardWith('Bob wins!');
  expect(standingsOn(final)).toEqual(['1. Bob 25 (+20)', '2. Ada 5 (+0)', '3. Cy 0 (+0)']);
  await stop(second);
  expect(channel.messages).toHaveLength(2);
  expect(discord.refused).toEqual([]);
});
