import { expect, test } from 'vitest';
import { gameEvening } from '../support/evening.ts';
import {
  confirmAll,
  endGame,
  marksOn,
  standingsOn,
  startGame,
  write,
  writeAndPass,
} from '../support/moves.ts';

const COUNTRIES = { categories: 'Country', letters: 'M' };

test('the panel and the ruling say what the lists know, and a list rejects nothing', async () => {
  const { ada, bob, cy, board } = await gameEvening();
  const players = [ada, bob, cy];
  await startGame(players, COUNTRIES);
  expect((await write(bob, { Country: 'Mosambique' })).text).not.toMatch(/Mozambique|known|lists/);
  await writeAndPass(players, 'Country', ['Mali', 'Mosambique', 'Mordor']);
  expect((await ada.press('Rate')).message?.plain).toContain(
    '❓ Mordor www · ❓ Mosambique (Mozambique?) www · Mali',
  );
  const page = await ada.press('Country');
  expect(marksOn(page)).toEqual({ Mali: 'Unique', Mosambique: 'Unique', Mordor: 'Unique' });
  for (const note of ['Mali · known', 'Mosambique · ❓ Mozambique?', 'Mordor · ❓ not in our lists'])
    expect(page.message?.plain).toContain(note);
  await ada.press('Invalid', { under: 'Mosambique' });
  await confirmAll(players);
  expect(ada.dms[0].plain).toContain('Mosambique: ❓ Mozambique?');
  await ada.press('Valid');
  expect(standingsOn(board())).toEqual(['1. Ada 10 (+10)', '1. Bob 10 (+10)', '1. Cy 10 (+10)']);

  await startGame(players, COUNTRIES);
  await writeAndPass(players, 'Country', ['Mosambique']);
  expect((await ada.press('Rate')).message?.plain).toContain('Country: Mosambique 📌');
  expect((await ada.press('Country')).message?.plain).toMatch(/Mozambique\?\n.*📌 precedent: valid/);
});

test('two names of one thing are duplicates until they are parted; a category without a list has no hint', async () => {
  const { ada, bob } = await gameEvening();
  await startGame([ada, bob], { categories: 'Country, Smell', letters: 'U' });
  await write(ada, { Country: 'USA', Smell: 'Umami' });
  await write(bob, { Country: 'United States' });
  await bob.press('Pass');
  await ada.press('Stop!');
  expect((await ada.press('Rate')).message?.plain).toMatch(/^Smell: Umami$/m);
  expect(marksOn(await ada.press('Country'))).toEqual({ USA: 'Duplicate', 'United States': 'Duplicate' });
  const page = await ada.press('Unique', { under: 'USA ·' });
  expect(marksOn(page)).toEqual({ USA: 'Unique', 'United States': 'Unique' });
  expect(page.message?.plain).toMatch(/USA · known\n.*❓ another name for United States/);
});

test('the record names an answer for a category in which nobody had a valid one', async () => {
  const { ada, bob, board } = await gameEvening();
  await startGame([ada, bob], { categories: 'City, Country, Smell', letters: 'O' });
  await writeAndPass([ada, bob], 'City', ['Oslo']);
  expect(board().plain).not.toContain('Oman');
  await confirmAll([ada, bob]);
  expect(board().plain).toMatch(/would have worked: Oman \(Country\)$/m);
});

test('create warns of a typed letter with which no country begins', async () => {
  const { ada } = await gameEvening();
  expect((await ada.command('/slf create', { letters: 'M, X' })).text).toContain(
    'no answer for Country with X,',
  );
  await endGame(ada);
  expect((await ada.command('/slf create', { letters: 'M, K' })).text).not.toContain('no answer');
});

test('a press on Write that fires the deadline opens a rating with hints', async () => {
  const { ada, bob, clock } = await gameEvening();
  await startGame([ada, bob], { ...COUNTRIES, timeout: 10, grace: 0 });
  await write(ada, { Country: 'Mali' });
  clock.advance(10_000);
  await bob.press('Write');
  await ada.press('Rate');
  expect((await ada.press('Country')).message?.plain).toContain('Mali · known');
});

test('a person counts by the surname on the own sheet, for Stop and in the rating', async () => {
  const { ada, bob, board } = await gameEvening();
  await startGame([ada, bob], { categories: 'Scientist', letters: 'E' });
  await write(bob, { Scientist: 'Einstein' });
  const sheet = await write(ada, { Scientist: 'Albert Einstein' });
  expect(sheet.text).not.toContain('⚠');
  await ada.press('Stop!', { on: sheet.message });
  expect((await ada.press('Rate')).message?.plain).toMatch(/👥\sAlbert Einstein · 👥\sEinstein/);
  await confirmAll([ada, bob]);
  expect(standingsOn(board())).toEqual(['1. Ada 5 (+5)', '1. Bob 5 (+5)']);
});

test('a doubt comes with its reason, and resembling a rival’s word is none', async () => {
  const { ada, bob, cy } = await gameEvening();
  await startGame([ada, bob, cy], { categories: 'Colour, Things Bob says', letters: 'M' });
  await write(ada, { Colour: 'Madrid', 'Things Bob says': 'Maybe' });
  await write(bob, { Colour: 'Mxkjq', 'Things Bob says': 'Maybz' });
  await write(cy, { Colour: 'Maroon', 'Things Bob says': 'Mayby' });
  for (const player of [ada, bob, cy]) await player.press('Pass');
  const { plain } = (await ada.press('Rate')).message;
  expect(plain).toContain('Colour: ❓ Madrid (known as: City) www · ❓ Mxkjq (no word?) www · Maroon');
  expect(plain).toMatch(/ Maybe · Mayby/);
});

test('a ruling that two forms of a word differ outweighs the plural', async () => {
  const { ada, bob, board } = await gameEvening();
  const options = { categories: 'Things Bob says', letters: 'G' };
  await startGame([ada, bob], options);
  await writeAndPass([ada, bob], 'Things Bob says', ['Good', 'Goods']);
  for (const player of [ada, bob]) {
    await player.press('Rate');
    await player.press('Things Bob says');
    await player.press('Unique', { under: 'Goods' });
  }
  await confirmAll([ada, bob]);
  await startGame([ada, bob], options);
  await writeAndPass([ada, bob], 'Things Bob says', ['Good', 'Goods']);
  await confirmAll([ada, bob]);
  expect(standingsOn(board())).toEqual(['1. Ada 10 (+10)', '1. Bob 10 (+10)']);
});
