import { describe, expect, test } from 'vitest';
import type { Person } from '../../src/demo/stand-in/index.ts';
import { gameEvening } from '../support/evening.ts';
import {
  confirmAll,
  csvRowsIn,
  dataOf,
  deleteData,
  endGame,
  labelsOn,
  letterOn,
  openLobby,
  playRound,
  standingsOn,
  startGame,
  strikeAndConfirm,
  write,
  writeAndPass,
} from '../support/moves.ts';
import { PLACES } from '../support/places.ts';

const SHORT = { categories: 'City', letters: 'M', rounds: 1 };

async function nameTeam(person: Person, name: string) {
  await person.press('Name team');
  return person.submit({ 'Name of your team': name });
}

/** Ada and Cy against Bob and Di, in the lobby. */
async function twoTeams() {
  const evening = await gameEvening();
  const { ada, bob, cy } = evening;
  const di = evening.member('Di');
  await openLobby([ada, bob, cy, di], { ...SHORT, teams: 2 });
  return { ...evening, di };
}

async function strikeAfterwards(initiator: Person, entry: string, on?) {
  await initiator.press('Correct', { on });
  await initiator.press('City');
  await initiator.press('Invalid', { under: entry });
}

async function hide(initiator: Person, text: string) {
  await initiator.command('/slf hide');
  return initiator.choose('Entries to hide', [text]);
}

const tallyOn = ({ plain }) => /Wins tonight: (.*)/.exec(plain)?.[1].replaceAll('\u00a0', ' ');

describe('teams', () => {
  test('a game without teams has no button for them', async () => {
    const { ada, bob, board } = await gameEvening();
    await openLobby([ada, bob]);
    expect(labelsOn(board())).toEqual(['Join', 'Leave', 'Start', 'Settings']);
  });

  test('a name is shown everywhere, is kept by Play again, and goes with its giver’s data', async () => {
    const { ada, bob, cy, board, channel, restart, tick } = await twoTeams();
    await nameTeam(cy, '  *Owls*\u200b ');
    expect(board().plain).toContain('*Owls* · 👥 2 Ada 👑, Cy');
    await restart();
    await ada.press('Start');
    await playRound([cy, bob], ['Mainz', '']);
    expect(board().plain).toContain('Victory for *Owls*!\nAda, Cy\n');
    expect(standingsOn(board())[0]).toContain('1. *Owls* 20');
    await bob.press('Play again');
    expect(board().plain).toContain('*Owls* · 👥 2');
    expect((await ada.command('/slf history')).message.plain).toContain('🏆 *Owls*');
    expect(await csvRowsIn(ada)).toEqual([
      ['Round', 'Letter', 'Player', 'Category', 'Entry', 'Mark', 'Points', 'Written by'],
      ['1', 'M', '*Owls*', 'City', 'Mainz', 'Solo', '20', 'Cy'],
      ['1', 'M', 'Team 2', 'City', '', '', '0'],
    ]);
    expect((await dataOf(cy)).games.map(({ teamNames }) => teamNames)).toEqual([['*Owls*'], ['*Owls*']]);
    expect(JSON.stringify(await dataOf(ada))).not.toContain('Owls');

    await deleteData(cy);
    await tick();
    expect(channel.messages.map(({ plain }) => plain).join()).not.toMatch(/Owls|Cy/);
    expect((await ada.command('/slf history')).message.plain).toContain('🏆 Team 1');
    expect((await csvRowsIn(ada))[1]).toEqual(['1', 'M', 'Team 1', 'City', '(hidden)', 'Solo', '20', '']);
  });

  test('a name cannot pose as anybody else, and is given by members before the start', async () => {
    const { ada, bob, cy, member, board } = await twoTeams();
    await nameTeam(ada, 'Ed');
    for (const name of ['ED!', 'ada', 'Team 1', 'computer 3', 'Player 7', '🤖 Hal'])
      expect((await nameTeam(bob, name)).text, name).toContain('could be taken for another');
    const ed = member('Ed');
    expect((await ed.press('Name team')).form).toBeUndefined();
    await ed.press('Join', { on: board() });
    expect(board().plain).toContain('Ed (2) · 👥 3 Ada 👑, Cy, Ed\n');
    await nameTeam(cy, '');
    expect(board().plain).toContain('Team 1 · 👥 3');
    const { customId } = board().buttons.find(({ label }) => label === 'Name team');
    await ada.press('Start');
    expect((await bob.forge(customId, { on: board() })).text).toContain('before the game starts');
  });

  test('a name goes when its giver is kicked', async () => {
    const { ada, bob, board } = await twoTeams();
    await nameTeam(bob, 'Rude');
    await ada.command('/slf kick', { player: bob });
    expect(board().plain).toContain('Team 2 · 👥 1 Di');
  });

  test('a name can be hidden in the lobby, and cannot be given again', async () => {
    const { ada, bob, board } = await twoTeams();
    await nameTeam(bob, 'Rude');
    expect((await bob.command('/slf hide')).text).toContain('or a moderator');
    expect((await hide(ada, 'Rude')).text).toContain('Hidden.');
    expect(board().plain).toContain('Team 2 · 👥 2');
    expect((await nameTeam(bob, 'RUDE!')).text).toContain('was hidden');
  });

  test('a name that is hidden after the game leaves its boards, the history and the CSV', async () => {
    const { ada, bob, board, channel, tick } = await twoTeams();
    await nameTeam(bob, 'Rude');
    await ada.press('Start');
    await playRound([ada, bob], ['', 'Madrid']);
    await hide(ada, 'Rude');
    await tick();
    expect(board().plain).toContain('Team 2 wins!\nBob, Di');
    await ada.press('Play again', { on: board() });
    expect(tallyOn(board())).toBe('1× Team 2');
    const seen = [channel.messages.map(({ plain }) => plain), (await ada.command('/slf history')).text];
    expect(JSON.stringify([seen, await csvRowsIn(ada)])).not.toContain('Rude');
  });

  test('a name that the server’s filter blocks gives way to the number', async () => {
    const { bob, board, server, tolerate } = await twoTeams();
    tolerate(200000);
    server.blockWords(['Rude']);
    await nameTeam(bob, 'Rude');
    expect(board().plain).toContain('Team 2 · 👥 2');
    expect(JSON.stringify(board().components)).not.toContain('Rude');
  });

  test('Shuffle is the initiator’s, and makes other teams of even size each time', async () => {
    const { ada, bob, board } = await twoTeams();
    expect((await bob.press('Shuffle')).text).toContain('Only the initiator');
    const partner = () => /Ada 👑, (\w+)/.exec(board().plain)?.[1];
    for (let time = 0; time < 6; time++) {
      const before = partner();
      await ada.press('Shuffle');
      expect(board().plain.match(/👥 2/g)).toHaveLength(2);
      expect(partner()).not.toBe(before);
    }
  });

  test('25 teams with the longest names fit the lobby and a win that they all share', async () => {
    const { member, board } = await gameEvening();
    const longest = (start: string) => start.padEnd(32, '*');
    const people = Array.from({ length: 25 }, (_, index) => member(longest(`m${index}`)));
    await openLobby(people, { ...SHORT, teams: 25 });
    for (const [index, person] of people.entries()) await nameTeam(person, longest(`t${index}`));
    expect(board().plain).toContain(longest('t24'));
    await people[0].press('Start');
    await writeAndPass(people, 'City', Array(25).fill('Mainz'));
    for (const person of people) await person.press('Rate', { on: board() });
    await confirmAll(people);
    expect(board().plain).toContain(`${longest('t0')}: ${longest('m0')}`);
    await people[0].press('Play again', { on: board() });
    expect(tallyOn(board())).toContain(`1× ${longest('t0')}`);
  });

  test('a shared win names the members of each team', async () => {
    const { ada, bob, board } = await twoTeams();
    await ada.press('Start');
    await playRound([ada, bob], ['Mainz', 'Madrid']);
    expect(board().plain).toContain('Team 1: Ada, Cy\nTeam 2: Bob, Di');
  });
});

describe('the final board', () => {
  test('highlights follow Correct, and forget a deleted entry', async () => {
    const { ada, bob, board, wait, restart, tick } = await gameEvening();
    await startGame([ada, bob], { categories: 'City', letters: 'KM', rounds: 2 });
    await write(bob, { City: `${letterOn(board())}ville` });
    await wait(40);
    await bob.press('Stop!');
    await wait(10);
    await confirmAll([ada, bob]);
    await restart();
    await ada.press('Next round');
    const letter = letterOn(board());
    await write(bob, { City: `${letter}ordor` });
    await write(ada, { City: `${letter}burg` });
    await wait(10);
    await ada.press('Stop!');
    await confirmAll([ada, bob]);
    expect(board().plain).toMatch(
      /Quickest Stop: 1\d s · Ada in round\s2\n🔥 Best round: 20 points · Bob in round\s1/,
    );

    await strikeAfterwards(ada, 'ordor');
    expect(board().plain).toContain(`Boldest bluff: ${letter}ordor (City) by Bob`);
    expect(board().plain).not.toContain('Best round');
    expect((await dataOf(bob)).games[0].stops).toEqual([{ round: 1, seconds: expect.any(Number) }]);
    await deleteData(bob);
    await tick();
    expect(board().plain).not.toMatch(/bluff|ordor/);
  });

  test('a hidden bluff gives way to the next one', async () => {
    const { ada, bob, board, tick } = await gameEvening();
    await startGame([ada, bob], SHORT);
    await writeAndPass([ada, bob], 'City', ['Mordor', 'Muckfaceville']);
    for (const player of [ada, bob]) await strikeAndConfirm(player, 'City', 'Mordor', 'Muckfaceville');
    expect(board().plain).toContain('Boldest bluff: Muckfaceville (City) by Bob');
    await hide(ada, 'Muckfaceville');
    await tick();
    expect(board().plain).toContain('Boldest bluff: Mordor (City) by Ada');
    expect(board().plain).not.toContain('Muckface');
  });

  test.each(['between rounds', 'during a round'])(
    'a game that ends %s shows its standings once',
    async (when) => {
      const { ada, bob, board, channel } = await gameEvening();
      await startGame([ada, bob], { categories: 'City', letters: 'KM', rounds: 2 });
      await playRound([ada, bob], [`${letterOn(board())}ville`, '']);
      if (when === 'during a round') await ada.press('Next round');
      await endGame(ada);
      expect(channel.messages.flatMap(standingsOn)).toEqual(['1. Ada 20 (+20)', '2. Bob 0 (+0)']);
      expect(standingsOn(board())).toHaveLength(2);
    },
  );
});

describe('the evening’s wins', () => {
  async function afterOneGame() {
    const evening = await gameEvening();
    const players = [evening.ada, evening.bob, evening.cy];
    await startGame(players, SHORT);
    await playRound(players, ['Mainz', 'Madrid', '']);
    return { ...evening, players };
  }

  test('they go along with Play again, and show from the second game on', async () => {
    const { ada, bob, board, players, restart, tick } = await afterOneGame();
    expect(tallyOn(board())).toBeUndefined();
    await bob.press('Play again');
    await restart();
    expect(tallyOn(board())).toBe('1× Bob, Ada');
    await bob.press('Start');
    await playRound(players, ['Mainz', '', '']);
    expect(tallyOn(board())).toBe('2× Ada · 1× Bob');
    await ada.press('Play again', { on: board() });
    expect(tallyOn(board())).toBe('2× Ada · 1× Bob');

    await bob.press('Leave');
    expect(tallyOn(board())).toBe('2× Ada');
    await bob.press('Join', { on: board() });
    expect(tallyOn(board())).toBe('2× Ada · 1× Bob');
    expect((await dataOf(bob)).games.map(({ earlierWins }) => earlierWins)).toEqual([undefined, 1, 1]);
    await deleteData(bob);
    await tick();
    expect(tallyOn(board())).toBe('2× Ada');
  });

  test('they follow a Correct of the game before', async () => {
    const { ada, bob, board } = await afterOneGame();
    const final = board();
    await bob.press('Play again');
    await strikeAfterwards(ada, 'Madrid', final);
    expect(tallyOn(board())).toBe('1× Ada');
  });

  test('a team’s win stays with its members', async () => {
    const { ada, bob, cy, board } = await twoTeams();
    await ada.press('Start');
    await playRound([ada, bob], ['Mainz', '']);
    await ada.press('Play again');
    expect(tallyOn(board())).toBe('1× Team 1');
    await cy.choose('Switch team', ['Team 2']);
    await bob.choose('Switch team', ['Team 1']);
    expect(tallyOn(board())).toBe('1× Ada, Cy');
  });

  test('a guest keeps their win, until their sponsor’s data is deleted', async () => {
    const { ada, bob, board, tick } = await gameEvening();
    await openLobby([ada, bob], SHORT);
    await bob.press('Settings');
    await bob.press('Add guest');
    await bob.submit({ Name: 'Oma' });
    await ada.press('Start');
    await writeAndPass([ada, bob], 'City', ['', '']);
    await bob.press('Write for Oma');
    const { message } = await bob.submit({ City: 'Mainz' });
    if (labelsOn(message).includes('Done')) await bob.press('Done');
    await confirmAll([ada, bob]);
    await ada.press('Play again');
    expect(tallyOn(board())).toBe('1× Oma');
    await deleteData(bob);
    await tick();
    expect(tallyOn(board())).toBeUndefined();
  });

  test('in a group DM, they and the teams’ names go along too', async () => {
    const evening = await gameEvening();
    const { ada, bob } = evening;
    const group = PLACES['a group'](evening);
    await openLobby([ada, bob], { ...SHORT, teams: 2 });
    await nameTeam(bob, 'Owls');
    await ada.press('Start');
    await playRound([ada, bob], ['', 'Mainz']);
    await ada.press('Play again');
    expect(tallyOn(group.messages.at(-1))).toBe('1× Owls');
  });

  test('a computer keeps its win', async () => {
    const { ada, board } = await gameEvening();
    await startGame([ada], { ...SHORT, computers: 1, level: 'hard' });
    await playRound([ada], ['']);
    await ada.press('Play again');
    expect(tallyOn(board())).toBe('1× 🤖 Computer 1');
  });

  test('they end after six hours without play, before Play again or in its lobby', async () => {
    const { ada, cy, board, skip } = await afterOneGame();
    const final = board();
    await ada.press('Play again');
    await skip(7 * 3600);
    expect(tallyOn(board())).toBeDefined();
    await cy.press('Leave');
    expect(tallyOn(board())).toBeUndefined();
    await endGame(ada);
    await ada.press('Play again', { on: final });
    expect(labelsOn(board())).toContain('Start');
    expect(tallyOn(board())).toBeUndefined();
  });
});
