// What open pages are sent, and what they cost the bot, with the real bot behind the server.
import { expect, onTestFinished, test } from 'vitest';
import { serves } from '../../src/app/shards.ts';
import { startBot } from '../../src/cli/bot.ts';
import { createLogger } from '../../src/cli/log.ts';
import { DOOR } from '../../src/web/door/limits.ts';
import { DATABASE_KINDS } from '../support/databases.ts';
import { type Evening, gameEvening } from '../support/evening.ts';
import { confirmAll, labelsOn, write, writeAndPass } from '../support/moves.ts';
import { linkShownTo, Phone } from '../support/phone.ts';
import { phoneEvening, testSite } from '../support/phones.ts';

const ONE_ROUND = { categories: 'City', letters: 'M' };

async function statementsDuring({ database }: Evening, work: () => Promise<unknown>) {
  const before = database.statementsSent();
  await work();
  return database.statementsSent() - before;
}

test('a class of 30 joins from one address, types in one commit, and sees Stop before older news', async () => {
  const evening = await phoneEvening();
  const { ada, open, wait, logs } = evening;
  const link = await evening.lobby(ONE_ROUND);
  const phones = await Promise.all(Array.from({ length: 30 }, () => open(link)));
  const joins = await Promise.all(phones.map((phone, index) => phone.join(`Pupil ${index}`)));
  expect(joins.filter(({ type }) => type !== 'done')).toEqual([]);
  await evening.tick();
  await ada.command('/slf start');
  await Promise.all(phones.map((phone) => phone.until(() => phone.sheet)));
  await write(ada, { City: 'Mainz' });

  let saves = [];
  const whileTyping = await statementsDuring(evening, async () => {
    saves = phones.flatMap((phone, index) => ['M', 'Mo', `Moon${index}x`].map((text) => phone.type(0, text)));
    await Promise.all(phones.map((phone) => phone.sync()));
  });
  expect(whileTyping).toBe(0);
  // The clock has stood still since the joins, so the pause between two rounds of news is not over.
  await ada.command('/slf stop');
  await Promise.all(saves);
  for (const [index, phone] of phones.entries()) {
    expect(phone.view.head.alarm).toMatch(/Stop/);
    expect(phone.sheet.fields[0].text).toBe(`Moon${index}x`);
    expect(new Set(phone.received.join().match(/Moon\d+x|Mainz/g))).toEqual(new Set([`Moon${index}x`]));
  }
  await wait(1);
  for (const secret of [link.split('.').at(-1), phones[0].cookie.split('=')[1], 'Moon', 'Pupil', '127.0.0.1'])
    expect(logs.join()).not.toContain(secret);
});

test('a phone is sent nothing when its view stays the same, and its own view before the answer', async () => {
  const evening = await phoneEvening();
  const link = await evening.lobby(ONE_ROUND);
  const [dee, eve] = [await evening.seat(link, 'Dee'), await evening.seat(link, 'Eve')];
  await evening.ada.command('/slf start');
  await Promise.all([dee.sync(), eve.sync()]);
  const [ofDee, ofEve] = [dee.received.length, eve.received.length];
  await evening.type(dee, 0, 'Minsk');
  await eve.sync();
  const typesSince = (phone: Phone, from: number) =>
    phone.received.slice(from).map((each) => JSON.parse(each).type);
  expect(typesSince(dee, ofDee)).toEqual(['pong', 'view', 'done']);
  expect(typesSince(eve, ofEve)).toEqual(['pong']);
});

test('without a seat, a link lets nobody act, and guesses or a flood of joins get quick refusals', async () => {
  const evening = await phoneEvening();
  const { ada, open, board } = evening;
  const link = await evening.lobby(ONE_ROUND);
  await ada.press('Big screen');
  const [screen, visitor] = [await open(linkShownTo(ada)), await open(link)];
  const strangers = [await open(link.replace(/\.j\..*/, '')), await open(link.replace('.j.', '.s.'))];
  for (const stranger of strangers) expect(stranger.view).toEqual((await open(`${evening.url}/#x`)).view);
  const withoutRightLink = async () => {
    for (const phone of [screen, ...strangers]) expect((await phone.join('Zed')).type).toBe('refused');
  };
  expect(await statementsDuring(evening, withoutRightLink)).toBe(0);
  for (const phone of [screen, visitor])
    expect((await phone.request({ do: 'act', action: { type: 'join' } })).type).toBe('refused');

  for (let tries = 0; tries < DOOR.joinsPerBrowser.uses; tries++) await visitor.join('Ada');
  const flood = async () => expect((await visitor.join('Zed')).type).toBe('failed');
  expect(await statementsDuring(evening, flood)).toBe(0);
  expect(await statementsDuring(evening, () => open(link))).toBe(0);
  expect(board().plain).not.toContain('Zed');
});

test('the oldest of too many tabs makes way, and the others stay in step', async () => {
  const evening = await phoneEvening();
  const link = await evening.lobby(ONE_ROUND);
  const tabs = [await evening.seat(link, 'Dee')];
  while (tabs.length <= DOOR.sockets.perBrowserAndGame)
    tabs.push(await evening.open(link, { cookie: tabs[0].cookie }));
  await evening.ada.command('/slf start');
  await tabs[1].until(() => tabs[1].sheet);
  await evening.type(tabs[1], 0, 'Minsk');
  await Promise.all(tabs.map((tab) => tab.sync()));
  expect(tabs[0].view.scene).toBe('tooManyTabs');
  expect(tabs.at(-1).sheet.fields[0].text).toBe('Minsk');
});

test('the database sleeps beside open pages, and a phone wakes the bot for the deadline that it sets', async () => {
  const evening = await phoneEvening();
  const { ada, board, wait, open } = evening;
  const link = await evening.lobby({ ...ONE_ROUND, grace: 10 });
  await ada.press('Big screen');
  const pages = [await evening.seat(link, 'Dee'), await open(linkShownTo(ada)), await open(link)];
  await ada.command('/slf start');
  await wait(11 * 60);
  const idling = async () => {
    await wait(10 * 60);
    await Promise.all(pages.map((page) => page.sync()));
    await wait(60);
  };
  expect(await statementsDuring(evening, idling)).toBe(0);

  await evening.type(pages[0], 0, 'Minsk');
  await pages[0].press('Stop!');
  await wait(10);
  expect(labelsOn(board())).toContain('Rate');
});

test('a bot that stops saves what was typed, and its phones go on with the next', async () => {
  const evening = await phoneEvening();
  const link = await evening.lobby(ONE_ROUND);
  const dee = await evening.seat(link, 'Dee');
  await evening.ada.command('/slf start');
  await dee.sync();
  const saving = dee.type(0, 'Minsk');
  await dee.sync();
  await evening.restart();
  expect([(await saving).type, await dee.closed]).toEqual(['done', 1001]);
  expect((await evening.open(link, { cookie: dee.cookie })).sheet.fields[0].text).toBe('Minsk');
});

test('Play again sends a phone on, at once or when it comes back', async () => {
  const evening = await phoneEvening();
  const link = await evening.lobby(ONE_ROUND);
  const dee = await evening.seat(link, 'Dee');
  const visitor = await evening.open(link);
  await evening.ada.command('/slf start');
  await writeAndPass([evening.ada], 'City', ['Mainz']);
  await dee.until(() => dee.sheet);
  await dee.press('Pass');
  await dee.until(() => dee.button('Confirm'));
  await dee.press('Confirm');
  await evening.tick();
  await confirmAll([evening.ada]);
  await evening.ada.press('Play again');
  await Promise.all([dee.sync(), visitor.sync()]);
  expect(visitor.movedTo).toBeUndefined();
  expect((await evening.open(link, { cookie: dee.cookie })).movedTo).toBe(dee.movedTo);
  expect((await evening.open(`${evening.url}/#${dee.movedTo}`, { cookie: dee.cookie })).text).toContain(
    'Dee',
  );
});

test('a big screen follows Play again, but not past a voiding or on another day', async () => {
  const { ada, lobby, open, skip, url } = await phoneEvening();
  const playAgain = async () => {
    await ada.command('/slf start');
    await writeAndPass([ada], 'City', ['Mainz']);
    await confirmAll([ada]);
    await ada.press('Play again');
    await ada.press('Phones');
  };
  await lobby(ONE_ROUND);
  await ada.press('Big screen');
  const first = linkShownTo(ada);
  const screen = await open(first);
  await playAgain();
  await screen.sync();
  expect((await open(first)).movedTo).toBe(screen.movedTo);
  const second = `${url}/#${screen.movedTo}`;
  expect((await open(second)).text).toContain('Ada starts');

  for (const label of ['New link', 'Void it', 'Big screen']) await ada.press(label);
  const renewed = linkShownTo(ada);
  expect((await open(first)).text).toContain('Final standings');
  await playAgain();
  expect((await open(second)).view.scene).toBe('unknown');
  expect((await open(renewed)).movedTo).toBeDefined();
  await skip(6 * 3600 + 1);
  expect((await open(renewed)).text).toContain('Final standings');
});

test.runIf(DATABASE_KINDS.includes('server'))(
  'a phone plays through the process of another shard',
  async () => {
    const shards = { ids: [1], count: 2 };
    const own = await testSite();
    const other = await testSite(own.url);
    const { discord, database, clock, wait } = await gameEvening({
      database: 'server',
      bot: { shards, site: own.site },
    });
    let sweepOther = async () => {};
    const second = await startBot({
      ...{ token: discord.token, apiUrl: discord.apiUrl, database, clock, site: other.site },
      shards: { ids: [0], count: 2 },
      log: createLogger('warn'),
      schedule: (sweep) => {
        sweepOther = sweep;
        return async () => {};
      },
    });
    onTestFinished(second.stop);
    const bothWait = async (seconds: number) => {
      await wait(seconds);
      await sweepOther();
      await second.idle();
      await dee.sync();
    };
    const server = [discord.createServer(), discord.createServer()].find(({ id }) => serves(shards, id));
    const channel = server.createChannel('games');
    const ada = server.addMember('Ada');
    await ada.command('/slf create', { ...ONE_ROUND, grace: 0 });
    await ada.press('Phones');
    const dee = await Phone.open(linkShownTo(ada), { via: other.url });
    await bothWait(200);
    await dee.join('Dee');
    await bothWait(1);
    expect(channel.messages.at(-1).plain).toContain('Dee');

    await bothWait(200);
    await ada.command('/slf start');
    await write(ada, { City: 'Mainz' });
    await bothWait(1);
    expect(dee.sheet.isOpen).toBe(true);
    await ada.command('/slf stop');
    await ada.press('Rate');
    await ada.press('Confirm');
    await bothWait(1);
    await dee.press('Confirm');
    await bothWait(1);
    await ada.press('Play again');
    await bothWait(1);
    expect(dee.movedTo).toMatch(/^\w{6}$/);
  },
);
