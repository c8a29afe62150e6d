import { expect, test } from 'vitest';
import { readAnswers } from '../../src/game/text/pack-answers.ts';

const CATEGORIES = ['Fruit', 'Légume'];

test.each([
  'Fruit: pomme, poire; cerise\nLégume: chou',
  '\r\nFRUITS : pomme,poire,cerise.\r\n\r\nlegumes = chou\r\n',
  'Fruit\tpomme\tpoire\tcerise\nLégume\tchou\t\t',
  'Fruit\tpomme, poire\nLégume\tchou\nFruit\tcerise',
  'Fruit\tLégume\npomme\tchou\npoire\t\ncerise',
  '# Fruit\n- pomme\n• poire\n3. cerise\n\n**Légume:**\n* chou',
  '```\n1. **Fruit:** pomme, Pomme, poire,\ncerise = cherry\n2. Légume – ch\u200bou\u0000\n```',
])('reads %j', (pasted) => {
  expect(readAnswers(pasted, CATEGORIES)).toEqual({ answers: [['pomme', 'poire', 'cerise'], ['chou']] });
});

test.each([
  [
    'Film: "Paris, Texas", Dune (1984, 2021), Alien: Romulus, 1,5',
    ['Paris, Texas', 'Dune (1984, 2021)', 'Alien: Romulus', '1,5'],
  ],
  ['Film\tParis, Texas\tUp', ['Paris, Texas', 'Up']],
  ['Up\n"Alien: Romulus"', ['Up', 'Alien: Romulus']],
])('keeps the answers of %j whole', (pasted, answers) => {
  expect(readAnswers(pasted, ['Film'])).toEqual({ answers: [answers] });
});

test('finds a category whose name has a colon or only an emoji', () => {
  expect(readAnswers('Unit 1: Food: pain\n🐾: chat', ['Unit 1', 'Unit 1: Food', '🐾']).answers).toEqual([
    [],
    ['pain'],
    ['chat'],
  ]);
});

test.each([
  ['Fruit: pomme\nAnimal: chat', { code: 'answersOfOtherCategory', name: 'Animal' }],
  ['Fruit\tpomme\nAnimal\tchat', { code: 'answersOfOtherCategory', name: 'Animal' }],
  ['Fruit\tLégume\tAnimal\npomme\tchou\tchat', { code: 'answersOfOtherCategory', name: 'Animal' }],
  ['pomme, poire', { code: 'answersWithoutCategory', name: 'pomme, poire' }],
  [`Fruit: ${'p'.repeat(51)}`, { code: 'answerTooLong', name: 'p'.repeat(51) }],
  [`Fruit: ${'pomme,'.repeat(400)}`, { code: 'answersTooLong', count: 2407 }],
])('refuses paste %#', (pasted, refusal) => {
  expect(readAnswers(pasted, CATEGORIES).refusal).toEqual(refusal);
});
