// How a board travels on interaction tokens, where the bot cannot post.
import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { startBot } from '../../src/cli/bot.ts';
import { createLogger } from '../../src/cli/log.ts';
import { LEFT_OUT } from '../../src/store/backup/tables.ts';
import { tokens } from '../../src/store/schema.ts';
import { DATABASE_KINDS } from '../support/databases.ts';
import { BLANK_PNG, type EveningOptions, gameEvening } from '../support/evening.ts';
import {
  confirmAll,
  labelsOn,
  letterOn,
  openLobby,
  playRound,
  pressInMore,
  standingsOn,
  startGame,
  strikeAndConfirm,
  write,
  writeAndPass,
} from '../support/moves.ts';
import { PLACES } from '../support/places.ts';

const ONE_ROUND = { categories: 'City', letters: 'M' };
const STANDINGS = ['1. Ada 20 (+20)', '2. Bob 0 (+0)'];
const SILENCE = 20 * 60;
const WILL_RETRY = 'could not deliver, will try again';

const having = (...labels: string[]) => expect.arrayContaining(labels);
const isFollowUp = ({ method, path }) => method === 'POST' && path.includes('/webhooks/');

async function inGroup(options?: EveningOptions) {
  const evening = await gameEvening(options);
  const group = PLACES['a group'](evening);
  return { ...evening, group, boards: () => group.messages.map(labelsOn) };
}

test.each(Object.keys(PLACES))('a disputed game in %s shows no sheet or panel to the other', async (name) => {
  const evening = await gameEvening({ bot: { painter: async () => BLANK_PNG } });
  const { ada, bob, discord } = evening;
  const place = PLACES[name](evening);
  const shared = new Set<string>();
  const { afterAction } = discord;
  discord.afterAction = async () => {
    await afterAction();
    for (const message of place.messages) shared.add(message.plain).add(labelsOn(message).join());
  };
  await startGame([ada, bob], ONE_ROUND);
  expect(bob.pings).toHaveLength(1);
  await write(ada, { City: 'Mainz' });
  await write(bob, { City: 'Mordor' });
  await ada.press('Pass', { on: place.messages[0] });
  expect([...shared].join()).not.toMatch(/Mainz|Mordor/);
  await bob.press('Pass');
  await strikeAndConfirm(ada, 'City', 'Mordor');
  await confirmAll([bob]);
  await ada.press('Invalid', { on: ada.dms[0] });
  expect(place.messages.map(standingsOn)).toEqual([STANDINGS]);
  expect(place.messages[0].attachments).toHaveLength(1);
  expect([...shared].join()).not.toMatch(/Invalid|Edit/);
  await bob.press('Play again');
  expect(labelsOn(place.messages[1])).toContain('Start');
});

test('in the bot’s own DM, neither a sheet nor a panel takes the board’s place', async () => {
  const { discord } = await gameEvening();
  const di = discord.createPerson('Di');
  di.installApp();
  const boards = () => di.messages.filter(({ ephemeral }) => !ephemeral);
  await startGame([di], { ...ONE_ROUND, computers: 1, level: 'easy' });
  await write(di, { City: 'Mainz' });
  expect(boards().map(labelsOn)).toEqual([having('Write', 'Stop!')]);
  await di.press('Pass');
  await di.press('Rate', { on: boards()[0] });
  expect(boards().map(labelsOn)).toEqual([having('Rate')]);
  await di.press('Confirm');
  expect(boards().map(({ plain }) => plain)).toEqual([expect.stringMatching(/\d\. Di \d+/)]);
});

test('an initiator whom no DM reaches settles conflicts by Resolve', async () => {
  const { ada, discord, tolerate } = await gameEvening();
  tolerate(50278);
  const di = discord.createPerson('Di');
  ada.installApp();
  const dm = discord.createDm(ada, di);
  await openLobby([ada, di], ONE_ROUND);
  await ada.command('/slf handover', { player: di });
  await di.press('Start');
  await writeAndPass([ada, di], 'City', ['Mainz', 'Mordor']);
  await strikeAndConfirm(ada, 'City', 'Mordor');
  await confirmAll([di]);
  await di.press('Resolve');
  expect(labelsOn(dm.messages[0])).not.toContain('Invalid');
  await di.press('Invalid');
  expect(dm.messages.map(standingsOn)).toEqual([['1. Ada 20 (+20)', '2. Di 0 (+0)']]);
});

test('a channel that is closed in the middle of a round keeps its one board', async () => {
  const { ada, bob, channel } = await gameEvening();
  await startGame([ada, bob], ONE_ROUND);
  channel.denyBot('SendMessages');
  await playRound([ada, bob], ['Mainz', 'Berlin']);
  expect(channel.messages.map(standingsOn)).toEqual([STANDINGS]);
});

test('a voice channel that is closed to the bot just before Start still gets the round', async () => {
  const { ada, server, tolerate } = await gameEvening();
  tolerate(50001);
  const voice = server.createVoiceChannel('lounge');
  ada.goTo(voice);
  await openLobby([ada], ONE_ROUND);
  voice.reserve('Connect');
  await ada.press('Start');
  expect(voice.messages.map(labelsOn)).toEqual([having('Write')]);
});

test('a look at a past game in a closed channel leaves its board within the bot’s reach', async () => {
  const { ada, bob, channel, skip, tick } = await gameEvening();
  await startGame([ada, bob], ONE_ROUND);
  await playRound([ada, bob], ['Mainz', 'Berlin']);
  await skip(SILENCE);
  channel.denyBot('SendMessages');
  await ada.command('/slf status');
  channel.allowBot('SendMessages');
  await skip(SILENCE);
  await bob.command('/slf privacy');
  await bob.press('Delete my data');
  await bob.press('Delete for good');
  await tick();
  expect(channel.messages.map(({ plain }) => plain.includes('Bob'))).toEqual([false]);
});

test.each(DATABASE_KINDS)('a deadline shows on time after a restart (%s)', async (database) => {
  const { ada, bob, boards, restart, wait } = await inGroup({ database });
  await startGame([ada, bob], { ...ONE_ROUND, timeout: 60 });
  await write(ada, { City: 'Mainz' });
  await restart(2);
  await wait(50);
  expect(boards()).toEqual([having('Write')]);
  await wait(20);
  expect(boards()).toEqual([having('Rate')]);
});

test('a round that starts late runs on the token of Start, not on an older one', async () => {
  const { ada, bob, boards, skip, wait } = await inGroup();
  await openLobby([ada, bob], { ...ONE_ROUND, timeout: 120 });
  await skip(14 * 60);
  await ada.press('Start');
  await write(ada, { City: 'Mainz' });
  await wait(130);
  expect(boards()).toEqual([having('Rate')]);
});

test('a player who presses nothing for many rounds costs their token no more than five follow-ups', async () => {
  const { ada, bob, group, discord, wait } = await inGroup();
  await startGame([ada, bob], { categories: 'City', rounds: 7, timeout: 10 });
  for (let round = 1; round <= 7; round++) {
    await write(ada, { City: `${letterOn(group.messages.at(-1))}ainz` });
    await wait(20);
    await ada.press('Rate');
    await ada.press('Confirm');
    if (labelsOn(group.messages.at(-1)).includes('Rate')) {
      await ada.press('Finish rating');
      await ada.press('Finish it');
    }
    if (round < 7) await ada.press('Next round');
  }
  const paths = discord.requests.filter(isFollowUp).map(({ path }) => path);
  const counts = paths.map((path) => paths.filter((other) => other === path).length);
  expect(Math.max(...counts)).toBeLessThanOrEqual(5);
  expect(group.messages).toHaveLength(7);
});

test.each(['Write', 'Pass', 'More'])('%s brings a board up to date after a long silence', async (label) => {
  const { ada, bob, discord, group, boards, skip, wait, tolerate } = await inGroup();
  tolerate(WILL_RETRY);
  await startGame([ada, bob], { ...ONE_ROUND, timeout: 10 });
  await write(ada, { City: 'Mainz' });
  const [stale] = group.messages;
  // Discord takes nothing while the time runs out, and then every token expires.
  discord.faults.add({ kind: 'serverError', times: 1000, when: ({ path }) => path.includes('/webhooks/') });
  await wait(20);
  await skip(SILENCE);
  discord.faults.clear();
  await skip(60);
  expect(boards()).toEqual([having('Write')]);
  await bob.press(label, { on: stale });
  expect(boards()).toEqual([having('Rate')]);
});

test('a sheet that is written after a long silence stays private, and its board follows', async () => {
  const { ada, bob, group, boards, skip } = await inGroup();
  await startGame([ada, bob], ONE_ROUND);
  await skip(SILENCE);
  await write(bob, { City: 'Mainz' });
  expect(group.messages.join()).not.toContain('Mainz');
  await bob.press('Pass');
  await writeAndPass([ada], 'City', ['Minsk']);
  expect(boards()).toEqual([having('Rate')]);
});

test('the bot tries no post in a group, even before the game’s first answer has brought a token', async () => {
  const { ada, bob, discord, boards, tick } = await inGroup();
  bob.installApp();
  discord.afterAction = undefined;
  discord.faults.add({ kind: 'slow', when: ({ path }) => path.endsWith('/callback') });
  const creating = ada.command('/slf create');
  await discord.until(() => discord.faults.held === 1);
  await bob.command('/slf status');
  await discord.until(() => boards().length > 0);
  discord.faults.clear();
  await creating;
  await tick();
  expect(boards()).toEqual([having('Start')]);
  expect(discord.refused).toEqual([]);
});

test('a board that no token could remove goes when it is pressed', async () => {
  const { ada, bob, group, boards, skip } = await inGroup();
  await openLobby([ada, bob], ONE_ROUND);
  await skip(SILENCE);
  await ada.command('/slf start');
  expect(boards()).toEqual([having('Start'), having('Write')]);
  await bob.press('Join', { on: group.messages[0] });
  expect(boards()).toEqual([[], having('Write')]);
  expect(labelsOn(bob.messages.at(-1))).toContain('Write');
  await writeAndPass([ada, bob], 'City', ['Mainz']);
  expect(boards()).toEqual([having('Rate')]);
});

test('a board that no token could remove also goes when it is pressed while the next is being posted', async () => {
  const { ada, bob, discord, group, boards, skip, tick } = await inGroup();
  await startGame([ada, bob], ONE_ROUND);
  await writeAndPass([ada, bob], 'City', ['Mainz']);
  await ada.press('Rate');
  await skip(SILENCE);
  discord.afterAction = undefined;
  const posting = discord.faults.add({ kind: 'slow', when: isFollowUp });
  await ada.press('Confirm');
  await discord.until(() => posting.hits > 0);
  await bob.press('More', { on: group.messages[0] });
  await discord.until(() => bob.messages.at(-1).plain.startsWith('More'));
  posting.release();
  await tick();
  expect(boards()).toEqual([having('Rate')]);
});

test('a game that has ended by itself in the silence shows its end at the next press', async () => {
  const { ada, bob, group, skip } = await inGroup();
  await startGame([ada, bob], { categories: 'City', letters: 'MB', rounds: 2 });
  const letter = letterOn(group.messages[0]);
  await playRound([ada, bob], [`${letter}ainz`, '']);
  await skip(8 * 24 * 3600);
  await ada.press('Next round');
  expect(group.messages.flatMap(labelsOn)).toContain('Play again');
  expect(group.messages.flatMap(labelsOn)).not.toContain('Next round');
});

test('a token that lost answers have used up is passed over, and a doubled board goes at a press', async () => {
  const { ada, bob, discord, group, boards, wait, tolerate } = await inGroup();
  tolerate(40094, WILL_RETRY);
  await startGame([ada, bob], { categories: 'City', rounds: 2 });
  await playRound([ada, bob], [`${letterOn(group.messages[0])}ainz`]);
  discord.faults.add({ kind: 'serverError', after: true, times: 5, when: isFollowUp });
  await ada.press('Next round');
  await wait(10);
  expect(discord.refused).toHaveLength(1);
  const writable = () => boards().filter((labels) => labels.includes('Write'));
  expect(writable()).toHaveLength(6);
  await bob.press('Pass', { on: group.messages[1] });
  expect(writable()).toHaveLength(5);
  expect(group.messages.at(-1).plain).toMatch(/Still writing: Ada$/m);
});

test('a short outage uses up no follow-up, and the lobby comes after it', async () => {
  const { ada, discord, boards, wait, tolerate } = await inGroup();
  tolerate(WILL_RETRY, 'could not answer an interaction');
  discord.faults.add({ kind: 'serverError', times: 1000, when: isFollowUp });
  await ada.command('/slf create');
  await wait(70);
  discord.faults.clear();
  await wait(70);
  expect(boards()).toEqual([having('Start')]);
});

test.each(DATABASE_KINDS)('two processes that find one deadline post one board (%s)', async (kind) => {
  const { ada, bob, discord, database, clock, boards, wait, tick, tolerate } = await inGroup({
    database: kind,
  });
  tolerate(WILL_RETRY, 10008);
  await startGame([ada, bob], { ...ONE_ROUND, timeout: 20 });
  await write(ada, { City: 'Mainz' });
  let sweep = async () => {};
  const other = await startBot({
    token: discord.token,
    apiUrl: discord.apiUrl,
    database,
    clock,
    log: createLogger('silent'),
    schedule(task) {
      sweep = task;
      return async () => {};
    },
  });
  onTestFinished(other.stop);
  await wait(10);
  discord.faults.add({ kind: 'slow', when: isFollowUp });
  clock.advance(15_000);
  await sweep();
  await discord.until(() => discord.faults.held === 1);
  await tick();
  discord.faults.clear();
  await other.idle();
  await wait(20);
  // On a server, the newer process has the lease.
  await sweep().then(other.idle);
  // On a server, the newer process holds the shard's lease.
  await sweep();
  await other.idle();
  expect(boards()).toEqual([having('Rate')]);
});

test('someone without the command joins late, leads, removes a player, sees their data and ends the game', async () => {
  const { ada, bob, cy, group } = await inGroup();
  await startGame([ada, cy], ONE_ROUND);
  await expect(bob.command('/slf status')).rejects.toThrow();
  await pressInMore(bob, 'Join');
  const { message: more } = await ada.press('More');
  await ada.choose(more.menus.at(-1).placeholder, ['Bob']);
  const { message: own } = await bob.press('More', { on: group.messages.at(-1) });
  await bob.choose(own.menus[0].placeholder, ['Cy']);
  await bob.press('Remove');
  expect(group.messages.join()).not.toContain('Cy');
  await bob.press('More', { on: group.messages.at(-1) });
  expect(labelsOn((await bob.press('My data')).message)).toContain('Delete my data');
  await bob.press('More', { on: group.messages.at(-1) });
  await bob.press('End game');
  await bob.press('End it');
  expect(group.messages.map(labelsOn)).toEqual([having('Play again')]);
});

test('tokens are in no log, are closed to public APIs, and go before they expire', async () => {
  const { ada, bob, discord, database, logs, wait, tolerate } = await inGroup();
  tolerate(WILL_RETRY);
  await openLobby([ada, bob], ONE_ROUND);
  discord.faults.add({ kind: 'serverError', times: 8, when: ({ path }) => path.includes('/webhooks/') });
  await ada.press('Start');
  const kept = await database.db.select().from(tokens);
  expect(kept).toHaveLength(3);
  expect(logs.join()).toContain(WILL_RETRY);
  for (const { token } of kept) expect(logs.join()).not.toContain(token);
  expect(LEFT_OUT).toContain('tokens');
  const guarded = await database.db
    .select({ on: sql`relrowsecurity` })
    .from(sql`pg_class`)
    .where(sql`relname = 'tokens'`);
  expect(guarded).toEqual([{ on: true }]);
  await wait(15 * 60 - 5);
  expect(await database.db.select().from(tokens)).toEqual([]);
});
