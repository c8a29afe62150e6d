import { describe, expect, test } from 'vitest';
import { type Evening, gameEvening } from '../support/evening.ts';
import {
  confirmAll,
  endGame,
  openLobby,
  standingsOn,
  startGame,
  write,
  writeAndPass,
} from '../support/moves.ts';

const letterOn = ({ board }: Evening) => /Letter: \*\*(.)\*\*/.exec(board().text)?.[1] ?? '';

describe('create', () => {
  test('opens a lobby with the defaults and a game ID', async () => {
    const { ada, board } = await gameEvening();
    await ada.command('/slf create');
    expect(board().text).toMatch(/Game ID: `[A-HJ-NP-Z2-9]{6}`/);
    expect(board().plain).toContain('City · Country · River · Name · Animal · Profession');
    for (const fact of ['5 rounds', 'no time limit', 'silent', 'Ada 👑'])
      expect(board().plain).toContain(fact);
    expect(board().buttons.map(({ label }) => label)).toEqual(
      expect.arrayContaining(['Join', 'Leave', 'Start']),
    );
  });

  test('takes every option', async () => {
    const { ada, board } = await gameEvening();
    const options = {
      rounds: 2,
      timeout: 45,
      scoring: 'table',
      language: 'de',
      letters: 'k, ä m;K',
      grace: 0,
    };
    await ada.command('/slf create', { categories: 'Band, Eissorte', ...options });
    for (const fact of ['Band · Eissorte', '2 Runden', '45 s', 'am Tisch'])
      expect(board().plain).toContain(fact);
    expect(/Buchstaben: (.*)/.exec(board().plain)?.[1].split(' ').sort()).toEqual(['A', 'K', 'M']);
  });

  test('plays each of fewer than five letters once', async () => {
    const evening = await gameEvening();
    const { ada, board } = evening;
    await openLobby([ada], { letters: 'abc' });
    const drawn = [];
    for (const start of ['Start', 'Next round', 'Next round']) {
      await ada.press(start);
      drawn.push(letterOn(evening));
      await ada.press('Pass');
    }
    expect(drawn.sort()).toEqual(['A', 'B', 'C']);
    expect(board().plain).toContain('Final standings after 3 rounds');
  });

  test.each([
    { community: false, server: 'en-US', creator: 'de', first: 'Stadt · Land' },
    { community: false, server: 'de', creator: 'en-GB', first: 'City · Country' },
    { community: false, server: 'de', creator: 'fr', first: 'Prénom · Pays' },
    { community: false, server: 'de', creator: 'ja', first: 'City · Country' },
    { community: true, server: 'de', creator: 'en-US', first: 'Stadt · Land' },
    { community: true, server: 'en-US', creator: 'de', first: 'City · Country' },
    { community: true, server: 'ja', creator: 'de', first: 'City · Country' },
  ] as const)('community $community, server $server, creator $creator: $first', async (row) => {
    const { ada, board } = await gameEvening({
      server: { community: row.community, locale: row.server },
      locale: row.creator,
    });
    await ada.command('/slf create');
    expect(board().plain).toContain(row.first);
  });

  test('a thread holds a game of its own', async () => {
    const { ada, bob, channel, board } = await gameEvening();
    const outer = await openLobby([ada]);
    const thread = channel.createThread('side table');
    bob.goTo(thread);
    const inner = await startGame([bob]);
    expect(inner).not.toBe(outer);
    expect(thread.messages.at(-1)?.plain).toContain('Letter:');
    expect(board().plain).toContain(outer);
  });

  test.each([
    ['ViewChannel', 'View Channel'],
    ['SendMessages', 'Send Messages'],
    ['SendMessagesInThreads', 'Send Messages in Threads'],
  ] as const)('names the missing permission %s', async (permission, name) => {
    const { ada, channel } = await gameEvening();
    const place = permission === 'SendMessagesInThreads' ? channel.createThread('side table') : channel;
    ada.goTo(place);
    channel.denyBot(permission);
    expect(await ada.command('/slf create')).toMatchObject({
      private: true,
      text: expect.stringContaining(name),
    });
    channel.allowBot(permission);
    await ada.command('/slf create');
    expect(place.messages).toHaveLength(1);
  });
});

describe('joining', () => {
  test('by ID works as typed, from any channel, and the start calls the player over', async () => {
    const { ada, server, member, board } = await gameEvening();
    const id = await openLobby([ada]);
    const chat = server.createChannel('chat');
    const typings = [
      id,
      id.toLowerCase(),
      `#${id}`,
      ` ${id.slice(0, 3)} ${id.slice(3)} `,
      `Game ID: \`${id}\``,
    ];
    const guests = typings.map((_, index) => member(`Guest ${index}`));
    for (const [index, guest] of guests.entries()) {
      guest.goTo(chat);
      const answer = await guest.command('/slf join', { id: typings[index] });
      expect(answer.message?.plain).toContain('The game is in #games');
    }
    expect(board().plain).toContain('Players (6)');
    await ada.command('/slf start');
    expect(guests[0].pings).toHaveLength(1);
    expect((await guests[0].command('/slf status')).text).toContain('Letter:');
    expect((await guests[0].press('Write')).kind).toBe('form');
    expect(chat.messages).toEqual([]);
  });

  test('without an ID, by button or twice takes one seat', async () => {
    const { ada, bob, cy, board } = await gameEvening();
    await openLobby([ada]);
    await bob.command('/slf join');
    await cy.press('Join');
    expect((await cy.press('Join')).text).toContain('You are in');
    expect(board().plain).toContain('Players (3)');
    await cy.press('Leave');
    expect(board().plain).not.toContain('Cy');
  });

  test('an invitation pings those named, once, above a Join button', async () => {
    const { ada, bob, cy, member, channel } = await gameEvening();
    const di = member('Di');
    await openLobby([ada]);
    const players = `${bob.mention}${cy.mention}, ${bob.mention} ${ada.mention} @everyone @Di`;
    const answer = await ada.command('/slf invite', { players });
    expect(answer.private).toBe(true);
    expect(answer.message?.plain).toMatch(/not invited: .*Di/);
    expect([ada, bob, cy, di].map(({ pings }) => pings.length)).toEqual([0, 1, 1, 0]);
    await bob.press('Join', { on: bob.pings[0] });
    expect(channel.messages[0].plain).toContain('Players (2)');
    await cy.press('Join', { on: channel.messages[1] });
    expect(channel.messages[0].plain).toContain('Players (3)');
  });

  test('a kicked player is not invited to a game that they cannot join', async () => {
    const { ada, bob } = await gameEvening();
    await openLobby([ada, bob]);
    await ada.command('/slf kick', { player: bob });
    await ada.command('/slf invite', { players: bob.mention });
    expect(bob.pings).toEqual([]);
  });

  test('a newcomer plays from the next round, and a leaver returns to their points', async () => {
    const evening = await gameEvening();
    const { ada, bob, cy, board } = evening;
    await startGame([ada, bob], { categories: 'City' });
    expect((await cy.command('/slf join')).text).toContain('next round');
    expect((await cy.press('Write')).text).toContain('began without you');
    await writeAndPass([ada, bob], 'City', ['', `${letterOn(evening)}town`]);
    await confirmAll([ada, bob]);
    await bob.command('/slf leave');
    expect(standingsOn(board())[0]).toBe('1. Bob 20 (+20) · left');
    await bob.press('Join');
    await ada.press('Next round');
    await writeAndPass([ada, bob, cy], 'City', ['', '', `${letterOn(evening)}town`]);
    await confirmAll([ada, bob, cy]);
    expect(standingsOn(board())).toEqual(['1. Bob 20 (+0)', '1. Cy 20 (+20)', '3. Ada 0 (+0)']);
  });

  test.each([[['Sam', 'Sam', 'sam']], [['Sam', 'Sam', 'Sam (2)']], [['Sam', 'Sam\u200b', '\u3164']]])(
    'players called %j are told apart',
    async (nicks) => {
      const { member, board } = await gameEvening();
      const players = nicks.map((nick, index) => member(`user${index}`, { nick }));
      await startGame(players, { letters: 'M' });
      for (const player of players) await player.press('Pass');
      expect(new Set(standingsOn(board()).map((line) => line.toLowerCase())).size).toBe(3);
    },
  );
});

/** Plays on until `phase`. Ada is the initiator, and only Cy is waited for while writing and rating. */
async function reach(evening: Evening, phase: string) {
  const { ada, bob, cy } = evening;
  const moves = {
    lobby: () => openLobby([ada, bob, cy], { categories: 'City' }),
    writing: async () => {
      await ada.press('Start');
      const letter = letterOn(evening);
      await writeAndPass([ada, bob], 'City', [`${letter}ville`, `${letter}ordor`]);
    },
    grace: () => ada.press('Stop!'),
    rating: async () => {
      await cy.press('Pass');
      await confirmAll([ada, bob]);
    },
    ruling: async () => {
      await cy.press('Rate');
      await cy.press('City');
      await cy.press('Invalid', { under: 'ordor' });
      await cy.press('Confirm');
    },
    scored: () => ada.press('Valid'),
  };
  for (const [reached, move] of Object.entries(moves)) {
    await move();
    if (reached === phase) return;
  }
}

describe.each([
  { phase: 'lobby', cysButton: 'Add guest', withoutCy: 'Players (2)' },
  { phase: 'writing', cysButton: 'Write', withoutCy: 'Time to rate' },
  { phase: 'grace', cysButton: 'Write', withoutCy: 'Time to rate' },
  { phase: 'rating', cysButton: 'Rate', withoutCy: 'Ada starts the next round' },
  { phase: 'ruling', cysButton: undefined, withoutCy: 'Opinions differ' },
  { phase: 'scored', cysButton: 'My sheet', withoutCy: 'Cy 0 (+0) ·' },
])('in $phase', ({ phase, cysButton, withoutCy }) => {
  test('status shows the next step, and the role is handed over and passes on', async () => {
    const evening = await gameEvening();
    const { ada, bob, cy, member } = evening;
    await reach(evening, phase);
    const status = await cy.command('/slf status');
    expect(status.private).toBe(true);
    expect(status.message?.buttons[0]?.label).toBe(cysButton);
    const initiator = async () => /Initiator: (\w+)/.exec((await cy.command('/slf status')).text)?.[1];

    await member('Di').command('/slf join');
    await ada.command('/slf handover', { player: bob });
    expect(await initiator()).toBe('Bob');
    await bob.command('/slf leave');
    expect(await initiator()).toBe('Ada');
    await bob.command('/slf join');
    await ada.command('/slf leave');
    expect(await initiator()).toBe('Cy');
  });

  test.each(['leave', 'kick'])('the game goes on after %s', async (how) => {
    const evening = await gameEvening();
    const { ada, cy, board } = evening;
    await reach(evening, phase);
    await (how === 'leave' ? cy.command('/slf leave') : ada.command('/slf kick', { player: cy }));
    expect(board().plain).toContain(withoutCy);
    expect((await cy.command('/slf join')).text).toContain(
      how === 'leave' ? 'You are in' : 'You were removed',
    );
  });
});

test('open conflicts go to the next initiator', async () => {
  const evening = await gameEvening();
  const { ada, bob, board } = evening;
  await reach(evening, 'ruling');
  const [oldDm] = ada.dms;
  await ada.command('/slf leave');
  await ada.press('Invalid', { on: oldDm });
  expect(board().plain).toContain('Bob decides');
  await bob.press('Valid', { on: bob.dms[0] });
  expect(standingsOn(board())).toContain('1. Bob 10 (+10)');
});

test('a moderator who does not play can kick the initiator and end the game', async () => {
  const { ada, bob, member, board } = await gameEvening();
  const mod = member('Mo', { permissions: ['ManageMessages'] });
  await openLobby([ada, bob]);
  await mod.command('/slf kick', { player: ada });
  expect(board().plain).toContain('Bob 👑');
  await endGame(mod);
  expect(board().plain).toContain('Game over');
});

test('the game ends when the last player leaves, who is not promised a return', async () => {
  const { ada, board } = await gameEvening();
  await startGame([ada]);
  const answer = await ada.command('/slf leave');
  expect(board().plain).toContain('Game over');
  expect(answer.text).not.toContain('you can return');
});

test('a player who did nothing for a round is not waited for until they act again', async () => {
  const evening = await gameEvening();
  const { ada, bob, board } = evening;
  await startGame([ada, bob], { categories: 'City' });
  await write(ada, { City: `${letterOn(evening)}ville` });
  await ada.press('Stop!');
  await evening.wait(10);
  await ada.press('Finish rating');
  await ada.press('Finish it');

  await ada.press('Next round');
  await writeAndPass([ada], 'City', [`${letterOn(evening)}ville`]);
  await confirmAll([ada]);
  expect(standingsOn(board())[0]).toBe('1. Ada 40 (+20)');

  await ada.press('Next round');
  await write(bob, { City: '' });
  await ada.press('Pass');
  expect(board().plain).toContain('Still writing: Bob');
});

test('status brings a deleted board back', async () => {
  const { ada, channel, board, tolerate } = await gameEvening();
  tolerate(10008);
  const id = await openLobby([ada]);
  channel.deleteMessage(board());
  await ada.command('/slf status');
  expect(channel.messages).toHaveLength(1);
  expect(board().plain).toContain(id);
});

test('every command and option is described in German', async () => {
  const { discord } = await gameEvening();
  const [slf] = discord.commands;
  const subcommands = slf.options ?? [];
  expect(subcommands.map(({ name }) => name).join(' ')).toBe(
    'create join invite start stop end status leave kick handover hide daily stats leaderboard history packs precedents privacy help',
  );
  for (const each of [slf, ...subcommands, ...subcommands.flatMap(({ options }) => options ?? [])]) {
    expect(each.description_localizations?.de, each.name).toMatch(/\w/);
    expect(each.description_localizations?.de).not.toBe(each.description);
  }
});
