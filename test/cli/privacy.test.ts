import { expect, it } from 'vitest';
import { venue } from '../process/venue.ts';
import { DATABASE_KINDS, databaseEnv, freshLocation } from '../support/databases.ts';
import { linkShownTo, Phone } from '../support/phone.ts';
import { freePort } from '../support/ports.ts';
import { slfBot } from './program.ts';

it.each(DATABASE_KINDS)(
  'downloads and deletes on the %s database, with the bot running or not, and the board follows',
  async (kind) => {
    const { location, launch, table } = await venue(kind);
    const privacy = (...words: string[]) => slfBot(['privacy', ...words], databaseEnv(location));
    const bot = await launch();
    const { players, boardWith } = table();
    const [ada, bob, cy] = players;
    await ada.command('/slf create');
    await boardWith('Players (1)');
    for (const player of [bob, cy]) await player.press('Join');
    await boardWith('Players (3)');

    const download = await privacy('download', bob.id);
    expect(JSON.parse(download.stdout)).toMatchObject({ userId: bob.id, games: [{ name: 'Bob' }] });
    expect(await privacy('delete', bob.id)).toEqual({
      code: 0,
      stdout: expect.stringContaining('Games: 1,'),
      stderr: '',
    });
    expect((await boardWith('Players (2)')).plain).not.toContain('Bob');

    expect((await privacy('list', 'k7m2pq')).stdout).toBe('No browser player is stored for a game K7M2PQ.\n');

    await bot.stop();
    expect((await privacy('delete', bob.id)).stdout).toBe(`Nothing is stored about ${bob.id}.\n`);
    expect((await privacy('delete', cy.id)).stdout).toContain('Games: 1,');
    await launch();
    expect((await boardWith('Players (1)')).plain).not.toContain('Cy');
  },
  180_000,
);

it('lists and erases a browser player, whose open page is told so', async () => {
  const { location, launch, table } = await venue();
  const privacy = (...words: string[]) => slfBot(['privacy', ...words], databaseEnv(location));
  await launch({ WEB_HOST: '127.0.0.1', WEB_PORT: String(await freePort()) });
  const { players, boardWith } = table(['Ada']);
  const [ada] = players;
  await ada.command('/slf create');
  await boardWith('Players (1)');
  await ada.press('Phones');
  const link = linkShownTo(ada);
  const mia = await Phone.open(link);
  await mia.join('Mia');
  await boardWith('Players (2)');

  const [id, name] = (await privacy('list', /#(\w+)/.exec(link)[1])).stdout.trim().split('  ');
  expect(name).toBe('Mia');
  expect((await privacy('delete', id)).stdout).toContain('Games: 1,');
  expect((await boardWith('Players (1)')).plain).not.toContain('Mia');
  await mia.until(() => mia.view.scene === 'forgotten');
}, 180_000);

it('does not take a missing or unused database for one that holds nothing about the person', async () => {
  const words = ['privacy', 'delete', '123456789012345678'];
  expect(await slfBot(words)).toMatchObject({ code: 78, stderr: expect.stringContaining('no database') });
  const unused = databaseEnv(await freshLocation(DATABASE_KINDS.at(-1) ?? 'embedded'));
  expect(await slfBot(words, unused)).toMatchObject({
    code: 78,
    stderr: expect.stringContaining('No bot has run'),
  });
});
