import { REST, Routes } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { createApp } from '../../src/app/app.ts';
import { summaryOfDay } from '../../src/app/daily/look.ts';
import { createLogger } from '../../src/cli/log.ts';
import type { Person } from '../../src/demo/stand-in/index.ts';
import { payloadOf } from '../../src/discord/delivery/requests/payload.ts';
import { button } from '../../src/discord/views/buttons.ts';
import { screen } from '../../src/discord/views/screen.ts';
import { newDay } from '../../src/game/daily/course.ts';
import { defaultSettings } from '../../src/game/settings.ts';
import { rulesOf } from '../../src/locales/index.ts';
import { insertDay } from '../../src/store/daily-games.ts';
import { entries } from '../../src/store/schema.ts';
import { results } from '../../src/store/tables/results.ts';
import { DATABASE_KINDS } from '../support/databases.ts';
import { type EveningOptions, gameEvening } from '../support/evening.ts';
import { csvRowsIn, dataOf, deleteData, standingsOn } from '../support/moves.ts';

const DAY = 24 * 3600;

/** Days of Country and Animal with the letter M, opened without a schedule. */
async function days(options: EveningOptions = {}) {
  const evening = await gameEvening(options);
  const { discord, server, channel, clock } = evening;
  const { db } = evening.database;
  const app = createApp({ db, clock, log: createLogger('silent'), random: Math.random, shards: undefined });
  const rest = new REST({ api: discord.apiUrl }).setToken(discord.token);
  const ids: string[] = [];

  async function openDay() {
    const [id, previousId = null] = [`DAY00${ids.length}`, ids.at(-1)];
    ids.push(id);
    const now = clock.now();
    const settings = { ...defaultSettings('en', rulesOf), categories: ['Country', 'Animal'] };
    const plan = { date: `2027-03-0${ids.length}`, closesAt: now + DAY * 1000, previousId };
    await insertDay(db, newDay({ id, scope: server.id }, plan, settings, 'M', { now, rulesOf }));
    const buttons = [
      button('en', 'write', { do: 'dayWrite', game: id }),
      previousId !== null && button('en', 'myResult', { do: 'dayResult', game: previousId }),
    ];
    await rest.post(Routes.channelMessages(channel.id), {
      body: payloadOf(screen('go', ['Today', buttons])),
    });
  }
  await openDay();
  const press = (person: Person, label: string) => person.press(label, { on: evening.board() });
  return {
    ...evening,
    press,
    mod: evening.member('Mod', { permissions: ['ManageMessages'] }),
    summary: (day: number) => summaryOfDay(app, ids[day]),
    resultOf: async (person: Person) =>
      (await press(person, 'My result')).message?.plain.replaceAll('\u00a0', ' '),
    async write(person: Person, Country: string, Animal: string) {
      await press(person, 'Write');
      return person.submit({ Country, Animal });
    },
    async nextDay() {
      await evening.skip(140);
      await evening.skip(DAY - 140);
      await openDay();
    },
  };
}

describe.each(DATABASE_KINDS)('on the %s database', (database) => {
  test('an entry is hidden in the very step that makes its day final', async () => {
    const evening = await days({ database });
    const { ada, mod, clock, write, nextDay, resultOf, summary } = evening;
    await write(ada, 'Mali', 'Morblet');
    await nextDay();
    await resultOf(mod);
    await mod.press('Hide an entry');
    clock.advance((DAY + 60) * 1000);
    await mod.choose('Entries to hide', ['Morblet']);
    expect(await summary(0)).toMatchObject({ state: 'final' });
    const { text, hidden, category } = entries;
    expect(await evening.database.db.select({ text, hidden }).from(entries).orderBy(category)).toEqual([
      { text: 'Mali', hidden: false },
      { text: '', hidden: true },
    ]);
  });

  test('a day is scored by the lists, rated by the next day’s players, and then final', async () => {
    const { ada, bob, cy, mod, member, channel, write, nextDay, resultOf, summary, restart } = await days({
      database,
    });
    const dee = member('Dee');
    await write(ada, 'Mali', 'Morblet');
    await write(bob, 'Mali', 'Mouse');
    await write(cy, 'Marovia', '');
    expect(JSON.stringify(await summary(0))).not.toMatch(/"M"|Mali/);
    expect((await ada.command('/slf status')).text).toContain('no game');
    await nextDay();

    expect(await resultOf(ada)).toMatch(
      /place 2 of 3.*Mali · Duplicate 5.*Morblet · Unconfirmed 2.*Provisional/s,
    );
    expect((await ada.press('Share')).text).toMatch(
      /Daily round · March 1, 2027\n👥❓\nPoints: 7 · Place 2 of 3/,
    );
    expect(await resultOf(cy)).toContain('Marovia · not in our lists 0');
    expect((await cy.press('Rate')).text).toContain('Send your sheet for today first');
    expect((await summary(0))?.result).toMatchObject({
      winners: [{ name: 'Bob' }],
      points: 15,
      rarest: [{ text: 'Mouse', writers: 1 }],
      commonest: [{ text: 'Mali', writers: 2 }],
    });

    await write(ada, 'Malta', '');
    expect((await ada.press('Rate')).message?.plain).toMatch(/1 of 1.*Marovia/s);
    for (const rater of [bob, dee]) {
      expect(await resultOf(ada)).toContain('Unconfirmed 2');
      await write(rater, 'Malta', '');
      expect((await rater.press('Rate')).message?.plain).toMatch(/1 of 2.*Morblet/s);
      await rater.press('Valid');
      await rater.press('Don’t know');
    }
    await restart();
    expect(await resultOf(ada)).toMatch(/place 1 of 3.*Morblet · Unique 10/s);
    expect((await dataOf(dee)).games[0].underWay.ratings).toHaveLength(2);

    expect(await resultOf(mod)).toContain('You did not play');
    await mod.press('Rate');
    await mod.press('Invalid');
    await mod.press('Valid');
    expect(await resultOf(ada)).toContain('Morblet · struck in the rating 0');
    expect(await resultOf(cy)).toContain('Marovia · Unique 10');
    expect((await cy.command('/slf history')).text).not.toContain('Daily round');

    await nextDay();
    expect(await summary(0)).toMatchObject({ state: 'final', result: { points: 25 } });
    expect((await cy.command('/slf history')).text).toContain('Daily round · March 1, 2027');
    expect((await csvRowsIn(cy)).find((row) => row.includes('Marovia'))).toContain('10');
    expect((await bob.command('/slf leaderboard')).text).not.toContain('Bob');
    expect((await bob.command('/slf stats')).message.plain).not.toContain('Games:');
    expect(channel.messages).toHaveLength(3);
  });
});

test('everybody gets one sheet and one clock, which must fit into the day', async () => {
  const { ada, bob, cy, member, press, write, wait, skip, summary } = await days();
  expect((await press(ada, 'Write')).form?.title).toMatch(/M.*2:00/);
  await wait(140);
  expect((await ada.submit({ Country: 'Mongolia' })).text).toMatch(/does not count.*Mongolia/s);
  expect((await press(ada, 'Write')).text).toContain('Your time for today is over');

  await write(bob, 'Mali', 'Mouse');
  await deleteData(bob);
  expect((await press(bob, 'Write')).text).toContain('You have had today’s sheet');

  await wait(140);
  await skip(DAY - 280 - 150);
  await press(cy, 'Write');
  await wait(30);
  expect((await press(member('Dee'), 'Write')).text).toContain('closes before your two minutes');
  await wait(80);
  await cy.submit({ Country: 'Malta' });
  await wait(50);
  expect(await summary(0)).toMatchObject({ state: 'provisional', players: 1, result: { points: 20 } });
  expect((await press(ada, 'Write')).text).toContain('This round is closed');
});

test('hiding and deleting reach a closed day, and change no points', async () => {
  const { ada, bob, mod, write, nextDay, resultOf, summary } = await days();
  await write(ada, 'Mali', 'Morblet');
  await write(bob, 'Malta (you fools)', 'Mouse');
  await nextDay();
  expect(JSON.stringify(await summary(0))).not.toContain('fools');
  await resultOf(mod);
  await mod.press('Hide an entry');
  await mod.choose('Entries to hide', ['Mali', 'Morblet']);
  await deleteData(bob);
  expect(await resultOf(ada)).toMatch(/place 2 of 2.*Unique 10.*Unconfirmed 2/s);
  expect(JSON.stringify([await summary(0), await resultOf(ada)])).not.toMatch(/Mali|Morblet|Mouse|Bob/);
});

test('among more than 25 players the rarer answers break a tie, and a shared invention does not', async () => {
  const { member, write, nextDay, resultOf, summary, database } = await days();
  const people = Array.from({ length: 26 }, (_, index) => member(`P${index}`));
  const animals = ['Morblet', 'Morblet', 'Mole', 'Mole'];
  for (const [index, person] of people.entries()) await write(person, 'Mali', animals[index] ?? 'Mouse');
  await nextDay();
  expect((await summary(0))?.result).toMatchObject({ points: 10, winners: [{ name: 'P2' }, { name: 'P3' }] });
  expect(await resultOf(people[4])).toMatch(/place 3 of 26.*the rarer answers rank higher/s);
  expect(await resultOf(people[0])).toContain('place 25 of 26');

  await nextDay();
  const places = await database.db.select({ place: results.place }).from(results).orderBy(results.seat);
  expect(places.slice(0, 5).map(({ place }) => place)).toEqual([25, 25, 1, 1, 3]);
  const { message } = await people[4].command('/slf history');
  const [{ placeholder, options }] = message.menus;
  await people[4].choose(placeholder, [options[0].label]);
  expect(standingsOn(people[4].messages.at(-1)).slice(1, 3)).toEqual(['1. P3 10 (+10)', '3. P4 10 (+10)']);
});

test('an entry that nobody has accepted stays Unconfirmed in the history and in every file', async () => {
  const { ada, bob, write, nextDay, database } = await days();
  await write(ada, 'Mali', 'Morblet');
  await write(bob, 'Malta', '');
  await nextDay();
  await nextDay();
  const rows = await csvRowsIn(ada);
  expect(rows.find((row) => row.includes('Morblet'))).toContain('Unconfirmed');
  expect(rows.find((row) => row.includes('Mali'))).toContain('Unique');
  expect((await dataOf(ada)).games[0].entries[1]).toMatchObject({ mark: 'unconfirmed', points: 2 });
  const { points, solos } = results;
  const [own] = await database.db.select({ points, solos }).from(results).orderBy(results.seat);
  expect(own).toEqual({ points: 12, solos: 0 });

  const [{ placeholder, options }] = (await ada.command('/slf history')).message.menus;
  await ada.choose(placeholder, [options[0].label]);
  const line = '❓ Animal: Morblet · Unconfirmed **2**';
  expect((await ada.press('My sheet')).text).toContain(line);
  expect((await ada.choose('All sheets of a round', ['Round 1'])).text).toContain(line);
});
