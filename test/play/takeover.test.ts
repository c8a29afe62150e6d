import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createApp } from '../../src/app/app.ts';
import { createGame } from '../../src/app/create.ts';
import { serves } from '../../src/app/shards.ts';
import { startBot } from '../../src/cli/bot.ts';
import { createLogger } from '../../src/cli/log.ts';
import { games, leases } from '../../src/store/schema.ts';
import { isPost } from '../process/venue.ts';
import { DATABASE_KINDS } from '../support/databases.ts';
import { BLANK_PNG, gameEvening } from '../support/evening.ts';
import { confirmAll, labelsOn, openLobby, startGame, write } from '../support/moves.ts';
import { PLACES } from '../support/places.ts';

const TIMED = { categories: 'City', letters: 'M', timeout: 20, grace: 0 };
const UNTIL_ASLEEP = 130;
const ALREADY_ANSWERED = 40060;
const UNKNOWN_MESSAGE = 10008;
/** What the slower of two processes logs. */
const RACING = ['could not answer an interaction', 'could not deliver, will try again'];

/** The evening's bot is the old process. */
async function deployment(bot = {}) {
  const evening = await gameEvening({ database: 'server', bot });
  const { discord, database, clock, logs } = evening;
  const oldIdle = discord.afterAction;
  return {
    ...evening,
    async startNewer(shards?) {
      let sweep = async () => {};
      const newer = await startBot({
        ...{ token: discord.token, apiUrl: discord.apiUrl, database, clock, shards },
        log: createLogger('silent'),
        painter: async () => BLANK_PNG,
        schedule(task) {
          sweep = task;
          return async () => {};
        },
      });
      onTestFinished(newer.stop);
      const waitsForOld = discord.afterAction !== undefined;
      discord.afterAction = () => Promise.all([newer.idle(), waitsForOld && oldIdle?.()]);
      return { stop: newer.stop, tick: () => sweep().then(newer.idle) };
    },
    /** Has Discord hold up a request of the old process, which `action` brings about. */
    async holdUp(fault, action) {
      discord.afterAction = undefined;
      const held = discord.faults.add({ kind: 'slow', ...fault });
      await action();
      await discord.until(() => held.hits > 0);
      return () => Promise.all([held.release(), oldIdle?.()]);
    },
    /** The old process sweeps, which an unanswered request does not hold up. */
    async oldOneLearns() {
      void evening.tick();
      await expect.poll(() => logs.join()).toContain('a newer process has taken');
    },
    /** Opens a lobby as a process would whose interaction no other has received. */
    openUnheard() {
      const { ada, server, channel } = evening;
      const app = createApp({ db: database.db, clock, log: createLogger('silent'), random: Math.random });
      const caller = {
        userId: ada.id,
        name: 'Ada',
        scope: server.id,
        venueId: channel.id,
      };
      return createGame(
        app,
        { ...caller, scopeEndsWithGames: false, requestNumber: '1', receivedAt: clock.now() },
        {},
        'en',
      );
    },
    /** Leases go by the database's clock, which a test cannot move. */
    lapse: () => database.db.update(leases).set({ awakeUntil: sql`now() - interval '1 s'` }),
  };
}

const only = (label: string) => [expect.arrayContaining([label])];

describe.runIf(DATABASE_KINDS.includes('server'))('a newer process on the same shard', () => {
  test('keeps its boards when the old one learns late of a board that it posted', async () => {
    const { ada, bob, database, channel, board, startNewer, holdUp, oldOneLearns, tolerate } =
      await deployment();
    // The old process may go on to edit a board that the newer one has removed.
    tolerate(UNKNOWN_MESSAGE);
    await openLobby([ada, bob], TIMED);
    const release = await holdUp({ after: true, when: isPost }, () => ada.press('Start'));
    const newer = await startNewer();
    await newer.tick();
    await oldOneLearns();
    await write(ada, { City: 'Mainz' });
    await ada.press('Stop!');
    await release();
    const [{ shown }] = await database.db.select().from(games);
    expect(shown.boards).toMatchObject([{ messageId: board().id }]);
    await newer.tick();
    await confirmAll([ada, bob]);
    expect(channel.messages.map(labelsOn)).toEqual(only('Play again'));
  });

  test('redraws a board that a late edit of the old one has set back', async () => {
    const { ada, bob, cy, board, startNewer, holdUp, oldOneLearns } = await deployment();
    await openLobby([ada]);
    const release = await holdUp({ when: ({ method }) => method === 'PATCH' }, () =>
      bob.command('/slf join'),
    );
    const newer = await startNewer();
    await oldOneLearns();
    await cy.command('/slf join');
    await release();
    expect(board().plain).toContain('Players (2)');
    await newer.tick();
    expect(board().plain).toContain('Players (3)');
  });

  test.each(['a server', 'a group'])('and the old one, both idle, open one game in %s', async (where) => {
    const evening = await deployment();
    const { ada, bob, clock, database, startNewer, tick, lapse, tolerate } = evening;
    tolerate(ALREADY_ANSWERED, ...RACING);
    const place = where === 'a group' ? PLACES[where](evening) : evening.channel;
    await evening.wait(UNTIL_ASLEEP);
    const newer = await startNewer();
    await newer.tick();
    const bothSweep = async (seconds: number) => {
      clock.advance(seconds * 1000);
      await Promise.all([tick(), newer.tick()]);
    };
    await bothSweep(UNTIL_ASLEEP);
    await lapse();
    const sent = database.statementsSent();
    await bothSweep(20 * 60);
    expect(database.statementsSent()).toBe(sent);

    await ada.command('/slf create', TIMED);
    await bothSweep(1);
    expect(place.messages.map(labelsOn)).toEqual(only('Start'));
    await bob.press('Join');
    await ada.press('Start');
    await write(ada, { City: 'Mainz' });
    for (const seconds of [10, 10]) await bothSweep(seconds);
    expect(place.messages.map(labelsOn)).toEqual(only('Rate'));
  });

  test.each(['a server', 'a group'])(
    'shows one board in %s although the old one has not swept since',
    async (where) => {
      const evening = await deployment();
      const { ada, bob, clock, startNewer, tolerate } = evening;
      tolerate(ALREADY_ANSWERED, UNKNOWN_MESSAGE, ...RACING);
      const place = where === 'a group' ? PLACES[where](evening) : evening.channel;
      const newer = await startNewer();
      const steps = [
        ['Start', () => openLobby([ada], TIMED)],
        ['Start', () => bob.press('Join')],
        ['Write', () => ada.press('Start')],
        ['Write', () => write(ada, { City: 'Mainz' })],
        ['Rate', () => ada.press('Stop!')],
        ['Play again', () => confirmAll([ada, bob])],
      ];
      for (const [label, step] of steps) {
        await step();
        clock.advance(1000);
        await newer.tick();
        expect(place.messages.map(labelsOn)).toEqual(only(label));
      }
    },
  );

  test('stays awake for a game that the old one was opening when it logged in', async () => {
    const { channel, clock, startNewer, openUnheard } = await deployment();
    const newer = await startNewer();
    await newer.tick();
    await openUnheard();
    clock.advance(1000);
    await newer.tick();
    expect(channel.messages.map(labelsOn)).toEqual(only('Start'));
  });

  test('wakes for a game that another opened while it had no connection', async () => {
    const { discord, channel, wait, tick, openUnheard } = await deployment();
    await wait(UNTIL_ASLEEP);
    discord.gateway.drop({ resumable: false });
    await openUnheard();
    const boards = () => tick().then(() => channel.messages.map(labelsOn));
    await expect.poll(boards, { timeout: 60_000 }).toEqual(only('Start'));
  });

  test('that died while idle costs not even one press', async () => {
    const { ada, database, channel, logs, wait, lapse } = await deployment();
    const lease = { holder: randomUUID(), shardIds: [0], shardCount: 1 };
    await database.db
      .insert(leases)
      .values({ ...lease, startedAt: sql`now() + '1 s'`, awakeUntil: sql`now() + '1 h'` });
    await wait(UNTIL_ASLEEP);
    expect(logs.join()).toContain('a newer process has taken');
    await lapse();
    await wait(1);
    await openLobby([ada]);
    expect(channel.messages.map(labelsOn)).toEqual(only('Start'));
  });

  test.each([
    ['one of two shards', { ids: [0, 1], count: 2 }, { ids: [1], count: 2 }],
    ['a part of a shard, by another count', undefined, { ids: [1], count: 2 }],
  ])('that takes %s leaves the rest to the old one', async (_, shards, taken) => {
    const { discord, clock, startNewer, tick } = await deployment({ shards });
    const newer = await startNewer(taken);
    await tick();
    const tables = [discord.createServer(), discord.createServer()].map((server) => ({
      isTaken: serves(taken, server.id),
      channel: server.createChannel('games'),
      players: ['Ada', 'Bob'].map((name) => server.addMember(name)),
    }));
    for (const { players } of tables) {
      await startGame(players, TIMED);
      await write(players[0], { City: 'Mainz' });
    }
    const rating = () =>
      tables
        .filter(({ channel }) => labelsOn(channel.messages.at(-1)).includes('Rate'))
        .map(({ isTaken }) => isTaken);
    for (const _ of [1, 2]) {
      clock.advance(10_000);
      await tick();
    }
    expect(rating()).toEqual([false]);
    await newer.tick();
    expect(rating().sort()).toEqual([false, true]);
    for (const count of discord.callbacks.values()) expect(count).toEqual({ attempted: 1, accepted: 1 });
  });
});
