import { expect, test } from 'vitest';
import { forget } from '../../src/game/decide.ts';
import { findMember, occupants, playing } from '../../src/game/roster.ts';
import { rulesOf } from '../../src/locales/index.ts';
import { person, Scenario } from './scenario.ts';

function deleteData(scenario: Scenario, name: string) {
  scenario.game = forget(scenario.game, name, { now: scenario.now, rulesOf }).game;
}

function addGuests(scenario: Scenario, sponsor: string, count: number) {
  for (let guest = 0; guest < count; guest++)
    scenario.act(sponsor, { type: 'addGuest', name: `Guest ${guest}` });
}

const guestsIn = ({ game }: Scenario) => playing(game, 'guest').map(({ name }) => name);

test.each([
  ['the lobby', {}, false, 600],
  ['a round', {}, true, 600],
  ['a round of teams', { teams: 2 }, true, 600],
])('joining and deleting over and over in %s uses up no seats', (_, options, isStarted, seats) => {
  const scenario = new Scenario(2, options);
  if (isStarted) scenario.start();
  for (let turn = 0; turn < seats + 20; turn++) deleteData(scenario.act('Troll', { type: 'join' }), 'Troll');
  expect(scenario.attempt('Cy', { type: 'join' })).toBeUndefined();
  expect(occupants(scenario.game)).toHaveLength(seats);
});

test('neither does bringing guests each time', () => {
  const scenario = new Scenario(1);
  for (let turn = 0; turn < 10; turn++) {
    addGuests(scenario.act('Troll', { type: 'join' }), 'Troll', 23);
    deleteData(scenario, 'Troll');
  }
  expect(scenario.attempt('Cy', { type: 'join' })).toBeUndefined();
});

test('a seat that holds a score is never given out again', () => {
  const scenario = new Scenario(2, { letters: 'MB', rounds: 2 }).start();
  deleteData(scenario, 'Bob');
  for (let turn = 0; turn < 120; turn++) {
    expect(findMember(scenario.act('Troll', { type: 'join' }).game, 'Troll')?.seat).not.toBe(1);
    deleteData(scenario, 'Troll');
  }
});

test.each([false, true])('a kicked member’s guests go with them (round under way: %s)', (isStarted) => {
  const scenario = new Scenario(2).act('Ada', { type: 'addGuest', name: 'Oma' });
  addGuests(scenario, 'Bob', 24);
  expect(scenario.attempt('Ada', { type: 'addGuest', name: 'Opa' })).toBe('tooManySides');
  if (isStarted) scenario.start();
  scenario.act('Ada', { type: 'kick', target: person('Bob') });
  expect(guestsIn(scenario)).toEqual(['Oma']);
  expect(scenario.attempt('Cy', { type: 'join' })).toBeUndefined();
});

test('guests leave the lobby with whoever brought them, and stay in a game that is under way', () => {
  const scenario = new Scenario(3)
    .act('Bob', { type: 'addGuest', name: 'Oma' })
    .act('Cy', { type: 'addGuest', name: 'Opa' });
  scenario.act('Bob', { type: 'leave' }).start().act('Cy', { type: 'leave' });
  expect(guestsIn(scenario)).toEqual(['Opa']);
  expect(guestsIn(scenario.act('Ada', { type: 'kick', target: person('Cy') }))).toEqual([]);
});
