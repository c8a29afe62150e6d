import { describe, expect, test } from 'vitest';
import { HAS_PGBOUNCER, startPgBouncer } from '../store/pgbouncer.ts';
import { write } from '../support/moves.ts';
import { venue } from './venue.ts';

const STANDING_BY = 'a newer process has taken these shards';
/** The lease of a dead process lapses after ten seconds of real time. */
const LAPSE = { timeout: 60_000 };

async function overlapping() {
  const { discord, location, launch, table } = await venue('server');
  const { url } = await startPgBouncer(location.url);
  const start = () => launch({ DATABASE_URL: url });
  const old = await start();
  const game = table();
  await game.players[0].command('/slf create', { categories: 'City', letters: 'M', grace: 2 });
  await game.boardWith('Players (1)');
  const newer = await start();
  await expect.poll(() => old.output.stdout).toContain(STANDING_BY);
  return { ...game, discord, start, old, newer };
}

describe.runIf(HAS_PGBOUNCER)('two processes on one shard, behind PgBouncer', () => {
  test('the newer serves alone, and the older stays up and goes on when that stops', async () => {
    const { discord, old, newer, players, boardWith, expectBoards } = await overlapping();
    const [ada, bob, cy] = players;
    await Promise.all([bob, cy].map((player) => player.press('Join')));
    await boardWith('Players (3)');
    await ada.press('Start');
    await boardWith('Still writing');
    await expectBoards(1);
    await bob.press('Write');
    await write(ada, { City: 'Mainz' });
    await ada.press('Stop!');
    const exits = [await newer.stop()];
    await boardWith('Time to rate');
    await expectBoards(1);
    expect((await ada.press('Rate')).text).toContain('Mainz');

    exits.push(await old.stop());
    for (const exit of exits) expect(exit).toMatchObject({ code: 0, stderr: '' });
    for (const exit of exits) expect(exit.stdout).not.toMatch(/"level":"(warn|error|fatal)"/);
    for (const count of discord.callbacks.values()) expect(count).toEqual({ attempted: 1, accepted: 1 });
    expect(discord.gateway.identifies).toBe(2);
  });

  test('a third takes over at once after kill -9, and the oldest goes on when that is killed too', async () => {
    const { start, newer, channel, players, boardWith, expectBoards } = await overlapping();
    const [ada, bob] = players;
    await newer.kill();
    const third = await start();
    await bob.press('Join');
    await ada.press('Start');
    await boardWith('Still writing');
    expect(third.output.stdout).not.toContain(STANDING_BY);

    await bob.press('Write');
    await write(ada, { City: 'Mainz' });
    await ada.press('Stop!');
    await third.kill();
    await expect.poll(() => channel.messages.at(-1)?.plain, LAPSE).toContain('Time to rate');
    await expectBoards(1);
  });
});
