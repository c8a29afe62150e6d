import { expect, test } from 'vitest';
import type { Person } from '../../src/demo/stand-in/index.ts';
import { DATABASE_KINDS } from '../support/databases.ts';
import { gameEvening } from '../support/evening.ts';
import {
  confirmAll,
  endGame,
  marksOn,
  standingsOn,
  startGame,
  write,
  writeAndPass,
} from '../support/moves.ts';

const GAME = { categories: 'City', letters: 'M' };

async function written(players: Person[], texts: string[], options = {}) {
  const settings = { ...GAME, ...options };
  await startGame(players, settings);
  await writeAndPass(players, settings.categories, texts);
}

async function mark(player: Person, label: string, entry: string, opener = 'Rate') {
  await player.press(opener);
  await player.press('City');
  await player.press(label, { under: entry });
}

/** The mark of the second text, with its line and the notes below it, in a new game, which is then ended. */
async function suggestion(players: Person[], texts: string[], options = {}) {
  await written(players, texts, options);
  await players[0].press('Rate');
  const page = await players[0].press({ ...GAME, ...options }.categories);
  await endGame(players[0]);
  const lines = page.message?.plain.replaceAll('\n📌', ' 📌').split('\n');
  return `${marksOn(page)[texts[1]]}: ${lines?.find((line) => line.replace(/^\P{L}+/u, '').startsWith(texts[1]))}`;
}

/** The initiator wrote Mainz and rules on Mordor, which Bob wrote and she struck. */
async function ruled([ada, bob]: Person[], answer: string) {
  await written([ada, bob], ['Mainz', 'Mordor']);
  await mark(ada, 'Invalid', 'Mordor');
  await confirmAll([ada, bob]);
  await ada.press(answer);
}

test.each(DATABASE_KINDS)(
  'a ruling holds in that server’s next game and on no other, on the %s database',
  async (database) => {
    const { ada, bob, server, discord, restart } = await gameEvening({ database });
    await ruled([ada, bob], 'Invalid');
    await restart();

    const channel = server.createChannel('elsewhere');
    for (const player of [ada, bob]) player.goTo(channel);
    await written([bob, ada], ['Madrid', 'MORDOR'], { categories: 'city' });
    expect((await ada.press('Rate')).message?.plain).toContain('❌ MORDOR 📌');
    await confirmAll([ada, bob]);
    expect(standingsOn(channel.messages[0])).toEqual(['1. Bob 20 (+20)', '2. Ada 0 (+0)']);
    expect(await suggestion([ada, bob], ['Mainz', 'Mordor'], { categories: 'Place' })).toBe('Unique: Mordor');

    const other = discord.createServer();
    other.createChannel('games');
    const line = await suggestion([other.addMember('Di'), other.addMember('Ed')], ['Mainz', 'Mordor']);
    expect(line).toMatch(/^Unique: .*Mordor/);
    expect(line).not.toContain('precedent');
  },
);

test('the newest wins: a unanimous departure overturns a ruling, and a correction overturns that', async () => {
  const { ada, bob } = await gameEvening();
  const players = [ada, bob];
  await ruled(players, 'Invalid');
  await written(players, ['Mainz', 'Mordor']);
  for (const player of players) await mark(player, 'Unique', 'Mordor');
  await confirmAll(players);
  expect(await suggestion(players, ['Mainz', 'Mordor'])).toMatch(/Unique.* 📌 precedent: valid/);
  await written(players, ['Mainz', 'Mordor']);
  await confirmAll(players);
  await mark(ada, 'Invalid', 'Mordor', 'Correct');
  expect(await suggestion(players, ['Mainz', 'Mordor'])).toMatch(/Invalid.* 📌 precedent: invalid/);
});

test('entries ruled the same are suggested as duplicates, and those parted by all stay apart', async () => {
  const { ada, bob } = await gameEvening();
  const players = [ada, bob];
  await written(players, ['München', 'Münster']);
  await mark(bob, 'Duplicate', '**Münster');
  await confirmAll(players);
  await ada.press('Same');
  expect(await suggestion(players, ['Muenchen', 'Münster'])).toMatch(
    /Duplicate.*precedent: same as Muenchen/,
  );

  await written(players, ['Mühl', 'Muhl']);
  for (const player of players) await mark(player, 'Unique', '**Muhl');
  await confirmAll(players);
  expect(await suggestion(players, ['Mühl', 'Muhl'])).toMatch(/Unique.*precedent: not the same as Mühl/);
});

test.each<[string, (players: Person[]) => Promise<unknown>]>([
  [
    'going unchallenged',
    async (players) => {
      await written(players, ['Mainz', 'Mordor']);
      await confirmAll(players);
    },
  ],
  ['Accept objections', (players) => ruled(players, 'Accept objections')],
  ['Keep suggestions', (players) => ruled(players, 'Keep suggestions')],
  [
    'one rater alone',
    async ([ada, bob]) => {
      await written([ada, bob], ['Mainz', 'Mordor']);
      await mark(ada, 'Invalid', 'Mordor');
      await ada.press('Finish rating');
      await ada.press('Finish it');
    },
  ],
  [
    'a correction in a game played alone',
    async ([ada]) => {
      await written([ada], ['Mordor']);
      await confirmAll([ada]);
      await mark(ada, 'Invalid', 'Mordor', 'Correct');
    },
  ],
  [
    'a ruling for the initiator’s own entry',
    async ([ada, bob]) => {
      await written([ada, bob], ['Mordor', 'Mainz']);
      await mark(bob, 'Invalid', 'Mordor');
      await confirmAll([ada, bob]);
      await ada.press('Valid');
    },
  ],
  [
    'a slip on one’s own entry, undone',
    async ([ada, bob]) => {
      await written([ada, bob], ['Mordor', 'Mainz']);
      await confirmAll([ada, bob]);
      await mark(ada, 'Invalid', 'Mordor', 'Correct');
      await ada.press('Unique', { under: 'Mordor' });
    },
  ],
])('no precedent comes of %s', async (_, play) => {
  const { ada, bob, member, board } = await gameEvening();
  await play([ada, bob]);
  expect(standingsOn(board())).not.toEqual([]);
  const manager = member('Mo', { permissions: ['ManageGuild'] });
  expect((await manager.command('/slf precedents')).text).toContain('0 precedents');
});

test('suggestions stay as they were when the rating opened, and a late sheet gets its precedent', async () => {
  const { ada, bob, cy, member, wait } = await gameEvening();
  const manager = member('Mo', { permissions: ['ManageGuild'] });
  await ruled([ada, bob], 'Invalid');
  await startGame([ada, bob, cy], GAME);
  await bob.press('Write');
  await write(ada, { City: 'Mainz' });
  await ada.press('Stop!');
  await wait(30);
  await bob.submit({ City: 'Mordor' });
  await ada.press('Late sheets');
  await ada.press('Admit');
  await manager.command('/slf precedents');
  await manager.press('Remove all');
  expect((await manager.press('Remove them')).text).toContain('0 precedents');
  expect((await cy.press('Rate')).message?.plain).toContain('❌ Mordor 📌');
});

test('those who manage the server search, remove and turn off precedents; hiding removes them too', async () => {
  const { ada, bob, member } = await gameEvening();
  const players = [ada, bob];
  const manager = member('Mo', { permissions: ['ManageGuild'] });
  await ruled(players, 'Invalid');
  expect((await ada.command('/slf precedents')).text).toContain('Manage Server');
  expect((await manager.command('/slf precedents', { search: 'mainz' })).text).toContain('0 precedents');
  const found = await manager.command('/slf precedents', { search: ' MORD%' });
  expect(found.message?.plain).toContain('City, M: Mordor · invalid');
  expect(found.text).not.toMatch(/Ada|Bob/);

  await manager.press('Turn off');
  expect(await suggestion(players, ['Mainz', 'Mordor'])).not.toContain('precedent');
  await ruled(players, 'Valid');
  expect((await manager.press('Turn on')).message?.plain).toContain('Mordor · invalid');
  expect((await manager.choose('Remove one', ['Mordor'])).text).toContain('0 precedents');

  await ruled(players, 'Invalid');
  await ada.command('/slf hide');
  await ada.choose('Entries to hide', ['Mordor']);
  expect((await manager.command('/slf precedents')).text).toContain('0 precedents');
});

test('hiding an entry in a game played alone removes no precedent', async () => {
  const { ada, bob, cy } = await gameEvening();
  await ruled([ada, bob], 'Invalid');
  await written([cy], ['Mordor']);
  await cy.command('/slf hide');
  await cy.choose('Entries to hide', ['Mordor']);
  await endGame(cy);
  expect(await suggestion([ada, bob], ['Mainz', 'Mordor'])).toContain('precedent');
});
