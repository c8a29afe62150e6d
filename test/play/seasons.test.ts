import { isNull } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { dateAt } from '../../src/app/time/calendar.ts';
import type { Person } from '../../src/demo/stand-in/index.ts';
import { games, seasonRanks, seasonRoles } from '../../src/store/schema.ts';
import { noteSeasonDay, setSeasonPlace } from '../../src/store/seasons.ts';
import { setZone } from '../../src/store/servers.ts';
import { DATABASE_KINDS } from '../support/databases.ts';
import { type EveningOptions, gameEvening } from '../support/evening.ts';
import { dataOf, deleteData, playRound, startGame } from '../support/moves.ts';

const DAY = 24 * 3600;
const ZONE = 'Europe/Berlin';
const END_OF_MARCH = '2027-03-31T22:00Z';
const END_OF_APRIL = '2027-04-30T22:00Z';
const REFUSED = 'could not pass on the role of a season';

/** A season asks only for a game's results, so each day here is a plain game of one round. */
async function march(options: EveningOptions = {}) {
  const evening = await gameEvening({ startsAt: Date.parse('2027-03-15T12:00Z'), ...options });
  const { server, clock, tick, skip } = evening;
  const { db } = evening.database;
  const hall = server.createChannel('hall');
  const botsRole = server.addBotsOwnRole(['ManageRoles']);
  const champion = server.addRole('Champion');
  const place = { channelId: hall.id, language: 'en', roleId: champion.id };

  async function openDay(people: [Person, ...Person[]], date = dateAt(clock.now(), ZONE)) {
    await startGame(people, { categories: 'City', letters: 'M' });
    const [game] = await db.select({ id: games.id }).from(games).where(isNull(games.finishedAt));
    await db.transaction(async (tx) => {
      await setZone(tx, server.id, ZONE);
      await noteSeasonDay(tx, { scope: server.id, date, gameId: game?.id ?? '', ...place });
    });
  }

  return {
    ...evening,
    db,
    hall,
    botsRole,
    champion,
    place,
    openDay,
    async playDay(people: [Person, ...Person[]], entries: string[], date?: string) {
      await openDay(people, date);
      await playRound(people, entries);
      await tick();
    },
    async skipTo(moment: string) {
      await skip((Date.parse(moment) - clock.now()) / 1000);
      await tick();
    },
  };
}

async function seasonSeenBy(person: Person) {
  await person.command('/slf leaderboard');
  return (await person.press('Season')).message?.plain;
}

describe.each(DATABASE_KINDS)('on the %s database', (database) => {
  test('a season ends once, by the server’s zone, and its role passes on', async () => {
    const { ada, bob, cy, hall, champion, playDay, skipTo, restart } = await march({ database });
    await playDay([ada, bob, cy], ['Mainz', 'Madrid', '']);
    await playDay([ada, bob], ['', 'Mainz']);
    await playDay([cy], ['Mainz']);
    expect(await seasonSeenBy(cy)).toMatch(
      /March 2027.*After 2 days.*🥇 Bob · 20 points.*🥈 Ada · 11 points.*🥉 Cy \(you\) · 1 point\n/s,
    );

    await skipTo('2027-03-31T21:59:59Z');
    expect(hall.messages).toEqual([]);
    await skipTo(END_OF_MARCH);
    await restart(DAY);
    expect(hall.messages).toMatchObject([{ pinged: [], plain: expect.stringMatching(/is over.*🥇 Bob/s) }]);
    expect(champion.holders).toEqual(['Bob']);

    // A day of a frozen month counts for the next.
    await playDay([ada, cy], ['Mainz', 'Madrid'], '2027-03-31');
    expect(await seasonSeenBy(ada)).toContain('April 2027');
    expect((await ada.press('◀ March 2027')).text).toContain('Final standings after 2 days');
    await restart(35 * DAY);
    await skipTo('2027-05-08T00:00Z');
    expect(hall.messages).toHaveLength(2);
    expect(champion.holders).toEqual(['Ada', 'Cy']);

    // Nobody plays in May.
    await skipTo('2027-05-31T22:00Z');
    expect(champion.holders).toEqual([]);
    expect(hall.messages).toHaveLength(2);
  });

  test('Delete my data reaches a frozen season, its announcement and its role', async () => {
    const { ada, bob, db, hall, champion, playDay, skipTo, tick } = await march({ database });
    await playDay([ada, bob], ['', 'Mainz']);
    await skipTo(END_OF_MARCH);
    expect(await dataOf(bob)).toMatchObject({
      seasons: [{ month: '2027-03', place: 1, points: 10 }],
      seasonRoles: [{ role: champion.id }],
    });
    await deleteData(bob);
    await tick();
    expect(hall.messages[0]?.plain).toContain('🥈 Ada');
    expect(hall.messages[0]?.plain).not.toContain('Bob');
    expect(champion.holders).toEqual([]);
    const stored = [await db.select().from(seasonRanks), await db.select().from(seasonRoles)];
    expect(JSON.stringify(stored)).not.toContain(bob.id);
  });
});

test('a season waits for its last day, which the leaderboard counts by the same zone', async () => {
  const { ada, bob, hall, openDay, skipTo, tick } = await march({
    startsAt: Date.parse('2027-03-31T21:58Z'),
  });
  await openDay([ada, bob]);
  await skipTo('2027-03-31T22:01Z');
  expect(hall.messages).toEqual([]);
  await playRound([ada, bob], ['Mainz', '']);
  await tick();
  expect(hall.messages[0]?.plain).toContain('🥇 Ada');
  expect((await ada.command('/slf leaderboard')).text).toMatch(/April 2027.*Ada.*follow Europe\/Berlin/s);
});

test('a new zone moves the season’s end, and a new channel gets what a deleted one could not', async () => {
  const { ada, bob, db, server, hall, place, playDay, skipTo, skip, tolerate } = await march();
  await playDay([ada, bob], ['Mainz', '']);
  await setZone(db, server.id, 'Asia/Tokyo');
  hall.delete();
  tolerate(10003);
  await skipTo('2027-03-31T15:00Z');
  expect(await seasonSeenBy(ada)).toContain('Final standings');
  const lounge = server.createChannel('lounge');
  await setSeasonPlace(db, server.id, { ...place, channelId: lounge.id });
  await skip(1);
  await skip(DAY);
  expect(lounge.messages).toHaveLength(1);
});

test('a role that has gained power is withheld with the cause, and given once that is mended', async () => {
  const { ada, bob, hall, champion, botsRole, server, playDay, skipTo, skip, restart, tolerate } =
    await march();
  await playDay([ada, bob], ['Mainz', '']);
  tolerate(REFUSED, 60003, 50013);
  champion.setPermissions(['KickMembers']);
  await skipTo(END_OF_MARCH);
  expect(hall.messages[0]?.plain).toContain('a prize must give no power');
  champion.setPermissions([]);
  server.requireTwoFactor();
  await skip(DAY);
  expect(hall.messages[0]?.plain).toContain('two-factor');
  expect(champion.holders).toEqual([]);
  server.requireTwoFactor(false);
  await restart(DAY);
  expect(hall.messages).toMatchObject([{ plain: expect.stringContaining('until the next season ends') }]);
  expect(champion.holders).toEqual(['Ada']);

  botsRole.setPermissions([]);
  await skipTo(END_OF_APRIL);
  expect(champion.holders).toEqual(['Ada']);
  botsRole.setPermissions(['ManageRoles']);
  await restart(DAY);
  expect(champion.holders).toEqual([]);
});

test('games that are past the retention period keep counting', async () => {
  const { ada, bob, playDay, skip } = await march({ bot: { host: { retentionDays: 5 } } });
  await playDay([ada, bob], ['Mainz', '']);
  await skip(4 * DAY);
  await playDay([ada, bob], ['Mainz', '']);
  await skip(2 * DAY);
  expect(await seasonSeenBy(ada)).toContain('Ada (you) · 20 points');
});

test('lost answers double no announcement and lose no role', async () => {
  const { ada, bob, discord, hall, champion, playDay, skipTo, restart, tolerate } = await march();
  await playDay([ada, bob], ['Mainz', '']);
  tolerate('could not close a season, will try again');
  discord.faults.add({ kind: 'lost', when: ({ method }) => method === 'PUT' });
  discord.faults.add({ kind: 'lost', when: ({ method }) => method === 'POST' });
  await skipTo(END_OF_MARCH);
  await restart(30);
  expect(hall.messages).toMatchObject([{ plain: expect.stringContaining('First place holds @Champion') }]);
  expect(champion.holders).toEqual(['Ada']);
});

test('a name that AutoMod blocks does not cost the announcement', async () => {
  const { ada, bob, server, hall, playDay, skipTo, tolerate } = await march();
  await playDay([ada, bob], ['Mainz', '']);
  server.blockWords(['Bob']);
  tolerate(200000);
  await skipTo(END_OF_MARCH);
  expect(hall.messages).toMatchObject([{ plain: expect.stringContaining('The season is over') }]);
});
