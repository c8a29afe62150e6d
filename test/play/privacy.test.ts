import { sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import * as schema from '../../src/store/schema.ts';
import { DATABASE_KINDS } from '../support/databases.ts';
import { type Evening, gameEvening } from '../support/evening.ts';
import { confirmAll, endGame, standingsOn, startGame, write, writeAndPass } from '../support/moves.ts';

const OPTIONS = { categories: 'City', letters: 'MK', rounds: 2 };
const DAY = 24 * 3600;

async function everythingStored({ database }: Evening) {
  const tables = await Promise.all(
    Object.values(schema).map((table) => database.db.select({ row: sql`to_jsonb(${table}.*)` }).from(table)),
  );
  return JSON.stringify(tables).toLowerCase();
}

const letterOf = (evening: Evening) => /Letter: (\w)/.exec(evening.board().plain)?.[1] ?? '';

async function forget(person: Evening['ada']) {
  await person.command('/slf privacy');
  await person.press('Delete my data');
  return person.press('Delete for good');
}

describe.each(DATABASE_KINDS)('on the %s database', (database) => {
  test.each(['writing', 'rating', 'ruling', 'scored', 'finished'])(
    'deleting the initiator’s data in the phase %s leaves no trace of them, and the others their points',
    async (phase) => {
      const evening = await gameEvening({ database });
      const { bob, cy, channel } = evening;
      const zoe = evening.member('Zoë Private');
      const players = [zoe, bob, cy];
      await startGame(players, OPTIONS);
      let letter = letterOf(evening);
      await writeAndPass(players, 'City', [`${letter}yprivateone`, `${letter}ainz`, '']);
      await confirmAll(players);
      await zoe.press('Next round');
      letter = letterOf(evening);
      if (phase === 'writing') await write(zoe, { City: `${letter}yprivatetwo` });
      else await writeAndPass(players, 'City', [`${letter}yprivatetwo`, `${letter}öln`, '']);
      if (phase === 'ruling') {
        await cy.press('Rate');
        await cy.press('City');
        await cy.press('Invalid', { under: 'öln' });
      }
      if (phase === 'scored') await endGame(zoe);
      if (phase === 'ruling' || phase === 'finished') await confirmAll(players);
      expect(await everythingStored(evening)).toContain('private');

      expect((await forget(zoe)).text).toContain('deleted from 1 game');
      await evening.tick();

      const stored = await everythingStored(evening);
      expect(stored).not.toContain('private');
      expect(stored).not.toContain(zoe.id);
      expect([...channel.messages, ...bob.dms].join().toLowerCase()).not.toContain('private');
      // After an early end, the last round's standings are on the final board, below its record.
      expect(standingsOn(channel.messages[phase === 'scored' ? 1 : 0]).join()).toMatch(
        /1\. Player 1 10 \(\+10\).*1\. Bob 10 \(\+10\)/,
      );
      if (phase === 'ruling') {
        await bob.press('Valid');
        expect(standingsOn(evening.board())).toContain('1. Bob 20 (+10)');
      }
    },
  );

  test('a line shared with another player keeps that player’s spelling and points', async () => {
    const evening = await gameEvening({ database });
    const { ada, bob } = evening;
    await startGame([ada, bob], { categories: 'City', letters: 'K' });
    await writeAndPass([ada, bob], 'City', ['KOELN', 'Köln']);
    await forget(bob);
    expect((await ada.press('Rate')).message?.plain).toContain('KOELN ×2');
    await ada.press('Confirm');
    expect(evening.board().plain).toContain('KOELN (Ada) 5\n👥 (hidden) (Player 2) 5');
    expect(await everythingStored(evening)).not.toContain('köln');
  });

  test('finished games are deleted after the host’s retention period, and live ones are not', async () => {
    const evening = await gameEvening({ database, bot: { host: { retentionDays: 2 } } });
    const { ada } = evening;
    const old = await startGame([ada], OPTIONS);
    await endGame(ada);
    await evening.restart(2 * DAY - 7200);
    const live = await startGame([ada], OPTIONS);
    expect(await everythingStored(evening)).toContain(old.toLowerCase());
    await evening.restart(7200);
    expect(await everythingStored(evening)).not.toContain(old.toLowerCase());
    expect(await everythingStored(evening)).toContain(live.toLowerCase());
  });

  test('a server’s data goes 30 days after the bot is removed, unless it is added again', async () => {
    const evening = await gameEvening({ database });
    const { ada, server, discord } = evening;
    evening.tolerate(403, 404, 503, 'could not deliver, will try again');
    const others = ['returning', 'down'].map((name) => discord.createServer({ name }));
    for (const other of others) {
      other.createChannel('games');
      await other.addMember('Di').command('/slf create');
    }
    await ada.command('/slf create');
    others[0].removeBot();
    others[1].startOutage();
    // Removed while the bot is not running.
    await evening.restart(0, () => server.removeBot());
    await evening.restart(29 * DAY, () => others[0].addBot());
    expect(await everythingStored(evening)).toContain(server.id);
    await evening.restart(DAY);
    const stored = await everythingStored(evening);
    expect(stored).not.toContain(server.id);
    expect(stored).not.toContain(ada.id);
    for (const other of others) expect(stored).toContain(other.id);
  });
});

test('the download holds one’s own games and entries, and nobody else’s', async () => {
  const { ada, bob } = await gameEvening();
  const id = await startGame([ada, bob], { categories: 'City', letters: 'M' });
  await writeAndPass([ada, bob], 'City', ['Mainz', 'Madrid']);
  await confirmAll([ada, bob]);
  ada.goToDms();
  await ada.command('/slf privacy');
  const text = new TextDecoder().decode((await ada.press('Download my data')).message?.attachments[0].data);
  expect(JSON.parse(text)).toMatchObject({
    userId: ada.id,
    games: [
      {
        id,
        name: 'Ada',
        entries: [{ round: 1, letter: 'M', category: 'City', text: 'Mainz', mark: 'unique', points: 10 }],
      },
    ],
  });
  expect(text).not.toMatch(new RegExp(`Madrid|Bob|${bob.id}`));
});

test('where files may not be attached, the download names the way round', async () => {
  const { ada, channel } = await gameEvening();
  channel.denyBot('AttachFiles');
  await ada.command('/slf privacy');
  expect((await ada.press('Download my data')).text).toContain('in a DM');
});

test('the notice and the help give the host’s contact and periods, and Back deletes nothing', async () => {
  const evening = await gameEvening({
    bot: { host: { contact: 'host@example.org', retentionDays: 90, backupDays: 7 } },
  });
  const { ada } = evening;
  await ada.command('/slf create');
  expect((await ada.command('/slf help')).text).toContain('host@example.org');
  expect((await ada.command('/slf privacy')).text).toMatch(/90 days.*30 days.*7 days.*host@example.org/s);
  expect((await ada.press('Details')).text).toMatch(/precedent.*Guests.*Invitations.*Seasons.*Daily round/s);
  await ada.press('Back');
  expect((await ada.press('Delete my data')).text).toContain('up to 7 days');
  await ada.press('Back');
  expect(await everythingStored(evening)).toContain(ada.id);
});
