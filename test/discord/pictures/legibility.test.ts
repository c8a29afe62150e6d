import { loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { createPaint } from '../../../src/discord/pictures/canvas/paint.ts';
import { syllableBreak } from '../../../src/discord/pictures/canvas/syllables.ts';
import { roundTables } from './samples.ts';

test.each([
  'Ве-ли-ко-бри-та-ния',
  'Крас-но-ярск',
  'Кыр-гыз-стан',
  'Ека-те-рин-бург',
  'Азер-бай-джан',
  'Сель-ско-хо-зяй-ствен-ник',
  'ПОДЪЯ-РЕМ-НАЯ',
  'Świę-to-chło-wi-ce',
  'Byd-goszcz',
  'Élec-tri-cien',
  'Gua-da-la-ja-ra',
  'Flo-ria-nó-po-lis',
  'Braun-schweig',
  'Mis-sis-sip-pi',
])('%s is broken only there', (hyphenated) => {
  const word = hyphenated.replaceAll('-', '');
  const first = hyphenated.indexOf('-');
  // The last two letters always stay together.
  const limits = Array.from({ length: word.length - 1 - first }, (_, index) => first + index);
  const breaks = new Set(limits.map((latest) => syllableBreak(word, latest)));
  expect([...word].map((letter, at) => (breaks.has(at) ? `-${letter}` : letter)).join('')).toBe(hyphenated);
});

test.each([
  [2, 7],
  [5, 7],
  [10, 7],
  [25, 12],
])('the table of %i players and %i categories is not much taller than wide', async (players, count) => {
  const names = Array.from({ length: players }, (_, seat) => `Player ${seat}`);
  const sheets = names.map(() => Array(count).fill('Madrid'));
  const paint = await createPaint();
  for (const { picture } of roundTables(names, Array(count).fill('City'), sheets)) {
    const { width, height } = await loadImage(await paint(picture));
    expect(height / width).toBeLessThan(1.25);
  }
});
