import { sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import type { Answer } from '../../src/demo/stand-in/index.ts';
import { entries, games, players } from '../../src/store/schema.ts';
import { DATABASE_KINDS } from '../support/databases.ts';
import { type Evening, gameEvening } from '../support/evening.ts';
import {
  confirmAll,
  endGame,
  openLobby,
  pressInMore,
  startGame,
  write,
  writeAndPass,
} from '../support/moves.ts';

/** Expects a private answer with each of `words`, and that neither the games nor the channel changed. */
async function expectRefusal(evening: Evening, act: () => Promise<Answer>, ...words: string[]) {
  const { db } = evening.database;
  const { id, version, state } = games;
  const everything = async () => [
    await db.select({ id, version, state }).from(games).orderBy(id),
    await db.select().from(players),
    await db.select().from(entries),
    evening.channel.messages.map(String),
  ];
  const before = await everything();
  const answer = await act();
  expect(answer.private).toBe(true);
  for (const word of words) expect.soft(answer.message?.plain).toContain(word);
  expect(await everything()).toEqual(before);
}

describe.each(['en-US', 'de'] as const)('refusals in %s, whatever the language of the game', (locale) => {
  const say = (english: string, german: string) => (locale === 'de' ? german : english);

  async function seated() {
    const evening = await gameEvening({ locale });
    const refused = (act: () => Promise<Answer>, ...words: string[]) => expectRefusal(evening, act, ...words);
    return { ...evening, refused };
  }

  test('bad options', async () => {
    const { ada, refused } = await seated();
    const create = (options: object) => () =>
      ada.command('/slf create', { language: say('de', 'en'), ...options });
    const thirteen = Array.from({ length: 13 }, (_, index) => `Topic ${index}`).join(', ');
    await refused(create({ categories: ' , ;\u200b' }), say('no category', 'keine Kategorie'));
    await refused(create({ categories: 'City, River, CITY' }), 'CITY', say('twice', 'zweimal'));
    await refused(create({ categories: 'x'.repeat(81) }), say('80 characters', '80 Zeichen'));
    await refused(
      create({ categories: '*'.repeat(3000) + 'x'.repeat(3000) }),
      say('80 characters', '80 Zeichen'),
    );
    await refused(create({ categories: thirteen }), say('13 categories', '13 Kategorien'), '12');
    await refused(create({ letters: 'ABC a', rounds: 4 }), say('fewer rounds', 'weniger Runden'));
    await refused(create({ rounds: 24 }), '23', say('24 rounds', '24 Runden'));
    await refused(create({ letters: 'AB3' }), '3', say('not a letter', 'kein Buchstabe'));
    await refused(create({ letters: ', ,' }), say('no letter', 'kein Buchstabe'));
  });

  test('no game, an unknown ID, or one from another server', async () => {
    const { ada, bob, discord, refused } = await seated();
    const elsewhere = discord.createServer();
    elsewhere.createChannel('games');
    const foreign = await openLobby([elsewhere.addMember('Zoe')]);
    for (const id of ['K7M2PQ', foreign])
      await refused(() => bob.command('/slf join', { id }), id, say('no game', 'kein Spiel'), '/slf create');
    for (const id of ['hello there', '@everyone', '\0', '`'.repeat(6000)])
      await refused(() => bob.command('/slf join', { id }), say('not a game ID', 'keine Spiel-ID'));
    for (const name of ['join', 'invite', 'start', 'stop', 'end', 'status', 'leave'])
      await refused(() => ada.command(`/slf ${name}`), say('no game', 'kein Spiel'), '/slf create');
  });

  test('the wrong person, and a second game in the channel', async () => {
    const { ada, bob, cy, board, refused } = await seated();
    const id = await openLobby([ada, bob], { language: 'en' });
    const only = [say('Only the initiator', 'nur die Spielleitung'), 'Ada'];
    const outsider = say('not in this game', 'nicht mit');
    await refused(() => cy.command('/slf create'), id, say('already', 'schon'));
    await refused(() => bob.press('Start'), ...only);
    await refused(() => bob.command('/slf end'), ...only);
    await refused(() => bob.command('/slf kick', { player: ada }), ...only);
    await refused(() => bob.command('/slf handover', { player: bob }), ...only);
    await refused(() => ada.command('/slf kick', { player: ada }), '/slf leave');
    for (const name of ['kick', 'handover'])
      await refused(() => ada.command(`/slf ${name}`, { player: cy }), 'Cy', say('not playing', 'nicht mit'));
    await refused(() => ada.command('/slf invite', { players: 'Cy, @everyone' }), say('nobody', 'niemanden'));
    await refused(() => cy.command('/slf invite', { players: bob.mention }), outsider);
    await refused(() => cy.press('Leave'), outsider);

    await ada.press('Start', { on: board() });
    for (const label of ['Write', 'Stop!', 'Pass'])
      await refused(() => cy.press(label, { on: board() }), outsider);
    await write(ada, { City: 'Mainz' });
    for (const player of [ada, bob]) await player.press('Pass');
    await refused(() => cy.press('Rate'), outsider);
    await refused(() => bob.press('Finish rating'), ...only);
    await confirmAll([ada, bob]);
    await refused(() => bob.press('Next round'), ...only);
    await refused(() => bob.forge(`do=end&game=${id}&round=1`, { on: board() }), ...only);
    await pressInMore(ada, 'End game');
    await ada.press('End it');
    await refused(() => cy.press('Play again'), outsider, '/slf create');
  });

  test('the wrong phase, and buttons of the past', async () => {
    const { ada, bob, board, refused } = await seated();
    await openLobby([ada, bob], { categories: 'City', language: 'en' });
    await refused(() => ada.command('/slf stop'), say('not started', 'noch nicht angefangen'));
    const lobby = board();
    await ada.press('Start', { on: lobby });
    const writing = board();
    await refused(() => ada.press('Start', { on: lobby }), say('under way', 'läuft schon'));
    await refused(() => ada.command('/slf start'), say('under way', 'läuft schon'));
    await writeAndPass([ada, bob], 'City', ['Mainz', 'Madrid']);
    const rating = board();
    for (const label of ['Write', 'Stop!', 'Pass'])
      await refused(() => bob.press(label, { on: writing }), say('Too late', 'Zu spät'));
    await confirmAll([ada, bob]);
    await refused(() => ada.press('Start', { on: lobby }), say('Round 1 is over', 'Runde 1 ist vorbei'));
    await ada.press('Next round');
    await refused(() => bob.press('Pass', { on: writing }), say('Round 1 is over', 'Runde 1 ist vorbei'));
    await refused(() => bob.press('Rate', { on: rating }), say('Round 1 is over', 'Runde 1 ist vorbei'));
    await endGame(ada);
    await refused(() => bob.press('Join', { on: lobby }), say('game is over', 'Spiel ist vorbei'));
  });

  test('a full game', async () => {
    const { ada, bob, member, refused } = await seated();
    const guests = Array.from({ length: 299 }, (_, index) => member(`Guest ${index}`));
    await openLobby([ada, ...guests], { language: 'en' });
    await refused(() => bob.press('Join'), say('full', 'voll'), '300');
    await guests[0].command('/slf leave');
    expect((await bob.command('/slf join')).text).toContain('You are in');
  });

  test('a malformed custom id', async () => {
    const { ada, board, refused } = await seated();
    await startGame([ada], { language: 'en' });
    const real = board().buttons[0].customId ?? '';
    const malformed = ['x', '\0', '%zz=&&', 'do=__proto__', real.slice(0, 12), real.replace(/\d+$/, '-1')];
    for (const id of [...malformed, real.replace(/\d+$/, '999'), real.replace('write', 'submit')])
      await refused(() => ada.forge(id), say('out of date', 'nicht mehr aktuell'), '/slf status');
    await refused(() => ada.forge('x', { values: ['1'] }), '/slf status');
    await refused(() => ada.forge('x', { fields: { entry0: 'Mainz' } }), '/slf status', 'Mainz');
    await refused(() => ada.forge(real, { fields: { entry0: 'Mainz' } }), '/slf status', 'Mainz');
  });
});

test('lists work as people type and paste them', async () => {
  const { ada, board } = await gameEvening();
  for (const categories of [
    'City,Pet name,River',
    ' City ;  Pet name ; River; ',
    'City / Pet name / River',
    'City | Pet name | River',
    'City，Pet name、River',
    'City · Pet name · River',
    '1. City 2. Pet name 3. River',
    '"City", "Pet name", "River"',
    'City\nPet name\r\nRiver',
  ]) {
    await ada.command('/slf create', { categories });
    expect.soft(board().plain, categories).toContain('\nCity · Pet name · River\n');
    await endGame(ada);
  }
});

describe.each(DATABASE_KINDS)('hostile text on %s', (database) => {
  test.each(['silent', 'table'])('stays text and pings nobody with %s scoring', async (scoring) => {
    const { member, discord, channel, board } = await gameEvening({ database });
    const bystander = member('Bystander');
    const nick = '@everyone **x** ||y||';
    const [troll, friend] = [member('Troll', { nick }), member('Friend', { nick: '# `Big`' })];
    const categories = [
      '@here',
      '__Under__',
      `Pal ${bystander.mention}`,
      '[a](https://a.example)',
      '~~Struck~~',
    ];
    const texts = [
      `M ${bystander.mention} @everyone`,
      'M **b** `c` ~~s~~ \\',
      '[M](https://evil.example)',
      'Москва 東京 🦄 <t:0:R>',
      "M'); drop table games;--",
    ];
    await startGame([troll, friend], { categories: categories.join(', '), letters: 'M', scoring });
    const own = await write(troll, Object.fromEntries(categories.map((name, index) => [name, texts[index]])));
    await write(friend, {
      '@here': 'Ma\0in\u200bz\u202e',
      __Under__: '\u200b\u3164',
      '~~Struck~~': 'Mo\ud800',
    });
    for (const player of [troll, friend]) await player.press('Pass');
    const panel = await friend.press('Rate');
    await confirmAll([troll, friend]);

    for (const [index, text] of texts.entries()) {
      expect(own.message?.plain).toContain(`${categories[index]}: ${text}`);
      const lines = board().plain.split('\n');
      expect(lines).toContain(categories[index]);
      const paragraph = lines
        .slice(lines.indexOf(categories[index]) + 1)
        .slice(0, 2)
        .join('\n');
      expect(paragraph).toContain(`${text} (${nick})`);
      if (scoring === 'silent') expect(panel.message?.plain).toContain(text);
    }
    for (const text of [nick, '# `Big`', 'Mainz (# `Big`)']) expect(board().plain).toContain(text);
    expect(bystander.pings).toEqual([]);
    expect(troll.pings).toEqual([]);
    expect(channel.messages.flatMap(({ mentioned }) => mentioned)).toEqual([]);
    expect(JSON.stringify(discord.requests)).not.toMatch(/\\u0000|\u202e/);
  });
});

test.each(DATABASE_KINDS)('an unexpected error is answered and logged without secrets: %s', async (kind) => {
  const { ada, discord, database, logs, tolerate } = await gameEvening({ database: kind });
  tolerate('could not handle an interaction');
  await startGame([ada], { categories: 'City', letters: 'M' });
  await ada.press('Write');
  // Both the failed query's parameters and Postgres's complaint hold the entry.
  await database.db.execute(sql`alter table games add constraint broken check (version < 0) not valid`);
  const answer = await ada
    .submit({ City: 'Mysterytown' })
    .finally(() => database.db.execute(sql`alter table games drop constraint broken`));

  expect(answer.private).toBe(true);
  expect(answer.text).toMatch(/went wrong.*try again.*Mysterytown/s);
  expect(logs.join()).toContain('could not handle an interaction');
  for (const secret of ['Mysterytown', discord.token, 'aW50ZXJhY3Rpb246'])
    expect(logs.join()).not.toContain(secret);
  expect((await write(ada, { City: 'Mainz' })).text).toContain('Your sheet is full');
});
