import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/locales/index.ts';
import { plain } from '../../src/web/views/blocks.ts';
import { refusalText } from '../../src/web/views/index.ts';
import { escapeText } from '../../src/wording/escape.ts';
import { confirmAll, pressInMore, strike, writeAndPass } from '../support/moves.ts';
import { linkShownTo } from '../support/phone.ts';
import { phoneEvening } from '../support/phones.ts';

const files = () =>
  readdirSync('dist/web/page', { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8'));

test('the page is under 50 kB compressed', () => {
  const sizes = files().map((file) => gzipSync(file).length);
  expect(sizes.length).toBeGreaterThan(10);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(50_000);
});

test('the page has nothing inline, names no other host, and never writes markup', () => {
  const all = files().join('\n').replaceAll('http://www.w3.org/2000/svg', '');
  expect(all).not.toMatch(/https?:\/\/|<style|\sstyle=|<script(?![^>]* src=)|innerHTML|insertAdjacentHTML/);
});

test('the page has no shorthand for a decorated line, which Safari drops before version 26.2', () => {
  expect(files().join('\n')).not.toMatch(/text-decoration: \S+ /);
});

test.each(['**Tim**', '# a_b', '-# ~~c~~', 'back\\slash\\', '`@all` <@1>', '1. www.example.com'])(
  'a player’s %s comes out of a sentence as it went in',
  (text) => expect(plain(`## **${escapeText(text)}**`)).toBe(text),
);

test.each(LANGUAGES)('a refusal in %s has no Markdown, and names no command', (language) => {
  for (const code of ['outdated', 'unreadableGame', 'runsByItself', 'ownSheetFirst'] as const)
    expect(refusalText(language, { code })).toMatch(/^[^*`/]+$/);
});

test('a phone that finds the game full is not sent to another channel', () => {
  expect(refusalText('en', { code: 'gameFull' })).toMatch(/^This game is full\.[^.]*300[^.]*\.$/);
});

test('the big screen of a private game has no QR code', async () => {
  const { ada, lobby, open } = await phoneEvening();
  await lobby({ private: true });
  await ada.press('Big screen');
  const { view } = await open(linkShownTo(ada));
  expect(view.head).toEqual({ title: 'City, Country, River', caption: '🔒 Invited people only' });
});

test('at the table, the big screen reads out the entries without their writers', async () => {
  const { ada, lobby, open, seat, type } = await phoneEvening();
  const link = await lobby({ categories: 'City', letters: 'M', scoring: 'table' });
  await ada.press('Big screen');
  const screen = await open(linkShownTo(ada));
  const tim = await seat(link, 'Tim');
  await ada.press('Start');
  await tim.until(() => tim.sheet);
  await type(tim, 0, 'Madrid');
  await tim.press('Pass');
  await ada.press('Pass');
  await screen.until(() => screen.text.includes('Madrid'));
  expect(screen.view.blocks[0].slides[0].blocks[0].rows).toEqual([{ label: '×1', text: 'Madrid' }]);
  await tim.until(() => tim.text.includes('Tim · Solo'));
});

test('in autoplay and in a room, a phone takes its sheet and its share by asking', async () => {
  const { ada, lobby, seat, wait } = await phoneEvening();
  const link = await lobby({ categories: 'City', letters: 'M', autoplay: true, grace: 0 });
  const phones = [];
  for (const letter of 'abcdefghijklmnopqrstuvwxyz')
    phones.push(await seat(link, `Player ${letter}${letter}`));
  const [first] = phones;
  await ada.press('Start');
  for (const phone of phones) {
    await expect.poll(() => phone.text).toContain('"label":"Write"');
    await phone.press('Write');
    void phone.type(0, phone === first ? 'Madrid' : 'Mordor');
    await phone.sync();
  }
  expect(first.button('Stop!')).toBeUndefined();
  await wait(90);
  await expect.poll(() => first.text).toContain('Your share');
  await first.request(first.view.wanted);
  expect(first.text).toMatch(/Your share.*Mordor.*×25/);
  await first.press('Confirm');
  await wait(45);
  await expect.poll(() => first.text).toContain('Final standings');
  const [, standings] = first.view.blocks;
  expect(standings).toMatchObject({ more: '… and 16 more' });
  expect(standings.rows[0]).toMatchObject({ name: '📱 Player aa', isOwn: true });
});

test('a record that is on show follows a correction and a deletion', async () => {
  const { ada, lobby, open, seat, type } = await phoneEvening();
  const link = await lobby({ categories: 'City', letters: 'MB', rounds: 2 });
  await ada.press('Big screen');
  const screen = await open(linkShownTo(ada));
  const tim = await seat(link, 'Tim');
  await ada.press('Start');
  await tim.until(() => tim.sheet);
  const entry = `${tim.view.head.letter.text}ordor`;
  await type(tim, 0, entry);
  await tim.press('Pass');
  await writeAndPass([ada], 'City', []);
  await tim.until(() => tim.button('Confirm'));
  await tim.press('Confirm');
  await confirmAll([ada]);
  await expect.poll(() => screen.text).toContain('"kind":"solo"');

  await pressInMore(ada, 'Correct');
  await strike(ada, entry);
  await expect.poll(() => screen.text).toContain('"kind":"invalid"');
  await tim.request({ do: 'forget' });
  await expect.poll(() => screen.text).not.toMatch(new RegExp(`Tim|${entry}`));
});
