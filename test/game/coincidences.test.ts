import { expect, test } from 'vitest';
import { decide } from '../../src/game/decide.ts';
import { rematch } from '../../src/game/new-game.ts';
import { hashOfText } from '../../src/game/text/hash.ts';
import { rulesOf } from '../../src/locales/index.ts';
import { Scenario, written } from './scenario.ts';

test('a start that finds the rating’s deadline passed leaves the scored round standing', () => {
  const scenario = written(['Mainz', 'Madrid'], { letters: 'MN', rounds: 2 }).say('confirm', 'Ada');
  scenario.act('Ada', { type: 'hurry', round: 1, phase: 'rating' });
  scenario.now = scenario.game.hurry?.deadline ?? 0;
  expect(scenario.attempt('Ada', { type: 'start', draw: 0 })).toBe('roundOver');
  expect(scenario.points).toEqual([10, 10]);
  expect(scenario.start().phase).toBe('writing');
});

test('a late page keeps the points of a hidden entry on another page', () => {
  const categories = 'City, Country, River, Name, Animal, Job';
  const scenario = written(['Mainz', 'Madrid'], { categories, form: 'pages' })
    .act('Ada', { type: 'hide', hashes: [hashOfText('Madrid')] })
    .act('Bob', { type: 'submit', round: 1, page: 1, form: { size: 5, fields: ['Miner'], box: '' } })
    .act('Ada', { type: 'admit', round: 1, seat: 1, lateByMs: 0, yes: true })
    .say('finishRating', 'Ada');
  expect(scenario.points).toEqual([10, 0, 0, 0, 0, 0, 10, 0, 0, 0, 0, 20]);
});

test('question marks typed over a hidden entry do not inherit its points', () => {
  const scenario = written(['Mainz', 'Madrid'])
    .act('Ada', { type: 'hide', hashes: [hashOfText('Madrid')] })
    .act('Bob', { type: 'submit', round: 1, form: { size: 5, fields: ['???'], box: '' } })
    .act('Ada', { type: 'admit', round: 1, seat: 1, lateByMs: 0, yes: true })
    .say('finishRating', 'Ada');
  expect(scenario.points).toEqual([20, 0]);
});

test('whoever holds the round up cannot take over from an initiator who is done', () => {
  const scenario = written(['Mainz', 'Madrid', 'Minsk']).say('confirm', 'Ada');
  scenario.now += 180_000;
  expect(scenario.attempt('Bob', { type: 'takeOver' })).toBe('waitsForYou');
  expect(scenario.say('confirm', 'Bob').attempt('Bob', { type: 'takeOver' })).toBeUndefined();
});

test('a kicked moderator can still take over', () => {
  const bob = { userId: 'Bob', name: 'Bob' };
  const { game } = written(['Mainz', 'Madrid']).act('Ada', { type: 'kick', target: bob });
  const after = decide(game, { type: 'takeOver' }, { actor: { ...bob, moderator: true }, now: 0, rulesOf });
  expect(after.game.initiator).toBe(1);
});

test('a host who has lost the role does not lead the next game', () => {
  const bob = { userId: 'Bob', name: 'Bob' };
  const { game } = new Scenario(3, { host: true }).act('Ada', { type: 'handover', target: bob });
  const { settings, people } = rematch(game, bob);
  expect([settings.hosted, ...people.map(({ name }) => name)]).toEqual([false, 'Bob', 'Cy']);
});
