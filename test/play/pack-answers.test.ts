import { expect, test } from 'vitest';
import { LIMITS } from '../../src/game/limits.ts';
import { LANGUAGES, wordsIn } from '../../src/locales/index.ts';
import { gameEvening } from '../support/evening.ts';
import {
  confirmAll,
  endGame,
  letterOn,
  openLobby,
  standingsOn,
  startGame,
  write,
  writeAndPass,
  writeSheets,
} from '../support/moves.ts';
import { PLACES } from '../support/places.ts';

const PACK = {
  Name: 'Unit 3',
  Categories: 'Mots',
  Answers: 'Mots: la poubelle, le pneu, Pxqzt, le tabouret',
};
const DISCORD_LOCALES = { en: 'en-US', es: 'es-ES', pt: 'pt-BR' };
const GAME = { pack: 'Unit 3', letters: 'P' };
const valuesIn = ({ form }) => Object.fromEntries(form.fields.map(({ label, value }) => [label, value]));

async function classroom(pack = PACK) {
  const evening = await gameEvening();
  const mo = evening.member('Mo', { permissions: ['ManageMessages'] });
  await mo.command('/slf packs');
  await mo.press('New pack');
  return { ...evening, mo, saved: await mo.submit(pack) };
}

test('a pack’s answers are known after a restart, with their articles, and misspellings are joined', async () => {
  const { ada, bob, cy, mo, board, restart, saved } = await classroom();
  expect(saved.message?.plain).toMatch(/Answers saved: Mots 4.*Unit 3 · 1 category · 4 answers/s);
  await startGame([ada, bob, cy, mo], GAME);
  await restart();
  expect(ada.screen).not.toContain('poubelle');
  await writeAndPass([ada, bob, cy, mo], 'Mots', ['la poubelle', 'poubele', 'Pxqzt', 'pneau']);
  const rating = (await ada.press('Rate')).message?.plain;
  expect(rating).toMatch(/pneau.*pneu/);
  expect(rating).not.toMatch(/Pxqzt[^\n·]*❓/);
  await confirmAll([ada, bob, cy, mo]);
  expect(standingsOn(board())).toEqual([
    '1. Cy 10 (+10)',
    '1. Mo 10 (+10)',
    '3. Ada 5 (+5)',
    '3. Bob 5 (+5)',
  ]);
});

test('a verb counts for its own letter, whatever stands before it', async () => {
  const { ada, bob, cy, mo, board } = await classroom({
    ...PACK,
    Answers: 'se promener, to paint, sich putzen',
  });
  await startGame([ada, bob, cy, mo], GAME);
  await writeAndPass([ada, bob, cy, mo], 'Mots', ['se promener', 'promener', 'to paint', 'sich putzen']);
  await confirmAll([ada, bob, cy, mo]);
  expect(standingsOn(board())).toEqual([
    '1. Cy 10 (+10)',
    '1. Mo 10 (+10)',
    '3. Ada 5 (+5)',
    '3. Bob 5 (+5)',
  ]);
});

test('they add to the built-in list, and a word does not count for its article', async () => {
  const { ada, bob, cy, mo, board } = await classroom({
    ...PACK,
    Categories: 'Country',
    Answers: 'USA, une Pologne',
  });
  await startGame([ada, bob, cy, mo], { ...GAME, letters: 'U' });
  await writeAndPass([ada, bob, cy, mo], 'Country', ['USA', 'United States', 'Uganda', 'une Pologne']);
  await confirmAll([ada, bob, cy, mo]);
  expect(standingsOn(board())).toEqual(['1. Cy 10 (+10)', '2. Ada 5 (+5)', '2. Bob 5 (+5)', '4. Mo 0 (+0)']);
});

test('computers write them, also from the saved defaults and in a game that is played again', async () => {
  const { ada, mo, board } = await classroom();
  await mo.command('/slf create', { ...GAME, letters: 'T', computers: 3, level: 'hard' });
  await mo.press('Settings');
  await mo.press('More settings');
  await mo.press('Save as server default');
  await endGame(mo);
  await ada.command('/slf create');
  for (const again of [true, false]) {
    await ada.press('Start', { on: board() });
    await writeAndPass([ada], 'Mots', ['table']);
    await confirmAll([ada]);
    expect(board().plain).toContain('tabouret');
    if (again) await ada.press('Play again', { on: board() });
  }
});

test('a team’s and a guest’s entries are read with them', async () => {
  const { ada, bob, cy, board } = await classroom();
  await openLobby([ada, bob, cy], { ...GAME, teams: 2 });
  await bob.press('Settings');
  await bob.press('Add guest');
  await bob.submit({ Name: 'Oma' });
  await ada.press('Start');
  await write(cy, { Mots: 'la poubelle' });
  await cy.press('Pass');
  await ada.press('Pass');
  await writeAndPass([bob], 'Mots', ['le pneu']);
  await bob.press('Write for Oma');
  expect((await bob.submit({ Mots: 'la poubele' })).text).not.toContain('⚠️');
  await bob.press('Done');
  await confirmAll([ada, bob]);
  expect(standingsOn(board()).join('\n')).toMatch(/^1\. Team 2 10 .*\n2\. Team 1 5 .*\n2\. Oma 5 /);
});

test('a group has packs of its own, whose answers the computers write at the next level too', async () => {
  const evening = await gameEvening();
  const { ada } = evening;
  const group = PLACES['a group'](evening);
  await ada.command('/slf packs');
  await ada.press('New pack');
  await ada.submit(PACK);
  await startGame([ada], { ...GAME, letters: 'T', computers: 3, level: 'normal' });
  await write(ada, { Mots: 'le tabouret' });
  await ada.press('Stop!');
  await confirmAll([ada]);
  await ada.press('Next level: Hard');
  await ada.press('Start');
  await writeAndPass([ada], 'Mots', ['Txqzt']);
  await confirmAll([ada]);
  expect(group.messages.at(-1).plain).toContain('tabouret');
  expect(standingsOn(group.messages.at(-1)).at(-1)).toMatch(/Ada 0 /);
});

test('an answer of another category is doubted, and computers object, unless the two are akin', async () => {
  const { ada, bob, board } = await classroom({
    ...PACK,
    Categories: 'Obst, Meubles, Repas',
    Answers: 'Obst: la pomme, la poire\nMeubles: le placard, le pouf\nRepas: la poire, le pain',
  });
  const sheet = ['le placard', 'pomme', 'la pomme'];
  await startGame([ada, bob], GAME);
  await writeSheets([ada, bob], [sheet, ['poire', 'pouf', 'pain']]);
  const rating = (await ada.press('Rate')).message?.plain;
  expect(rating).toMatch(/❓\sle placard \(known as: Meubles\).*\n.*❓\spomme \(known as: Obst\)/);
  expect(rating).not.toMatch(/Repas.*❓/);
  await endGame(ada);

  await startGame([ada], { ...GAME, computers: 1 });
  await writeSheets([ada], [[...sheet.slice(0, 2), '']]);
  await confirmAll([ada]);
  expect(standingsOn(board()).at(-1)).toMatch(/Ada 0 /);
});

async function blankRound(players) {
  await writeAndPass(
    players,
    'Mots',
    players.map(() => 'zzz'),
  );
  await confirmAll(players);
}

test('an example is escaped and can be hidden, and another server’s pack of the same name has none', async () => {
  const { ada, mo, board, discord } = await classroom({ ...PACK, Answers: 'p**ub**elle' });
  await startGame([mo, ada], GAME);
  await blankRound([mo, ada]);
  expect(board().plain).toContain('p**ub**elle (Mots)');
  await mo.command('/slf hide');
  await mo.choose('Entries to hide', ['p**ub**elle']);
  expect(board().plain).not.toContain('elle');

  const other = discord.createServer();
  const channel = other.createChannel('games');
  const di = other.addMember('Di', { permissions: ['ManageMessages'] });
  await di.command('/slf packs');
  await di.press('New pack');
  await di.submit({ ...PACK, Answers: 'le tabouret' });
  await startGame([di], GAME);
  await blankRound([di]);
  expect(channel.messages.at(-1).plain).toContain('Final');
  expect(di.screen).not.toContain('elle');
});

test('a correction can be hidden', async () => {
  const { ada, mo } = await classroom();
  await startGame([mo, ada], GAME);
  await writeAndPass([mo, ada], 'Mots', ['poubele', 'pneu']);
  await mo.command('/slf hide');
  await mo.choose('Entries to hide', ['poubelle']);
  const rating = (await ada.press('Rate')).message?.plain;
  expect(rating).toContain('poubele');
  expect(rating).not.toContain('poubelle');
});

test('an example that AutoMod blocks is left off the board', async () => {
  const { ada, bob, board, server, tolerate } = await classroom();
  tolerate(200000);
  server.blockWords(['poubelle']);
  await startGame([ada, bob], GAME);
  await blankRound([ada, bob]);
  expect(board().plain).toContain('Final');
  expect(board().plain).not.toContain('poubelle');
});

test('a pack that is changed or deleted during a game applies from the next letter', async () => {
  const { ada, bob, mo, board } = await classroom({ ...PACK, Answers: 'Pxqzt, Txqzt, Bxqzt' });
  const isDoubted = async () => {
    await writeAndPass([ada, bob], 'Mots', [`${letterOn(board())}xqzt`, `${letterOn(board())}xqzt`]);
    const { message } = await ada.press('Rate');
    await confirmAll([ada, bob]);
    return message?.plain.includes('❓');
  };
  await startGame([ada, bob], { ...GAME, letters: 'PTB', rounds: 3 });
  await mo.command('/slf packs');
  await mo.choose('Delete a pack', ['Unit 3']);
  expect(await isDoubted()).toBe(false);
  await ada.press('Next round');
  await mo.press('Back to the form');
  await mo.submit({});
  expect(await isDoubted()).toBe(true);
  await ada.press('Next round');
  expect(await isDoubted()).toBe(false);
});

test('a moderator changes the answers without retyping them, and nobody else sees them', async () => {
  const { ada, mo } = await classroom();
  expect(valuesIn(await mo.choose('Change a pack', ['Unit 3']))).toEqual(PACK);
  expect((await mo.submit({ Answers: `${PACK.Answers}, la gomme` })).message?.plain).toContain('5 answers');
  await ada.command('/slf packs');
  await ada.command('/slf create', GAME);
  await ada.press('Settings');
  expect(ada.screen).not.toContain('poubelle');
});

test.each(LANGUAGES)(
  'the largest form survives a refusal, a replacement and a deletion in %s',
  async (locale) => {
    const { member, restart } = await gameEvening();
    const { labels, settings } = wordsIn(locale);
    const mo = member('Mo', { permissions: ['ManageMessages'], locale: DISCORD_LOCALES[locale] ?? locale });
    const names = [...'abcdefghijkl'].map((letter) => `${letter}${'_x'.repeat(39)}_`);
    const answers = (head) =>
      `${head}: ${'pomme, '.repeat(400)}`.slice(0, LIMITS.packAnswersLength - 1).concat('x');
    const { field } = settings;
    const pack = {
      [field.name]: `n${'_'.repeat(39)}`,
      [field.categories]: names.join('\n'.repeat(12)),
      [field.answers]: answers(names[0]),
    };
    const faulty = { ...pack, [field.answers]: answers(`z${'_'.repeat(90)}`) };
    await mo.command('/slf packs');
    await mo.press(labels.newPack);
    await mo.submit({ ...faulty, [field.answers]: 'x: '.padEnd(LIMITS.packAnswersLength, '`') });
    await mo.press(labels.retype);
    await mo.submit(faulty);
    expect(valuesIn(await mo.press(labels.retype))).toEqual(faulty);
    await mo.submit({ ...pack, [field.answers]: `${names[0]}: poire` });
    await mo.press(labels.newPack);
    await mo.submit(pack);
    await restart();
    await mo.press(labels.replacePack);
    await mo.choose(settings.deleteMenu, [pack[field.name]]);
    expect(valuesIn(await mo.press(labels.retype))).toEqual({
      ...pack,
      [field.categories]: names.join('\n'),
    });
  },
);
