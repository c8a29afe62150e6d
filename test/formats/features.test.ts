import { getTableName } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { gameParts } from '../../src/store/schema.ts';
import { TABLES } from '../store/backup/rows.ts';
import { confirmAll, playRound, standingsOn, strike, writeAndPass } from '../support/moves.ts';
import { writeThing } from '../support/own-time.ts';
import { Phone } from '../support/phone.ts';
import { testSite } from '../support/phones.ts';
import { writeDay } from './feature-scenes.ts';
import { FIXTURES } from './fixtures.ts';
import { rehome } from './rehome.ts';
import { reopened } from './reopened.ts';

/** Missing Access and Unknown Guild. */
const SHUT_OUT = [50001, 10004];

const COPIES = FIXTURES.filter(({ notes }) => notes.features).flatMap(({ name, notes, copies }) =>
  copies.map((copy) => ({ name, notes, ...copy })),
);

async function opened({ notes, fill }: (typeof COPIES)[number]) {
  const { site, url } = await testSite();
  const { features } = notes;
  const games = [...notes.games, ...Object.values(features)];
  const evening = await reopened({ notes: { ...notes, games } }, await fill(), { site });
  const { server, database, ada } = evening;
  server.addBotsOwnRole(['ManageRoles']);
  const champion = server.addRole('Champion');
  champion.giveTo(ada);
  await rehome(database.db, [[features.daily.roleId, champion.id]]);
  await evening.tick();
  return { ...evening, features, url, champion };
}

type Opened = Awaited<ReturnType<typeof opened>>;

const lastStandings = ({ messages }) => messages.map(standingsOn).findLast(({ length }) => length);

async function ownTime({ ada, bob, goTo, features }: Opened) {
  const place = goTo('own-time');
  const { entry, letter } = features['own-time'];
  await ada.command('/slf status');
  expect((await ada.press('Write')).form.title).toMatch(/Round 2 · 1:5\d left/);
  await ada.submit({ Thing: `${letter}cherry` });
  await ada.command('/slf status');
  await ada.press('Correct');
  await strike(ada, entry);
  await bob.command('/slf status');
  await writeThing(bob, 'cherry');
  await confirmAll([ada, bob]);
  expect(lastStandings(place)).toEqual(['1. Bob 25 (+5)', '2. Ada 5 (+5)']);
}

async function room({ bob, goTo, database }: Opened) {
  goTo('room');
  expect(await database.db.$count(gameParts)).toBeGreaterThan(0);
  await bob.command('/slf status');
  await bob.press('Rate');
  await strike(bob, '❓ Rxqzt');
  await bob.press('Confirm');
}

async function autoplay({ bob, goTo, wait }: Opened) {
  const place = goTo('autoplay');
  await bob.command('/slf status');
  await writeThing(bob, 'berry');
  await wait(90 + 45);
  expect(lastStandings(place)).toEqual(['1. Bob 30 (+20)', '2. Ada 10 (+0)']);
}

/** Its rating has closed by itself meanwhile. It took Ada's stored vote as well as Bob's to strike Cy's entry. */
async function roomResult({ cy, goTo }: Opened) {
  expect(lastStandings(goTo('room')).slice(0, 4)).toEqual([
    '1. P37 10 (+10)',
    '2. Ada 5 (+5)',
    '2. Bob 5 (+5)',
    '4. Cy 0 (+0)',
  ]);
  expect((await cy.press('My place')).message.plain).toContain('place 4 of 41');
}

async function browser({ ada, goTo, tick, features, url }: Opened) {
  const place = goTo('browser');
  const { code, cookie, otherCookie } = features.browser;
  const open = (own: string) => Phone.open(`${url}/${code}`, { cookie: own });
  expect((await open(cookie)).text).toContain('Rome');
  await ada.command('/slf status');
  for (const label of ['Seat requests', 'Approve']) await ada.press(label);
  const oma = await open(otherCookie);
  await writeAndPass([ada], 'City', ['Riga']);
  for (const label of ['Pass', 'Confirm']) {
    await oma.until(() => oma.button(label));
    await oma.press(label);
    await tick();
  }
  await confirmAll([ada]);
  expect(lastStandings(place).join()).toMatch(/Ada 10.*Oma.* 10/);
}

async function evening({ ada, bob, goTo }: Opened) {
  const place = goTo('evening');
  await ada.command('/slf start');
  await playRound([ada, bob], ['Riga', '']);
  expect(place.messages.at(-1).plain).toMatch(/Victory for Owls.*Wins tonight: 2×\sOwls/s);
}

async function daily({ ada, bob, cy, goTo, shown, skip, tick, clock, champion }: Opened) {
  const place = goTo('daily');
  const until = async (moment: string) => {
    await skip((Date.parse(moment) - clock.now()) / 1000);
    await tick();
  };
  expect(await shown('/slf daily')).toMatch(/Your streak: 2 days/);
  await writeDay(cy, 'rose');
  await writeDay(ada, 'tulip');
  const pings = bob.pings.length;
  await until('2026-01-03T08:00Z');
  expect(place.messages.map(({ plain }) => plain).join()).toMatch(/3 sheets.*🏆 Ada.*Server streak: 3 days/s);
  expect(bob.pings.slice(pings).filter(({ channelId }) => channelId === place.id)).toHaveLength(1);
  await until('2026-01-04T08:00Z');
  await shown('/slf leaderboard');
  expect((await ada.press('Season')).message.plain).toMatch(
    /January 2026.*After 2 days.*🥇 Ada.* 20 points.*Bob · 18.*Cy · 9 /s,
  );
  expect((await ada.press('◀ December 2025')).message.plain).toMatch(/Final standings after 1 day.*🥇 Ada/s);
  expect(champion.holders).toEqual(['Ada']);
}

async function postedButtons({ ada, goTo, features }: Opened) {
  for (const { name, customIds } of Object.values(features)) {
    goTo(name);
    const { message: on } = await ada.command('/slf help');
    for (const { customId } of customIds.filter(({ isButton }) => isButton))
      expect
        .soft((await ada.forge(customId, { on })).text, customId)
        .not.toMatch(/went wrong|There is no game/);
  }
}

async function removal({ discord, server, database, restart, tick, tolerate }: Opened) {
  expect(discord.refused.filter(({ code }) => SHUT_OUT.includes(code))).toEqual([]);
  tolerate(...SHUT_OUT, 'could not pass on the role of a season');
  await restart(0, () => server.removeBot());
  await restart(31 * 24 * 3600);
  await tick();
  // A lease belongs to the process.
  for (const table of TABLES.filter((each) => getTableName(each) !== 'shard_leases'))
    expect.soft(await database.db.$count(table), getTableName(table)).toBe(0);
}

test.each(COPIES)('$name: all that is no plain game plays on, from $source', async (copy) => {
  const all = await opened(copy);
  // In the order in which their time runs out.
  for (const playOn of [ownTime, room, autoplay, roomResult, browser, evening, daily, postedButtons, removal])
    await playOn(all);
});
