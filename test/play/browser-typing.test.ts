import { expect, test } from 'vitest';
import { refusalOf, seatsEvening } from '../support/browser-seats.ts';
import { write } from '../support/moves.ts';

const PASS = { type: 'pass', round: 1, lettersDrawn: 1 } as const;
const FULL = { City: 'Mainz', River: 'Main' };

/** Ada and Bob on Discord, and Mia and Tom on phones, with the letter M drawn. */
async function writing(settings = {}) {
  const evening = await seatsEvening();
  const { ada, bob, board, lobby, seat } = evening;
  const code = await lobby(settings);
  const mia = await seat(code, 'Mia');
  await bob.press('Join', { on: board() });
  const tom = await seat(code, 'Tom');
  await ada.press('Start');
  return { ...evening, mia, tom, phase: async () => (await mia.view()).stage.phase };
}

async function adaStops({ ada }: Awaited<ReturnType<typeof writing>>) {
  await write(ada, FULL);
  await ada.press('Stop!');
}

test('many keys share one commit, which Discord and the rivals do not hear of', async () => {
  const { app, clock, discord, mia, tom, tick } = await writing();
  await Promise.all([mia.type({}), tom.type({})]);
  const version = () => app().games.lastKnown(mia.seat.gameId).version;
  const [before, requests] = [version(), discord.requests.length];
  const keys = [1, 2, 3, 4, 5, 6].flatMap((length) => [
    mia.send({ 0: 'Madrid'.slice(0, length) }),
    tom.send({ 1: 'Moldau'.slice(0, length) }),
  ]);
  clock.advance(300);
  await Promise.all(keys);
  await tick();
  expect([version(), discord.requests.length]).toEqual([before + 1, requests]);
  expect((await mia.view()).sheet.entries).toEqual(['Madrid', '']);
  expect(JSON.stringify(await mia.view())).not.toContain('Moldau');
  expect(await refusalOf(mia.type({ 0: 'M'.repeat(51) }))).toBe('entryTooLong');
});

test('what is not yet saved at Stop counts, even without any grace', async () => {
  const { mia, tom, phase } = await writing({ grace: 0 });
  const typed = [tom.send({ 0: 'Madrid' }), mia.send({ 0: 'Mainz', 1: 'Main' })];
  expect(await refusalOf(mia.play({ type: 'stop', round: 1 }))).toBeUndefined();
  expect(await Promise.all(typed)).toEqual([{ clashes: [] }, { clashes: [] }]);
  expect(await phase()).toBe('rating');
  expect(JSON.stringify((await mia.view()).marks)).toContain('Madrid');
});

test('a phone may write while a form is waited for, and gets no extension of its own', async () => {
  const evening = await writing();
  const { bob, board, mia, phase, wait } = evening;
  await mia.play({ type: 'write', round: 1 });
  await bob.press('Write');
  await adaStops(evening);
  await wait(20);
  expect(await mia.type({ 0: 'Madrid' })).toEqual({ clashes: [] });
  await bob.submit(FULL);
  expect(await phase()).toBe('rating');

  expect(await refusalOf(mia.type({ 1: 'Moldau' }))).toBe('writingOver');
  expect((await mia.view()).round.late).toEqual([]);
  await mia.type({ 1: 'Moldau' }, { late: true });
  expect(board().plain).toContain('Mia');
  expect((await mia.view()).round.late).toHaveLength(1);
});

test('a full sheet is waited for only if its last word may be half typed', async () => {
  const evening = await writing();
  const { bob, mia, tom, phase, wait } = evening;
  await bob.press('Pass');
  await tom.type({ 0: 'Minsk', 1: 'Mosel' });
  await wait(5);
  await mia.type({ 0: 'Madrid', 1: 'Mold' });
  await adaStops(evening);
  const view = await mia.view();
  expect(view.waitingFor).toEqual([view.viewer.side]);
  await mia.type({ 1: 'Moldau' });
  await mia.play(PASS);
  expect(await phase()).toBe('rating');
});

test('teammates type at once, and replace only what they have seen', async () => {
  const { mia, tom } = await writing({ teams: 2 });
  const [first, second] = await Promise.all([
    mia.send({ 0: 'Madrid' }),
    tom.type({ 0: 'Minsk', 1: 'Mosel' }),
  ]);
  expect([first.clashes, second.clashes]).toEqual([[], [0]]);
  await tom.type({ 0: 'Minsk' }, { was: 'Madrid' });
  const { sheet, members } = await mia.view();
  expect(sheet.entries).toEqual(['Minsk', 'Mosel']);
  expect(sheet.authors).toEqual(Array(2).fill(members.find(({ name }) => name === 'Tom').seat));
});

test('in own time, Write shows the letter and starts the clock, which a full sheet does not end', async () => {
  const { mia, wait } = await writing({ pace: 'own-time' });
  expect((await mia.view()).round.letter).toBeUndefined();
  expect(await refusalOf(mia.type({ 0: 'Madrid' }))).toBe('outdated');
  await mia.play({ type: 'write', round: 1 });
  await mia.type({ 0: 'Madrid', 1: 'Mold' });
  expect(await mia.view()).toMatchObject({ round: { letter: 'M' }, sheet: { passed: false } });
  await wait(131);
  expect(await refusalOf(mia.type({ 1: 'Moldau' }))).toBe('ownTimeOver');
  expect((await mia.view()).sheet).toMatchObject({ entries: ['Madrid', 'Mold'], passed: true });
});

test('in autoplay, Write takes a sheet, and the round ends on time', async () => {
  const { mia, phase, wait } = await writing({ autoplay: true });
  await mia.play({ type: 'write', round: 1 });
  await wait(89);
  await mia.type({ 0: 'Madrid' });
  await wait(1);
  expect(await phase()).toBe('rating');
});

test('a room of phones keeps its seats and its text through a restart, and rates in shares', async () => {
  const { ada, clock, lobby, newBrowser, restart, wait } = await seatsEvening();
  const code = await lobby();
  const phones = Array.from({ length: 60 }, newBrowser);
  const word = (index: number) => `Mar${'abcdefgh'[index % 8]}${'iklmnoprs'[Math.floor(index / 8)]}o`;
  await Promise.all(phones.map((phone, index) => phone.join(code, word(index))));
  await ada.press('Start');
  const typed = phones.map((phone, index) => phone.send({ 0: word(index), 1: 'Main' }));
  clock.advance(300);
  await Promise.all(typed);
  await restart();
  const last = phones[59];
  expect((await last.view()).sheet.entries).toEqual([word(59), 'Main']);
  await last.play({ type: 'stop', round: 1 });
  await wait(10);
  await last.play({ type: 'takeShare', round: 1 });
  await last.play({ type: 'confirm', round: 1 });
  expect((await last.view()).stage).toMatchObject({ phase: 'rating', confirmed: [60] });
});
