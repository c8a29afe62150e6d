import { sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { gameEvening } from '../support/evening.ts';
import {
  confirmAll,
  dataOf,
  deleteData,
  letterOn,
  privateMessagesOf,
  standingsOn,
  startGame,
  strikeAndConfirm,
  write,
  writeAndPass,
} from '../support/moves.ts';

/** Ada and Cy against Bob and Di. Ed is in no team yet. */
async function twoTeams(options = {}) {
  const evening = await gameEvening();
  const { ada, bob, cy, member, board } = evening;
  const [di, ed] = [member('Di'), member('Ed')];
  await startGame([ada, bob, cy, di], {
    teams: 2,
    categories: 'City, Animal',
    letters: 'M',
    rounds: 1,
    ...options,
  });
  /** Ada's team gets 20 points, and Bob's none. Returns what Ada wrote. */
  async function adaScores() {
    const entry = `${letterOn(board())}ainz`;
    await writeAndPass([ada, bob], 'City', [entry]);
    await confirmAll([ada, bob]);
    return entry;
  }
  return { ...evening, di, ed, adaScores };
}

const statsOf = async (person) => (await person.command('/slf stats')).message?.plain;

describe('two teammates fill one category', () => {
  test('the later submit replaces nothing unseen, and shows both entries', async () => {
    const { ada, cy } = await twoTeams();
    await cy.press('Write');
    await write(ada, { City: 'Mainz' });
    const { message, text } = await cy.submit({ City: 'Berlin', Animal: 'Mouse' });
    expect(text).toContain('City: Mainz · ~~Berlin~~\nAnimal: Mouse');
    expect(message?.plain).toContain('A teammate was quicker, so your entry was not saved for: City');
    await cy.press('Edit');
    const replaced = await cy.submit({ City: 'Minsk' });
    expect(replaced.text).toContain('City: Minsk\n');
    expect(replaced.text).not.toContain('quicker');
  });

  test('the same word twice is no clash, and emptying a field wipes nothing unseen', async () => {
    const { ada, cy } = await twoTeams();
    await write(ada, { Animal: 'Mole' });
    await cy.press('Write');
    await write(ada, { City: 'Mainz', Animal: 'Mouse' });
    const { text } = await cy.submit({ City: 'MAINZ', Animal: '' });
    expect(text).toContain('City: Mainz\nAnimal: Mouse');
    expect(text).not.toContain('quicker');
  });

  test('in the grace, the round waits for the choice between the two', async () => {
    const { ada, bob, di, board } = await twoTeams();
    await bob.press('Write');
    await di.press('Write');
    await write(ada, { City: 'Mainz', Animal: 'Mouse' });
    await ada.press('Stop!');
    await bob.submit({ City: 'Berlin' });
    await di.submit({ City: 'Minsk' });
    await di.press('Edit');
    await di.submit({ City: 'Minsk' });
    await confirmAll([ada, bob]);
    expect(standingsOn(board())[1]).toBe('2. Team 2 10 (+10) · 👥 2');
  });

  test('a late form says so too', async () => {
    const { ada, bob, di, wait } = await twoTeams();
    await di.press('Write');
    await write(bob, { City: 'Minsk' });
    await write(ada, { City: 'Mainz', Animal: 'Mouse' });
    await ada.press('Stop!');
    await wait(31);
    expect((await di.submit({ City: 'Metz', Animal: 'Mole' })).text).toMatch(
      /not saved for: City[\s\S]*Metz/,
    );
  });

  test('a private sheet follows what a teammate replaces or deletes', async () => {
    const { ada, cy, tick } = await twoTeams();
    const sheetOfAda = () => privateMessagesOf(ada).at(-1)?.plain;
    await write(ada, { City: 'Mainz' });
    await write(cy, { City: 'Minsk' });
    expect(sheetOfAda()).toContain('City: Minsk');
    await deleteData(cy);
    await tick();
    expect(sheetOfAda()).toContain('City: –');
  });
});

describe('the caller’s teammates keep their grace', () => {
  test('after Stop, a teammate’s open form is waited for, pinged and counted', async () => {
    const { ada, bob, cy, di, board } = await twoTeams();
    await write(ada, { City: 'Mainz', Animal: 'Mxx' });
    await cy.press('Write');
    await ada.press('Stop!');
    expect(board().pinged.toSorted()).toEqual([bob.id, cy.id, di.id].toSorted());
    expect((await ada.press('Write', { on: board() })).text).toContain('the writing is over');
    await bob.press('Pass');
    await cy.submit({ Animal: 'Mouse' });
    expect((await bob.press('Rate')).text).toContain('Mouse');
  });

  test('the caller’s own form stays late, and admitting it keeps what the teammate wrote', async () => {
    const { ada, bob, cy, board } = await twoTeams();
    await write(ada, { City: 'Mainz', Animal: 'Mxx' });
    await cy.press('Write');
    const { form } = await ada.press('Edit');
    await ada.command('/slf stop');
    await ada.forge(form.customId, { fields: { entry0: 'Minsk', entry1: 'Mxx' } });
    expect((await cy.submit({ Animal: 'Mouse' })).text).toContain('City: Mainz\nAnimal: Mouse');
    await bob.press('Pass', { on: board() });
    await ada.press('Late sheets');
    await ada.press('Admit');
    expect((await bob.press('Rate')).text).toMatch(/Minsk[\s\S]*Mouse/);
  });

  test('after Close round, a teammate may still fill the gaps', async () => {
    const { ada, bob, cy, board } = await twoTeams();
    await bob.press('Pass');
    await ada.command('/slf status');
    await ada.press('Close round');
    await ada.press('Close it');
    expect(board().pinged).toEqual([cy.id]);
    await write(cy, { City: 'Mainz' });
    await confirmAll([ada, bob]);
    expect(standingsOn(board())[0]).toBe('1. Team 1 20 (+20) · 👥 2');
  });

  test('the initiator is asked before a skip wipes a teammate’s open form', async () => {
    const { ada, cy } = await twoTeams({ letters: 'MB' });
    await cy.press('Write');
    expect((await ada.press('Skip letter')).text).toContain('Skip this letter?');
  });
});

describe('a member is credited the rounds that they were in', () => {
  test('joining during the last rating brings no game and no win', async () => {
    const { ada, bob, ed } = await twoTeams();
    await writeAndPass([ada, bob], 'City', ['Mainz']);
    expect((await ed.command('/slf join')).text).toContain('Team 1');
    await confirmAll([ada, bob]);
    expect(await statsOf(ada)).toContain('Wins: 1');
    expect(await statsOf(ed)).not.toMatch(/Games: 1|Wins: 1/);
    expect((await ada.command('/slf leaderboard')).text).not.toContain('Ed');
  });

  test('a leaver gets no later round, and a win takes half of the rounds', async () => {
    const { ada, cy, ed, adaScores, restart } = await twoTeams({ letters: 'MBK', rounds: 3 });
    await adaScores();
    await cy.command('/slf leave');
    await ada.press('Next round');
    await ed.command('/slf join');
    await adaScores();
    await restart();
    await ada.press('Next round');
    await adaScores();
    expect(await statsOf(ada)).toMatch(/Wins: 1[\s\S]*Solos: 3/);
    expect(await statsOf(ed)).toMatch(/Wins: 1[\s\S]*Solos: 2/);
    expect(await statsOf(cy)).toMatch(/Games: 1[\s\S]*Wins: 0[\s\S]*Solos: 1/);
  });
});

describe('Delete my data erases only what that member wrote', () => {
  test('somebody who joins after two rounds erases nothing', async () => {
    const { ada, ed, adaScores, channel, tick } = await twoTeams({ letters: 'MBK', rounds: 3 });
    const first = await adaScores();
    await ada.press('Next round');
    const second = await adaScores();
    await ed.command('/slf join');
    await deleteData(ed);
    await tick();
    expect(channel.messages.join()).toMatch(new RegExp(`${first}[\\s\\S]*${second}`));
  });

  test('their entries go from scored rounds and from the round under way, and the points stay', async () => {
    const { ada, bob, cy, board, channel, tick } = await twoTeams({ letters: 'MB', rounds: 2 });
    const first = letterOn(board());
    await write(cy, { Animal: `${first}ouse` });
    await writeAndPass([ada, bob], 'City', [`${first}ainz`]);
    await confirmAll([ada, bob]);
    expect((await dataOf(cy)).games[0].entries).toMatchObject([
      { text: `${first}ainz`, author: 'a teammate' },
      { text: `${first}ouse`, author: 'you' },
    ]);
    await ada.press('Next round');
    const second = letterOn(board());
    await write(cy, { Animal: `${second}ear` });
    await writeAndPass([ada, bob], 'City', [`${second}onn`]);
    await deleteData(cy);
    await tick();
    expect(JSON.stringify(await dataOf(ada))).not.toMatch(/ouse|[MB]ear/);
    await confirmAll([ada, bob]);
    expect(channel.messages.join()).toMatch(/ainz[\s\S]*onn/);
    expect(channel.messages.join()).not.toMatch(/ouse|[MB]ear/);
    expect(standingsOn(board())[0]).toBe('1. Team 1 80 (+40) · 👥 1');
  });

  test('where no author is stored, the team’s entries go only for somebody who took part', async () => {
    const { cy, ed, adaScores, channel, database, restart, tick } = await twoTeams({
      letters: 'MB',
      rounds: 2,
    });
    const entry = await adaScores();
    await database.db.execute(sql`
      update games set state = jsonb_set(state, '{stage,result,round,sheets,0,authors}', '[]')`);
    await database.db.execute(sql`update entries set author = null`);
    await restart();
    await ed.command('/slf join');
    await deleteData(ed);
    await tick();
    expect(channel.messages.join()).toContain(entry);
    await deleteData(cy);
    await tick();
    expect(channel.messages.join()).not.toContain(entry);
  });

  test('their part of a late sheet goes, and a teammate’s stays', async () => {
    const { ada, bob, di, wait } = await twoTeams();
    await bob.press('Write');
    await di.press('Write');
    await write(ada, { City: 'Mainz', Animal: 'Mouse' });
    await ada.press('Stop!');
    await wait(31);
    await bob.submit({ City: 'Minsk' });
    await di.submit({ Animal: 'Mole' });
    await deleteData(di);
    await ada.press('Late sheets');
    await ada.press('Admit');
    const { text } = await bob.press('Rate');
    expect(text).toContain('Minsk');
    expect(text).not.toContain('Mole');
  });

  test('a precedent goes with its writer, and not with their teammate', async () => {
    const { ada, bob, cy, member } = await twoTeams();
    await writeAndPass([cy, bob], 'City', ['Mordor', 'Minsk']);
    for (const rater of [ada, bob]) await strikeAndConfirm(rater, 'City', 'Mordor');
    const admin = member('Admin', { permissions: ['ManageGuild'] });
    const precedents = async () => (await admin.command('/slf precedents')).text;
    await deleteData(ada);
    expect(await precedents()).toContain('Mordor');
    await deleteData(cy);
    expect(await precedents()).not.toContain('Mordor');
  });
});
