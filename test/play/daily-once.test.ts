// The daily round posts once a day, whatever happens.
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createApp } from '../../src/app/app.ts';
import { deadlineFirer } from '../../src/app/deadlines.ts';
import { turnDay } from '../../src/app/schedule/turn.ts';
import { startBot } from '../../src/cli/bot.ts';
import { createLogger } from '../../src/cli/log.ts';
import { Random } from '../simulation/random.ts';
import { DAY, dailyServer, HOUR } from '../support/daily.ts';
import { DATABASE_KINDS } from '../support/databases.ts';
import { labelsOn } from '../support/moves.ts';

const log = createLogger('silent');

describe.each(DATABASE_KINDS)('on the %s database', (database) => {
  test('two processes make one round and one post', async () => {
    const daily = await dailyServer({ database });
    const { discord, server, channel, clock, tick, until } = daily;
    const random = new Random(2).next;
    const app = () => createApp({ db: daily.database.db, clock, log, random, shards: undefined });
    clock.advance(21 * HOUR * 1000);
    const turned = await Promise.all([turnDay(app(), server.id), turnDay(app(), server.id)]);
    expect(turned.filter(Boolean)).toHaveLength(1);

    let sweep = async () => {};
    const { token, apiUrl } = discord;
    const schedule = (task: typeof sweep) => {
      sweep = task;
      return async () => {};
    };
    const other = await startBot({ token, apiUrl, database: daily.database, log, clock, random, schedule });
    onTestFinished(other.stop);
    await Promise.all([tick(), sweep().then(other.idle)]);
    await Promise.all([until('01-07T08:00'), sweep().then(other.idle)]);
    expect(channel.messages).toHaveLength(3);
  });
});

test('a post whose answer was lost is found again, long after its nonce has expired', async () => {
  const { discord, channel, until, restart, tolerate, offers } = await dailyServer();
  tolerate('could not post a daily round, will try again');
  discord.faults.add({ kind: 'lost', when: ({ method }) => method === 'POST' });
  await until('01-06T08:00');
  await restart(2 * HOUR);
  expect(channel.messages).toHaveLength(2);
  await until('01-07T08:00');
  expect([channel.messages.length, offers().length]).toEqual([3, 1]);
});

test('three days of downtime bring one post, and cost no streak', async () => {
  const { ada, channel, board, play, until, restart } = await dailyServer();
  await play(ada);
  await until('01-06T08:00');
  await restart(4 * DAY - HOUR);
  expect(channel.messages).toHaveLength(3);
  expect(board().plain).toContain('January 10');
  expect((await ada.command('/slf daily')).message?.plain).toContain('Your streak: 1 day');
  await until('01-10T08:00');
  expect(channel.messages).toHaveLength(3);
  await until('01-11T08:00');
  expect(channel.messages).toHaveLength(4);
});

test('a downtime costs no streak, even if somebody else has played just before it', async () => {
  const { ada, bob, play, until, restart } = await dailyServer();
  await play(ada);
  await until('01-06T08:00');
  await play(bob);
  await restart(4 * DAY - HOUR);
  for (const person of [ada, bob])
    expect((await person.command('/slf daily')).message?.plain).toContain('Your streak: 1 day');
});

test.each([
  ['03-28T12:00', ['03-29T01:30', '03-30T00:30']],
  ['10-24T12:00', ['10-25T00:30', '10-26T01:30']],
])('02:30 comes once in the night after %s, when the clocks change', async (start, moments) => {
  const { channel, skip } = await dailyServer({ startsAt: Date.parse(`2026-${start}Z`) }, { time: '2:30' });
  for (let step = 0; step < 80; step += 1) await skip(HOUR / 2);
  const times = channel.messages
    .slice(1)
    .map(({ createdAt }) => new Date(createdAt).toISOString().slice(5, 16));
  expect(times).toEqual(moments);
});

test('a new time or zone moves the open round, and gives no date a second post', async () => {
  const { ada, mod, channel, board, play, until, tick } = await dailyServer();
  await until('01-06T08:00');
  await mod.command('/slf daily', { time: '22:00' });
  await tick();
  expect(board().text).toContain(`<t:${Date.parse('2026-01-07T21:00Z') / 1000}:R>`);
  await until('01-07T12:00');
  await play(ada);
  await mod.command('/slf daily', { zone: 'New York' });
  await until('01-08T02:59');
  expect(channel.messages).toHaveLength(2);
  await until('01-08T03:00');
  expect(board().plain).toMatch(/January 6[\s\S]*1 sheet[\s\S]*January 7/);
});

test('a deleted post is not made again, and a refused one comes when the channel is open again', async () => {
  const { mod, ada, channel, board, play, until, tick, tolerate } = await dailyServer();
  tolerate(10_008, 50_013);
  channel.deleteMessage(board());
  await play(ada);
  channel.denyBot('SendMessages');
  await until('01-06T08:00');
  expect((await mod.command('/slf daily')).message?.plain).toContain('refused my last post');
  channel.allowBot('SendMessages');
  await until('01-06T09:00');
  await tick();
  expect(channel.messages.map(({ plain }) => plain)).toEqual([expect.stringContaining('1 sheet')]);
  expect((await mod.command('/slf daily')).message?.plain).not.toContain('refused');
});

test('once the channel is open again, the post before stops offering its round within the hour', async () => {
  const { channel, until, tick, offers, tolerate } = await dailyServer();
  tolerate(50_001);
  channel.denyBot('ViewChannel');
  await until('01-06T08:00');
  channel.allowBot('ViewChannel');
  await until('01-06T09:01');
  await tick();
  expect(offers().map(({ plain }) => plain)).toEqual([expect.stringContaining('January 6')]);
});

test('without its channel it rests, until a moderator moves it', async () => {
  const { discord, mod, server, channel, until, tick, tolerate } = await dailyServer();
  tolerate(10_003);
  const other = server.createChannel('other');
  mod.goTo(other);
  channel.delete();
  await until('01-06T08:00');
  const asked = discord.requests.length;
  for (const day of ['07', '08']) await until(`01-${day}T08:00`);
  expect(discord.requests).toHaveLength(asked);
  expect((await mod.command('/slf daily')).message?.plain).toContain('has been deleted');
  await mod.press('Continue here');
  await tick();
  await until('01-09T08:00');
  expect(other.messages).toHaveLength(2);
});

test('a server that has removed the bot gets no post, and its schedule is deleted with its data', async () => {
  const { discord, server, database, until, tick } = await dailyServer();
  const rows = async () =>
    (await database.db.execute('select guild_id from schedules union all select guild_id from daily_posts'))
      .rows;
  server.removeBot();
  await expect
    .poll(async () => (await database.db.execute('select from servers where removed_at is not null')).rows)
    .toHaveLength(1);
  const asked = discord.requests.length;
  await until('01-06T08:00');
  expect(discord.requests).toHaveLength(asked);
  await until('02-06T08:00');
  await tick();
  expect(await rows()).toEqual([]);
});

test('between its rounds the database sleeps', async () => {
  const { ada, database, play, until, skip } = await dailyServer();
  await play(ada);
  await until('01-06T08:00');
  let busyMinutes = 0;
  for (let minute = 0; minute < 300; minute += 1) {
    const before = database.statementsSent();
    await skip(60);
    if (database.statementsSent() > before) busyMinutes += 1;
  }
  expect(busyMinutes).toBeLessThanOrEqual(12);
});

test('servers with the same hour are served six in a sweep', async () => {
  const { discord, clock, tick } = await dailyServer({}, { time: '20:00' });
  const channels = [];
  for (let count = 0; count < 14; count += 1) {
    const server = discord.createServer();
    channels.push(server.createChannel('daily'));
    await server
      .addMember('Mod', { permissions: ['ManageMessages'] })
      .command('/slf daily', { time: '18', zone: 'UTC' });
    await tick();
  }
  clock.advance(7 * HOUR * 1000);
  for (const served of [6, 12, 14]) {
    await tick();
    expect(channels.filter(({ messages }) => labelsOn(messages[1]).includes('Write'))).toHaveLength(served);
  }
});

test.each(DATABASE_KINDS)(
  'a clock ends on time while the rounds of other servers queue up to close (%s)',
  async (database) => {
    const { ada, discord, clock, tick, until, wait } = await dailyServer({ database }, { time: '20:00' });
    for (let count = 0; count < 10; count += 1) {
      const server = discord.createServer();
      server.createChannel('daily');
      await server
        .addMember('Mod', { permissions: ['ManageMessages'] })
        .command('/slf daily', { time: '18', zone: 'UTC' });
    }
    await until('01-05T17:57:51');
    await ada.command('/slf daily');
    await ada.press('Write');
    await wait(120);
    clock.advance(10_000);
    await tick();
    clock.advance(20_000);
    expect((await ada.press('Write')).text).toContain('Your time for today is over');
  },
);

test('a clock that runs out while the bot is away starts anew', async () => {
  const { ada, restart } = await dailyServer();
  await ada.command('/slf daily');
  await ada.press('Write');
  await restart(150);
  expect((await ada.press('Write')).form?.title).toContain('2:00');
});

test('a round that is slow to close keeps no sweep waiting, and is taken up once', async () => {
  const { database, clock } = await dailyServer();
  const app = createApp({ db: database.db, clock, log, random: Math.random, shards: undefined });
  const change = vi.spyOn(app.games, 'change').mockReturnValue(new Promise(() => {}));
  const fireDeadlines = deadlineFirer(app, (work) => work);
  clock.advance(21 * HOUR * 1000);
  const sweep = fireDeadlines();
  await vi.waitUntil(() => change.mock.calls.length > 0, 30_000);
  clock.advance(100);
  await sweep;
  await fireDeadlines();
  expect(change).toHaveBeenCalledOnce();
});
