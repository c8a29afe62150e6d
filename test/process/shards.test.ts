import postgres from 'postgres';
import { expect, test } from 'vitest';
import { confirmAll, standingsOn, strikeAndConfirm, write, writeAndPass } from '../support/moves.ts';
import { HAS_SERVER, venue } from './venue.ts';

const NAMES = ['Ada', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];
const WORDS = ['ville', 'ville', 'ordor', 'burg', 'chester', 'haven', 'stadt', 'opolis'];

test.runIf(HAS_SERVER)('two processes start together and share games whose events come twice', async () => {
  const { discord, location, launch, table } = await venue('server', { shards: 2 });
  const tables = [table(NAMES), table(NAMES)];
  expect(tables.map(({ server }) => (BigInt(server.id) >> 22n) % 2n).sort()).toEqual([0n, 1n]);
  // Without a lock, both would have read the empty list by the time either had written.
  discord.faults.add({ kind: 'slow', ms: 1000, when: ({ method }) => method === 'PUT' });
  const bots = await Promise.all(['0', '1'].map((SHARD_IDS) => launch({ SHARD_IDS, SHARD_COUNT: '2' })));
  expect(discord.connectedShards).toEqual([0, 1]);
  expect(discord.requests.filter(({ method }) => method === 'PUT')).toHaveLength(1);
  const sql = postgres(location.kind === 'server' ? location.url : '', { max: 1 });
  const runs = await sql`select count(*)::int from drizzle.__drizzle_migrations group by hash`;
  await sql.end();
  expect(new Set(runs.map(({ count }) => count))).toEqual(new Set([1]));

  discord.gateway.delivery = 'twice';
  const play = async ({ server, players, boardWith, drawnLetter, expectBoards }: (typeof tables)[0]) => {
    const [ada, bob, ...others] = players;
    await ada.command('/slf create', { categories: 'City', rounds: 1 });
    await boardWith('Players (1)');
    await Promise.all([bob, ...others].map((player) => player.press('Join')));
    await boardWith('Players (8)');
    await ada.press('Start');
    const letter = await drawnLetter();
    await Promise.all(players.map((player, index) => write(player, { City: letter + WORDS[index] })));
    await Promise.all(players.map((player) => player.press('Pass')));
    await boardWith('Time to rate');
    await bob.press('Rate');
    await bob.press('City');
    await bob.press('Invalid', { under: 'ordor' });
    await Promise.all([bob.press('Confirm'), ...[ada, ...others].map((player) => confirmAll([player]))]);
    await discord.until(() => ada.dms.length > 0);
    // This click reaches shard 0, whichever process has the game's server.
    await ada.press('Invalid', { on: ada.dms[0] });
    const final = await boardWith('Final');
    // Equal totals are listed in the order of joining, which is a race here.
    expect(standingsOn(final).sort(), server.id).toEqual([
      ...NAMES.slice(3).map((name) => `1. ${name} 10 (+10)`),
      '6. Ada 5 (+5)',
      '6. Bob 5 (+5)',
      '8. Cy 0 (+0)',
    ]);
    await expectBoards(1);
    // A stopgap for her press is a private answer there, and no second DM.
    expect(ada.dms.filter(({ ephemeral }) => !ephemeral)).toHaveLength(1);
  };
  await Promise.all(tables.map(play));
  for (const { awaitPicture } of tables) await awaitPicture();

  for (const exit of await Promise.all(bots.map((bot) => bot.stop()))) {
    expect(exit).toMatchObject({ code: 0, stderr: '' });
    expect(exit.stdout).not.toMatch(/"level":"(warn|error|fatal)"/);
  }
  for (const count of discord.callbacks.values()) expect(count).toEqual({ attempted: 1, accepted: 1 });
});

test.runIf(HAS_SERVER)(
  'a process does not overwrite what the other has saved since it last looked',
  async () => {
    const { discord, launch, table } = await venue('server', { shards: 2 });
    const { players, boardWith } =
      [table(), table()].find(({ server }) => (BigInt(server.id) >> 22n) % 2n === 1n) ?? expect.unreachable();
    await Promise.all(['0', '1'].map((SHARD_IDS) => launch({ SHARD_IDS, SHARD_COUNT: '2' })));
    const [ada, bob, cy] = players;
    await ada.command('/slf create', { categories: 'City', letters: 'M' });
    for (const player of [bob, cy]) await player.command('/slf join');
    await ada.command('/slf start');
    await boardWith('Still writing');
    await writeAndPass(players, 'City', ['Mainz', 'Mordor', 'Mqburg']);
    await boardWith('Time to rate');
    await strikeAndConfirm(ada, 'City', 'Mordor', 'Mqburg');
    await confirmAll([bob, cy]);
    await discord.until(() => ada.dms.length > 0);

    // Presses in the DM reach shard 0, which never hears that Cy has left.
    await ada.press('Invalid', { on: ada.dms[0] });
    await cy.command('/slf leave');
    await discord.until(() => ada.dms[0].plain.includes('Does Mqburg count'));
    await ada.press('Invalid', { on: ada.dms[0] });
    expect((await boardWith('Final')).plain).toMatch(/Cy.*left/);
  },
);
