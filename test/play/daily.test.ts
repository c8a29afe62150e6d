// Setting the daily round up, and what its post shows.
import { eq, sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { saveReminder } from '../../src/store/reminders.ts';
import { games, schedules, seasons } from '../../src/store/schema.ts';
import { dailyServer } from '../support/daily.ts';
import { DATABASE_KINDS } from '../support/databases.ts';
import { gameEvening } from '../support/evening.ts';
import { dataOf, deleteData, labelsOn, openLobby } from '../support/moves.ts';

const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** Its rounds come from a pack whose list knows two words for every letter, such as Mrose and Mtulip. */
async function withKnownFlowers(options = {}) {
  const daily = await dailyServer(options);
  const { mod, until } = daily;
  await mod.command('/slf packs');
  await mod.press('New pack');
  const [name, categories, answers] = mod.form?.fields.map(({ label }) => label) ?? [];
  const words = ALPHABET.flatMap((letter) => [`${letter}rose`, `${letter}tulip`]);
  await mod.submit({ [name]: 'Garden', [categories]: 'Bloom', [answers]: `Bloom: ${words.join(', ')}` });
  expect((await mod.command('/slf daily', { pack: 'garden' })).message?.plain).toContain('rounds: Garden');
  await until('01-06T08:00');
  await daily.play(daily.ada, (letter) => `${letter}rose`);
  await daily.play(daily.bob, (letter) => `${letter}tulip`);
  return { ...daily, letter: await daily.play(daily.cy, (letter) => `${letter}tulip`) };
}

describe.each(DATABASE_KINDS)('on the %s database', (database) => {
  test('one post closes a round and opens the next, and follows hiding and deletion', async () => {
    const { ada, bob, mod, channel, board, until, tick, offers, letter } = await withKnownFlowers({
      database,
    });
    await bob.press('Remind me', { on: board() });
    expect((await ada.command('/slf daily')).message?.plain).toContain('Your streak: 1 day');
    expect(labelsOn(ada.messages.at(-1))).not.toContain('Turn off');
    await until('01-07T07:59');
    expect(channel.messages).toHaveLength(2);
    await until('01-07T08:00');
    const post = () => channel.messages[2].plain;
    expect(offers().map(({ id }) => id)).toEqual([channel.messages[2].id]);
    for (const part of [
      `Letter: ${letter} · 3 sheets`,
      '🏆 Ada · 10 points',
      'Server streak: 1 day',
      'Provisional',
    ])
      expect(post()).toContain(part);
    expect(post()).toContain(`Rarest\nBloom: ${letter}rose (1×)`);
    expect(post()).toContain(`Commonest\nBloom: ${letter}tulip (2×)`);
    expect([ada.pings.length, bob.pings.length]).toEqual([0, 1]);

    await mod.command('/slf hide');
    await mod.choose(mod.messages.at(-1)?.menus[0].placeholder ?? '', [`${letter}tulip`]);
    await tick();
    expect(post()).not.toContain('tulip');
    expect(await dataOf(bob)).toMatchObject({ streaks: [{ days: 1 }], reminders: [{}] });
    await deleteData(bob);
    await tick();
    expect(channel.messages[2].text).not.toContain(bob.id);
    expect(await dataOf(bob)).toMatchObject({ streaks: [], reminders: [] });

    await until('01-08T08:00');
    expect(post()).toContain('Final.');
    expect((await ada.command('/slf daily')).message?.plain).toContain('Your streak: 0 days');
    await deleteData(ada);
    await tick();
    expect(post()).toContain('🏆 somebody');
    expect(post()).not.toContain('rose');
  });
});

test('a post that AutoMod refuses comes without the answers, and then without the names', async () => {
  const { server, board, until, tolerate, letter } = await withKnownFlowers();
  tolerate(200_000);
  server.blockWords([`${letter}rose`, 'Ada']);
  await until('01-07T08:00');
  expect(board().plain).toContain('🏆 somebody · 10 points');
  expect(labelsOn(board())).toContain('Write');
});

test('only a moderator sets it up, with a time and a zone, on a server and where the bot may post', async () => {
  const { ada, discord, member, channel, tick } = await gameEvening();
  const mod = member('Mod', { permissions: ['ManageMessages'] });
  const both = { time: '9am', zone: 'Berlin' };
  const answerTo = async (person: typeof ada, options = {}) =>
    (await person.command('/slf daily', options)).message?.plain;
  expect(await answerTo(ada)).toContain('A moderator can start one');
  expect(await answerTo(ada, both)).toContain('Only a moderator');
  expect(await answerTo(mod, { time: '9' })).toContain('both time and zone');
  expect(await answerTo(mod, { ...both, time: '25' })).toContain('not a time of day');
  expect(await answerTo(mod, { ...both, pack: 'Nonesuch' })).toContain('Nonesuch');
  channel.denyBot('SendMessages');
  expect(await answerTo(mod, both)).toContain('allow me: Send Messages');
  channel.allowBot('SendMessages');
  mod.goTo(channel.createThread('secret', { isPrivate: true }));
  expect(await answerTo(mod, both)).toContain('private thread');
  expect((await mod.autocomplete('/slf daily', 'zone', 'berl')).choices?.[0].value).toBe('Europe/Berlin');
  ada.installApp();
  discord.createGroupDm([ada, mod]);
  expect(await answerTo(ada, both)).toContain('only on servers');
  await tick();
  expect(channel.messages).toEqual([]);
});

test('the channel stays free, and Turn off asks, posts the last result and posts no more', async () => {
  const { ada, bob, mod, answer, channel, board, play, until, tick, offers } = await dailyServer();
  expect(answer.message?.plain).toContain('Every day at 09:00 (Europe/Berlin)');
  await openLobby([bob]);
  await bob.press('Leave');
  await play(ada);
  await mod.command('/slf daily');
  const question = (await mod.press('Turn off')).message;
  expect((await ada.forge(question?.buttons[0].customId ?? '')).message?.plain).toContain('Only a moderator');
  await mod.press('Turn it off');
  await tick();
  expect(board().plain).toMatch(/1 sheet[\s\S]*turned off/);
  expect(offers()).toEqual([]);
  const count = channel.messages.length;
  await until('01-08T08:00');
  expect(channel.messages).toHaveLength(count);
  expect(board().plain).toContain('Final.');
});

test('after three days without a player it pauses, and one press resumes it', async () => {
  const { ada, bob, channel, board, until, tick, offers } = await dailyServer();
  await bob.press('Remind me');
  for (const day of ['06', '07', '08', '09', '10']) await until(`01-${day}T08:00`);
  expect(channel.messages).toHaveLength(4);
  expect(bob.pings).toHaveLength(2);
  const pause = board();
  expect(labelsOn(pause)).toEqual(['Resume']);
  await Promise.all([ada.press('Resume', { on: pause }), bob.press('Resume', { on: pause })]);
  await tick();
  expect(channel.messages).toHaveLength(5);
  expect(labelsOn(channel.messages[3])).toEqual([]);
  await until('01-11T08:00');
  expect(offers()[0].plain).toContain('January 11');
});

test('1,000 people are each reminded once, and the next is told that the list is full', async () => {
  const { ada, member, server, channel, database, clock, until, tick } = await dailyServer();
  const people = Array.from({ length: 1000 }, (_, index) => member(`P${index}`));
  await database.db.transaction(async (tx) => {
    for (const { id } of people) await saveReminder(tx, server.id, id, clock.now());
  });
  expect((await ada.press('Remind me')).message?.plain).toContain('at most 1000');
  await until('01-06T08:00');
  expect(channel.messages).toHaveLength(1 + 14);
  await deleteData(people[500]);
  await tick();
  expect(channel.messages.filter(({ text }) => text.includes(people[500].id))).toEqual([]);
  expect(people.filter(({ pings }) => pings.length !== 1)).toEqual([]);
  await until('01-07T08:00');
  expect(channel.messages).toHaveLength(2 + 14);
});

test('a reminder ends when it is turned off, or after 30 days without playing', async () => {
  const { ada, bob, until } = await dailyServer();
  for (const person of [ada, bob]) await person.press('Remind me');
  await ada.press('No reminder');
  await until('01-06T08:00');
  expect([ada.pings.length, bob.pings.length]).toEqual([0, 1]);
  await until('02-05T08:00');
  expect((await dataOf(bob)).reminders).toEqual([]);
});

test('a rating changes the post, and a role is checked, shown and taken away', async () => {
  const { ada, mod, server, board, play, until, tick } = await dailyServer();
  server.addBotsOwnRole(['ManageRoles']);
  const managers = server.addRole('Managers', ['ManageRoles']);
  const role = server.addRole('Champion');
  expect((await mod.command('/slf daily', { role })).message?.plain).toContain('You need Manage Roles');
  managers.giveTo(mod);
  expect((await mod.command('/slf daily', { role })).message?.text).toContain(`<@&${role.id}>`);
  expect((await mod.press('No role')).message?.text).not.toContain(role.id);

  await play(ada);
  await until('01-06T08:00');
  const points = () => Number(/🏆 Ada · (\d+)/.exec(board().plain)?.[1] ?? 0);
  const before = points();
  await mod.press('My result', { on: board() });
  await mod.press('Rate');
  await mod.press('Valid');
  await tick();
  expect(points()).toBeGreaterThan(before);
});

test.each(DATABASE_KINDS)(
  'the statistics begin with the daily round for its players (%s)',
  async (database) => {
    const { ada, bob, mod, play, until } = await withKnownFlowers({ database });
    const statsOf = async (player) => (await mod.command('/slf stats', { player })).message?.plain;
    expect(await statsOf(ada)).toMatch(/here\s+Daily round\n📅 Days played: 1\nA day’s points count once/);
    expect(await statsOf(mod)).not.toContain('Daily round');

    await until('01-07T08:00');
    await play(ada, (letter) => `${letter}rose`);
    await until('01-08T08:00');
    await until('01-09T08:00');
    expect(await statsOf(ada)).toContain('Days played: 2\n🏆 Wins: 1\n📈 Points per round: 15\n⭐ Solos: 1');
    expect(await statsOf(bob)).toContain('Days played: 1\n🏆 Wins: 0\n📈 Points per round: 5\n');
    expect(await statsOf(ada)).not.toContain('once its result');
    await deleteData(ada);
    expect(await statsOf(ada)).not.toContain('Daily round');
  },
);

test('a damaged day keeps neither the statistics nor its season from going on', async () => {
  const { ada, bob, database, channel, play, until, tolerate } = await dailyServer({
    startsAt: Date.parse('2026-01-30T11:00Z'),
  });
  tolerate('set an unreadable game aside');
  await play(ada, (letter) => `${letter}ose`);
  await play(bob, (letter) => `${letter}ulip`);
  await until('01-31T08:00');
  const [{ gameId }] = await database.db.select().from(schedules);
  await database.db
    .update(games)
    .set({ state: sql`${games.state} || '{"stage": 7}'`, version: sql`${games.version} + 1`, dueAt: null })
    .where(eq(games.id, gameId));
  expect((await ada.command('/slf stats')).message?.plain).toContain('Daily round');
  await until('02-01T08:00');
  await until('02-01T09:00');
  expect(channel.messages.map(({ plain }) => plain).join()).toContain('January 2026');
  expect(await database.db.select().from(seasons).orderBy(seasons.month)).toMatchObject([
    { month: '2026-01', frozenAt: expect.any(Date) },
    { month: '2026-02', frozenAt: null },
  ]);
});
