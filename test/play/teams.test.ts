import { describe, expect, test } from 'vitest';
import { gameEvening } from '../support/evening.ts';
import {
  confirmAll,
  dataOf,
  deleteData,
  endGame,
  labelsOn,
  openLobby,
  panelOf,
  standingsOn,
  startGame,
  strike,
  write,
  writeAndPass,
} from '../support/moves.ts';

const TWO_TEAMS = { teams: 2, categories: 'City, Animal', letters: 'M', rounds: 1 };

/** Ada and Cy against Bob and Di. */
async function twoTeams(options = {}) {
  const evening = await gameEvening();
  const { ada, bob, cy } = evening;
  const di = evening.member('Di');
  await startGame([ada, bob, cy, di], { ...TWO_TEAMS, ...options });
  return { ...evening, di };
}

describe('who is in which team', () => {
  test('Join deals in turn, people switch in the lobby, and Play again keeps the teams', async () => {
    const { ada, bob, cy, board } = await gameEvening();
    await openLobby([ada, bob, cy], TWO_TEAMS);
    expect(board().plain).toContain('Team 1 · 👥 2 Ada 👑, Cy\nTeam 2 · 👥 1 Bob');
    await cy.choose('Switch team', ['Team 2']);
    expect(board().plain).toContain('Team 1 · 👥 1 Ada 👑\nTeam 2 · 👥 2 Bob, Cy');

    const lobby = board();
    await ada.press('Start');
    expect((await cy.forge(lobby.menus[0].customId, { values: ['1'] })).text).toContain(
      'nobody changes team',
    );
    await endGame(ada);
    await ada.press('Play again');
    expect(board().plain).toContain('Team 1 · 👥 1 Ada 👑\nTeam 2 · 👥 2 Bob, Cy');
  });

  test('whoever returns gets their old team, and sees nothing of it while they are away', async () => {
    const { ada, bob, cy, di, member } = await twoTeams();
    await cy.command('/slf leave');
    await write(ada, { City: 'Mainz' });
    expect(JSON.stringify(await dataOf(cy))).not.toContain('Mainz');
    expect((await cy.command('/slf status')).text).not.toContain('Mainz');

    expect((await member('Ed').command('/slf join')).text).toContain('Team 1');
    await di.command('/slf leave');
    expect((await cy.command('/slf join')).text).toContain('Team 1');
    expect((await ada.command('/slf status')).message?.plain).toContain('You are in Team 1.\nAda, Ed, Cy');
    expect(JSON.stringify(await dataOf(cy))).toContain('Mainz');
    expect(JSON.stringify(await dataOf(bob))).not.toContain('Mainz');
  });
});

describe('one sheet', () => {
  test('a submit changes only what its writer changed, and the other team sees none of it', async () => {
    const { ada, bob, cy, di } = await twoTeams();
    await ada.press('Write');
    await cy.press('Write');
    await ada.submit({ City: 'Mainz' });
    expect((await cy.submit({ Animal: 'Mouse' })).message?.plain).toMatch(
      /Sheet of Team 1.*\nCity: Mainz\nAnimal: Mouse/,
    );

    await ada.press('Write');
    await write(cy, { City: 'Minsk' });
    expect((await ada.submit({ Animal: '' })).message?.plain).toContain('City: Minsk\nAnimal: –');

    const { form } = await bob.press('Write');
    expect(JSON.stringify(form?.fields) + bob.screen + di.screen).not.toMatch(/Mainz|Minsk|Mouse/);
  });

  test.each(['box', 'pages'])('teammates share out a long form of the kind %s', async (form) => {
    const { ada, cy } = await twoTeams({ categories: 'City, Country, River, Name, Animal, Job', form });
    await write(cy, { City: 'Mainz' });
    const lastField = (await cy.press(form === 'pages' ? 'Form 2' : 'Edit')).form?.fields.at(-1)?.label ?? '';
    await write(ada, { [lastField]: form === 'pages' ? 'Mason' : 'Animal:\nJob: Mason' });
    const { message } = await cy.submit();
    expect(message?.plain).toMatch(/City: Mainz[\s\S]*Job: Mason/);
  });

  test('a box that could not be read outlives a teammate’s submit', async () => {
    const { ada, cy } = await twoTeams({ categories: 'City, Country, River, Name, Animal, Job' });
    await cy.press('Write');
    const box = (await ada.press('Write')).form?.fields.at(-1)?.label ?? '';
    await ada.submit({ [box]: `Animal: M${'o'.repeat(60)}use\nJob:` });
    await cy.submit({ City: 'Mainz' });
    expect((await ada.press('Edit')).form?.fields.at(-1)?.value).toContain('Mooo');
  });

  test('any member stops, and the grace waits for every open form of the other team', async () => {
    const { ada, bob, cy, di, board } = await twoTeams();
    await write(ada, { City: 'Mainz', Animal: 'Mouse' });
    await bob.press('Write');
    await di.press('Write');
    await cy.press('Stop!');
    expect(board().plain).toContain('Team 1 called Stop');
    expect(board().pinged.toSorted()).toEqual([bob.id, di.id].toSorted());
    await bob.submit({ City: 'Minsk' });
    await di.submit({ Animal: 'Mole' });
    await confirmAll([cy, bob]);
    expect(standingsOn(board())).toEqual(['1. Team 1 20 (+20) · 👥 2', '1. Team 2 20 (+20) · 👥 2']);
  });

  test('a kick leaves the sheet, and the team does not wait for that member’s form', async () => {
    const { ada, bob, di, board } = await twoTeams();
    await write(di, { City: 'Minsk' });
    await di.press('Edit');
    await ada.command('/slf kick', { player: di });
    expect((await di.submit({ City: 'Mud' })).text).toContain('You were removed');
    await bob.press('Pass');
    await ada.press('Pass');
    await confirmAll([ada, bob]);
    expect(standingsOn(board())[0]).toBe('1. Team 2 20 (+20) · 👥 1');
    expect((await bob.command('/slf stats')).message?.plain).toMatch(/Wins: 1/);
    expect((await di.command('/slf stats')).message?.plain).toMatch(/Wins: 0/);
  });

  test('late forms of two members become one late sheet', async () => {
    const { ada, bob, di, board, wait } = await twoTeams();
    await bob.press('Write');
    await di.press('Write');
    await write(ada, { City: 'Mainz', Animal: 'Mouse' });
    await ada.press('Stop!');
    await wait(31);
    await bob.submit({ City: 'Minsk' });
    await di.submit({ Animal: 'Mole' });
    await ada.press('Late sheets');
    await ada.press('Admit');
    expect((await bob.press('Rate')).text).toMatch(/Minsk[\s\S]*Mole/);
    await confirmAll([ada, di]);
    expect(standingsOn(board())).toEqual(['1. Team 1 20 (+20) · 👥 2', '1. Team 2 20 (+20) · 👥 2']);
  });
});

describe('one rating and one score', () => {
  test('one member strikes and another confirms, and a silent member shares the result', async () => {
    const { ada, bob, cy, di, board } = await twoTeams();
    await writeAndPass([ada, bob], 'City', ['Mainz', 'Madrid']);
    await strike(ada, 'Madrid');
    await strike(bob, 'Madrid');
    await confirmAll([ada]);
    expect(board().plain).toMatch(/Waiting for: Team 2$/m);
    await confirmAll([di]);
    expect(standingsOn(board())).toEqual(['1. Team 1 20 (+20) · 👥 2', '2. Team 2 0 (+0) · 👥 2']);

    expect((await cy.command('/slf stats')).message?.plain).toMatch(/Games: 1[\s\S]*Wins: 1/);
    expect((await di.command('/slf stats')).message?.plain).toMatch(/Games: 1[\s\S]*Wins: 0/);
    expect((await di.command('/slf history')).message?.plain).toContain('🏆 Team 1 20');
    expect((await cy.press('My sheet', { on: board() })).text).toMatch(/20/);
    const { text } = await cy.command('/slf leaderboard');
    expect(text).toContain('Cy');
    expect(text).not.toContain('Team');
  });

  test('at the table, a member marks their own team’s entries only', async () => {
    const { ada, bob, di } = await twoTeams({ scoring: 'table' });
    await writeAndPass([ada, bob], 'City', ['Mainz', 'Minsk']);
    await di.press('Rate');
    expect(panelOf(di).menus[0].options.map(({ label }) => label)).toEqual(['Minsk']);
  });

  test('a team goes on when the initiator leaves it, and a host is in no team', async () => {
    const { ada, bob, cy, di, board } = await twoTeams({ host: true });
    expect(labelsOn((await ada.command('/slf status')).message)).not.toContain('Write');
    await write(bob, { City: 'Mainz' });
    await ada.command('/slf handover', { player: bob });
    await bob.command('/slf leave');
    await di.press('Pass');
    await cy.press('Pass');
    await confirmAll([di, cy]);
    expect(standingsOn(board())).toEqual(['1. Team 1 20 (+20) · 👥 1', '2. Team 2 0 (+0) · 👥 1']);
  });
});

describe('data', () => {
  test('someone who left the lobby can neither download nor erase a team’s entries', async () => {
    const { ada, bob, cy, board, tick } = await gameEvening();
    await openLobby([ada, bob, cy], TWO_TEAMS);
    await cy.press('Leave');
    await ada.press('Start');
    await writeAndPass([ada, bob], 'City', ['Mainz', 'Minsk']);
    await confirmAll([ada, bob]);
    expect((await dataOf(cy)).games[0].entries).toEqual([]);
    await deleteData(cy);
    await tick();
    expect(board().plain).toContain('Mainz');
  });
});

test('150 people with the longest names finish a game in 25 teams', { timeout: 300_000 }, async () => {
  const { member, board, channel, wait } = await gameEvening();
  const people = Array.from({ length: 150 }, (_, index) => member(`P${index}`.padEnd(32, '*_~|')));
  const categories = [...'ABCDEFGHIJKL'].map((letter) => `${letter.padEnd(39, '*_')}z`);
  await openLobby(people, { ...TWO_TEAMS, teams: 25, categories: categories.join(', '), scoring: 'table' });
  expect(board().plain.match(/Team \d+ · 👥 6/g)).toHaveLength(25);

  const [initiator] = people;
  const captains = people.slice(0, 25);
  await initiator.press('Start');
  expect(board().pinged).toEqual(expect.arrayContaining(captains.slice(1).map(({ id }) => id)));
  for (const [team, captain] of captains.entries())
    await write(captain, { [categories[0]]: `${`M${team}`.padEnd(49, '*_')}z` });
  await initiator.press('Close round');
  await initiator.press('Close it');
  await wait(31);
  expect((await people[149].command('/slf status')).text).toContain('Team 25');
  await confirmAll(people.slice(25, 38));
  await people[25].press('Hurry up');
  expect(board().pinged).toHaveLength(60);
  await wait(61);

  expect(standingsOn(board())).toHaveLength(25);
  expect(Math.max(...channel.messages.map(({ mentioned }) => mentioned.length))).toBeLessThanOrEqual(100);
  expect((await people[149].command('/slf stats')).message?.plain).toContain('Games: 1');
  expect((await initiator.command('/slf history')).text).toContain('Team 1');
  await initiator.press('Play again');
  expect(board().plain.match(/Team \d+ · 👥 6/g)).toHaveLength(25);
});
