import { expect, test } from 'vitest';
import { DATABASE_KINDS } from '../support/databases.ts';
import { confirmAll, standingsOn, write } from '../support/moves.ts';
import { isPost, venue } from './venue.ts';

/** The program starts seven times, which takes minutes on a busy machine. */
const MANY_STARTS = { timeout: 600_000 };

test.each(DATABASE_KINDS)('a game outlives kill -9 in every phase (%s)', MANY_STARTS, async (kind) => {
  const { discord, launch, table } = await venue(kind);
  const { channel, players, boardWith, drawnLetter, expectBoards } = table();
  const [ada, bob, cy] = players;
  let bot = await launch();
  const crash = async () => {
    expect((await bot.kill()).stdout).not.toMatch(/"level":"(error|fatal)"/);
    bot = await launch();
  };

  // The lobby is posted, but the bot never learns of it.
  discord.faults.add({ kind: 'slow', after: true, when: isPost });
  await ada.command('/slf create', { categories: 'City', rounds: 1, grace: 2 });
  await boardWith('Players (1)');
  await crash();
  for (const player of [bob, cy]) await player.press('Join');
  await boardWith('Players (3)');
  await expectBoards(1);

  // Writing, with one sheet in and two forms open.
  await ada.press('Start');
  const letter = await drawnLetter();
  await write(cy, { City: `${letter}ordor` });
  for (const player of [ada, bob]) await player.press('Write');
  await crash();
  await ada.submit({ City: `${letter}ville` });
  await bob.submit({ City: `${letter}VILLE` });

  // The grace, which only its deadline ends.
  await bob.press('Stop!');
  await crash();
  await boardWith('Time to rate');
  await expectBoards(1);

  // Rating, with a panel open and a mark not yet confirmed.
  await bob.press('Rate');
  await bob.press('City');
  await bob.press('Invalid', { under: 'ordor' });
  await confirmAll([ada]);
  await crash();
  await bob.press('Confirm');

  // Ruling, before the DM has gone out.
  const opening = discord.faults.add({ kind: 'slow', when: ({ route }) => route === '/users/@me/channels' });
  await confirmAll([cy]);
  await discord.until(() => opening.hits > 0);
  expect(ada.dms).toEqual([]);
  await crash();
  await discord.until(() => ada.dms.length > 0);

  // Finished, before the channel has been told.
  const telling = discord.faults.add({
    kind: 'serverError',
    times: Number.POSITIVE_INFINITY,
    when: ({ path }) => path.startsWith(`/channels/${channel.id}/`),
  });
  await ada.press('Invalid', { on: ada.dms[0] });
  await discord.until(() => telling.hits > 0);
  await bot.kill();
  discord.faults.clear();
  await crash();

  expect(standingsOn(await boardWith('Final'))).toEqual(['1. Ada 5 (+5)', '1. Bob 5 (+5)', '3. Cy 0 (+0)']);
  await expectBoards(1);
  // A stopgap for her press is a private answer there, and no second DM.
  expect(ada.dms.filter(({ ephemeral }) => !ephemeral)).toHaveLength(1);
  const ratingCalls = discord.requests.filter(
    (request) => isPost(request) && JSON.stringify(request.body).includes('Time to rate'),
  );
  expect(ratingCalls).toHaveLength(1);
  expect(discord.requests.filter(({ method }) => method === 'PUT')).toHaveLength(1);
});
