import { describe, expect, test } from 'vitest';
import type { Person } from '../../src/demo/stand-in/index.ts';
import { entries, precedents } from '../../src/store/schema.ts';
import { DATABASE_KINDS } from '../support/databases.ts';
import { gameEvening } from '../support/evening.ts';
import { openLobby, playRound, startGame, strikeAndConfirm, writeAndPass } from '../support/moves.ts';

const GAME = { categories: 'City', letters: 'M', rounds: 1 };

async function forget(person: Person) {
  await person.command('/slf privacy');
  await person.press('Delete my data');
  return person.press('Delete for good');
}

describe.each(DATABASE_KINDS)('on the %s database', (database) => {
  /** Bob's Mordor is struck by all, which sets a precedent. */
  async function withPrecedent() {
    const evening = await gameEvening({ database });
    const { ada, bob } = evening;
    await startGame([ada, bob], GAME);
    await writeAndPass([ada, bob], 'City', ['Mainz', 'Mordor']);
    for (const player of [ada, bob]) await strikeAndConfirm(player, 'City', 'Mordor');
    const settled = async () => (await evening.database.db.select().from(precedents)).map(({ text }) => text);
    expect(await settled()).toEqual(['Mordor']);
    return { ...evening, settled };
  }

  test('a precedent goes with its only author, and with nobody else', async () => {
    const { ada, bob, settled } = await withPrecedent();
    await forget(ada);
    expect(await settled()).toEqual(['Mordor']);
    await forget(bob);
    expect(await settled()).toEqual([]);
  });

  test('a precedent that another wrote too takes their spelling, and goes with the last author', async () => {
    const { ada, bob, cy, settled } = await withPrecedent();
    await startGame([ada, cy], GAME);
    await playRound([ada, cy], ['Mainz', 'MORDOR']);
    await forget(bob);
    expect(await settled()).toEqual(['MORDOR']);
    await forget(cy);
    expect(await settled()).toEqual([]);
  });

  test('playing alone and deleting removes no precedent, even if its game is gone', async () => {
    const evening = await withPrecedent();
    const { cy, settled } = evening;
    await evening.database.db.delete(entries);
    await startGame([cy], GAME);
    await playRound([cy], ['Mordor']);
    await forget(cy);
    expect(await settled()).toEqual(['Mordor']);
  });
});

test('someone who was only invited is told that this is deleted, and only then that nothing is stored', async () => {
  const { ada, bob } = await gameEvening();
  await openLobby([ada]);
  await ada.command('/slf invite', { players: bob.mention });
  expect((await forget(bob)).text).toContain('deleted from 1 invitation.');
  expect((await forget(bob)).text).toContain('Nothing is stored about you.');
});

test('a game that someone only hosted is in their history in every channel, until they delete their data', async () => {
  const { ada, bob, cy, member, server } = await gameEvening();
  const di = member('Di');
  await startGame([ada, bob, cy], { ...GAME, host: true });
  await playRound([bob, cy], ['Mainz', 'Madrid']);
  const elsewhere = server.createChannel('elsewhere');
  const historyOf = async (person: Person) => (await person.command('/slf history')).text;
  for (const person of [ada, di]) person.goTo(elsewhere);
  expect(await historyOf(ada)).toContain('Bob');
  expect(await historyOf(di)).not.toContain('Bob');
  await forget(ada);
  expect(await historyOf(ada)).not.toContain('Bob');
});
