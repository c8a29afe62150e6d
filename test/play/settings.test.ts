import { expect, test } from 'vitest';
import { DATABASE_KINDS } from '../support/databases.ts';
import { gameEvening } from '../support/evening.ts';
import { mailServer } from '../support/mail-server.ts';
import {
  confirmAll,
  endGame,
  labelsOn,
  openLobby,
  pressInMore,
  standingsOn,
  startGame,
  write,
  writeAndPass,
} from '../support/moves.ts';

const letterOf = (message: { plain: string }) => /Letter: (\w)/.exec(message.plain)?.[1] ?? '';

test('the initiator changes every option without typing a command, and the lobby follows', async () => {
  const { ada, bob, board, restart } = await gameEvening();
  await openLobby([ada, bob]);
  expect((await bob.press('Settings')).text).toContain('Only the initiator');
  await ada.press('Settings');
  await ada.choose('pick a pack', ['Food']);
  await ada.choose('Rounds', ['3 rounds']);
  await ada.choose('Time limit', ['90 seconds to write']);
  await restart();
  await ada.press('More settings');
  await ada.choose('Scoring', ['Marked at the table']);
  await ada.choose('Form', ['A field for every category']);
  await ada.choose('Grace', ['No grace after Stop']);
  expect(board().plain).toMatch(
    /Fruit or vegetable · Dish.*3 rounds · 90 s each · marked at the table · several forms/s,
  );
  await ada.choose('Language', ['Deutsch']);
  expect(board().plain).toContain('Obst oder Gemüse · Gericht');
  await ada.press('Zurück');
  await ada.press('Selbst eintippen');
  await ada.submit({ Kategorien: 'Stadt, Automarke', Buchstaben: 'm, k', 'Zeitlimit in Sekunden': '1:15' });
  expect(board().plain).toMatch(/Stadt · Automarke\n2 Runden · je 75 s.*Buchstaben: M K/s);
  await ada.press('Start');
  expect(board().plain).toMatch(/Buchstabe: [MK]/);
});

test.each([
  [{ Rounds: 'many' }, 'cannot read “many”'],
  [{ Rounds: '30' }, 'not enough for 30 rounds'],
  [{ 'Time limit in seconds': '5' }, 'from 10 to 600'],
  [{ Letters: '12' }, 'not a letter'],
])('typing %j changes nothing, says why and hands the form back', async (typed, cause) => {
  const { ada, board } = await gameEvening();
  await openLobby([ada]);
  const before = board().text;
  await ada.press('Settings');
  await ada.press('Type your own');
  const { text } = await ada.submit({ Categories: 'Cheese, Castle', ...typed });
  expect(text).toContain(cause);
  expect(text).toContain('Cheese, Castle');
  expect(board().text).toBe(before);
});

const valuesIn = ({ form }) => Object.fromEntries(form.fields.map(({ label, value }) => [label, value]));

test.each([
  ['Markdown', '  ```js\n**Name**\n```\n\n`\u200b` @everyone <@1> \\ 🧀 `'],
  ['a full box of backticks', '`'.repeat(1000)],
])(
  'a refused form reopens exactly as typed, after a restart and in another language: %s',
  async (_, text) => {
    const { ada, board, restart } = await gameEvening();
    await openLobby([ada], { timeout: 60 });
    await ada.press('Settings');
    await ada.press('Type your own');
    const typed = {
      Categories: text,
      Letters: ' a, b ',
      Rounds: 'many',
      'Time limit in seconds': '',
      'Grace in seconds': '5',
    };
    await ada.submit(typed);
    await restart();
    ada.setLocale('de');
    expect(valuesIn(await ada.press('Back to the form'))).toEqual(typed);
    await ada.submit({ Categories: 'Cheese, Castle' });
    expect(valuesIn(await ada.press('Zurück zum Formular'))).toEqual({
      ...typed,
      Categories: 'Cheese, Castle',
    });
    await ada.submit({ Rounds: '2' });
    expect(board().plain).toMatch(/Cheese · Castle\n2 rounds · no time limit.*Letters: A B/is);
  },
);

test('a refused pack reopens filled, and one that would replace another asks first', async () => {
  const { member, restart } = await gameEvening();
  const mod = member('Mo', { permissions: ['ManageMessages'] });
  const saved = async () =>
    (await mod.autocomplete('/slf create', 'pack', 'club night')).choices?.map(({ name }) => name);
  await mod.command('/slf packs');
  await mod.press('New pack');
  const faulty = { Name: 'Club night', Categories: `Cheese\n${'Castle'.repeat(14)}`, Answers: '' };
  await mod.submit(faulty);
  expect(valuesIn(await mod.press('Back to the form'))).toEqual(faulty);
  await mod.submit({ Categories: 'Cheese\nCastle' });

  await mod.press('New pack');
  const namesake = { Name: 'club-night!', Categories: 'Drink, Song', Answers: 'Drink: tea' };
  expect((await mod.submit(namesake)).message?.plain).toContain('have the pack Club night: Cheese, Castle');
  expect(await saved()).toEqual(['Club night: Cheese, Castle']);
  await restart();
  expect(valuesIn(await mod.press('Back to the form'))).toEqual(namesake);
  mod.dismissForm();
  await mod.press('Replace it');
  expect(await saved()).toEqual(['club-night!: Drink, Song']);
});

test.each([
  ['food', 'Food'],
  ['surprise', 'Surprise me'],
])('a server’s pack named %s wins when typed, and the built-in one when picked', async (name, label) => {
  const { member, board } = await gameEvening();
  const mod = member('Mo', { permissions: ['ManageMessages'] });
  const categories = () => board().plain.split('\n')[2].split(' · ');
  await mod.command('/slf packs');
  await mod.press('New pack');
  await mod.submit({ Name: name, Categories: 'Cheese, Castle' });
  await mod.command('/slf create', { pack: name });
  expect(categories()).toEqual(['Cheese', 'Castle']);
  await mod.press('Settings');
  await mod.choose('pick a pack', [label]);
  expect(categories().length).toBeGreaterThanOrEqual(6);
  await endGame(mod);
  const { choices = [] } = await mod.autocomplete('/slf create', 'pack', name);
  await mod.command('/slf create', { pack: choices.find((each) => each.name.startsWith(label))?.value });
  expect(categories().length).toBeGreaterThanOrEqual(6);
});

test('the summary of a server’s defaults names language, grace, host and private', async () => {
  const { member } = await gameEvening();
  const mod = member('Mo', { permissions: ['ManageMessages'] });
  await mod.command('/slf create', { language: 'de', grace: 20, host: true, private: true });
  await mod.press('Einstellungen');
  await mod.press('Mehr Einstellungen');
  await mod.press('Als Server-Standard speichern');
  expect((await mod.command('/slf packs')).text).toContain(
    'Deutsch · 20 seconds of grace after Stop · The initiator hosts without playing · Invited people only',
  );
});

async function lobbyWithMail() {
  const post = await mailServer();
  const evening = await gameEvening({ bot: { mail: post.settings } });
  const { ada } = evening;
  await openLobby([ada]);
  await ada.press('Settings');
  await ada.press('More settings');
  const admit = async (who: string) => (await ada.choose('Who can join', [who])).text;
  return { ...evening, post, admit, invite: (emails: string) => ada.command('/slf invite', { emails }) };
}

test('making a game private tells how many mailed invitations that breaks, and they can be sent again', async () => {
  const { bob, board, post, admit, invite, wait } = await lobbyWithMail();
  await invite('bob@guest.test cy@guest.test');
  await wait(3);
  await invite('queued@guest.test');
  expect(await admit('Invited people only')).toMatch(/in 2 mailed invitations.*slf invite/s);
  await invite('bob@guest.test');
  await wait(3);
  const ids = post.mails.map(({ text }) => /join id:(\w+)/.exec(text)?.[1]);
  expect(post.recipients().slice(2).sort()).toEqual(['bob@guest.test', 'queued@guest.test']);
  expect(ids[2]).toBe(ids[3]);
  expect((await bob.command('/slf join', { id: ids[0] })).text).toContain('for invited people');
  await bob.command('/slf join', { id: ids[3] });
  expect(board().plain).toContain('Players (2)');
  expect(await admit('Anyone can join')).not.toContain('mailed');
  expect(await admit('Invited people only')).toContain('up to 4');
});

test('making a game private says when its mails do not suffice to invite everyone again', async () => {
  const { admit, invite, wait } = await lobbyWithMail();
  for (const name of ['a', 'b', 'c'])
    await invite(Array.from({ length: 9 }, (_, index) => `${name}${index}@guest.test`).join(' '));
  await wait(3);
  expect(await admit('Invited people only')).toMatch(/27 mailed invitations.*may send 23 more mails/s);
});

test('between rounds only the categories, the time limit and the rounds change, within the letters left', async () => {
  const { ada, board } = await gameEvening();
  await openLobby([ada], { categories: 'City', letters: 'ABCD', rounds: 2 });
  const inLobby = (await ada.press('Settings')).message;
  const morePage = (await ada.press('More settings')).message;
  await ada.press('Start', { on: board() });
  expect((await ada.choose('Rounds', ['1 round'], { on: inLobby })).text).toContain('already under way');
  await ada.press('Skip letter');
  await ada.press('Pass');
  expect((await ada.choose('Scoring', ['Marked at the table'], { on: morePage })).text).toContain(
    'only the categories',
  );
  const { message } = await pressInMore(ada, 'Settings');
  expect(message?.menus.map(({ placeholder }) => placeholder)).toEqual([
    'Categories: pick a pack',
    'Fresh categories',
    'Rounds',
    'Time limit',
  ]);
  expect(message?.menus[2].options.map(({ label }) => label)).toEqual(['2 rounds', '3 rounds']);
  await ada.choose('pick a pack', ['Food']);
  await ada.choose('Rounds', ['3 rounds']);
  await ada.choose('Time limit', ['30 seconds to write']);
  await ada.press('Next round');
  expect(board().plain).toMatch(/Dish.*in 30 seconds.*Round 2 of 3/s);
});

test('create suggests packs as one types, takes one by name, and adds typed categories to it', async () => {
  const { ada, board } = await gameEvening();
  const { choices } = await ada.autocomplete('/slf create', 'pack', 'geo');
  expect(choices?.[0]).toMatchObject({
    name: expect.stringMatching(/^Geography: Capital/),
    value: 'built-in:geography',
  });
  expect((await ada.autocomplete('/slf create', 'pack', '')).choices).toHaveLength(25);
  expect((await ada.command('/slf create', { pack: 'nonsense' })).text).toContain('no pack “nonsense”');
  await ada.command('/slf create', { pack: ' erdkunde', categories: 'island, Volcano' });
  expect(board().plain).toMatch(/Capital · Island .* City in Europe · Volcano\n/);
  await endGame(ada);
  await ada.command('/slf create', { pack: 'Surprise me' });
  expect(board().plain.split('\n')[2].split(' · ')).toHaveLength(6);
});

test.each(DATABASE_KINDS)(
  'moderators keep packs and defaults for their server alone, on the %s database',
  async (database) => {
    const { ada, member, board, discord, restart } = await gameEvening({ database });
    const mod = member('Mo', { permissions: ['ManageMessages'] });
    expect((await ada.command('/slf packs')).text).toContain('Only a moderator');
    await mod.command('/slf packs');
    await mod.press('New pack');
    expect(
      (await mod.submit({ Name: '**Our** pack', Categories: 'Cheese\nCastle' })).message?.plain,
    ).toContain('**Our** pack · 2 categories');
    await mod.command('/slf create', { pack: 'our pack', rounds: 2, timeout: 60 });
    await mod.press('Settings');
    await mod.press('More settings');
    await mod.press('Save as server default');
    await endGame(mod);
    await restart();

    await ada.command('/slf create', { rounds: 3 });
    expect(board().plain).toContain('Cheese · Castle\n3 rounds · 60 s each');
    expect((await ada.press('Settings')).message?.menus[2].options).toMatchObject([
      { label: '**Our** pack', selected: true },
    ]);
    expect(labelsOn((await ada.press('More settings')).message)).not.toContain('Save as server default');
    await endGame(ada);

    const other = discord.createServer();
    const elsewhere = other.createChannel('games');
    const di = other.addMember('Di');
    expect((await di.command('/slf create', { pack: 'our pack' })).text).toContain('no pack');
    await di.command('/slf create');
    expect(elsewhere.messages[0].plain).toContain('City · Country');

    await mod.command('/slf packs');
    expect((await mod.choose('Delete a pack', ['**Our** pack'])).text).toContain('Cheese\nCastle');
    await mod.press('Reset defaults');
    await ada.command('/slf create');
    expect(board().plain).toContain('City · Country');
  },
);

test('a host leads the game without a sheet, a place or being waited for, also when it is played again', async () => {
  const { ada, bob, cy, board } = await gameEvening();
  await ada.command('/slf create', { host: true, categories: 'City', letters: 'M' });
  expect((await ada.press('Start')).text).toContain('somebody has to join');
  for (const player of [bob, cy]) await player.press('Join', { on: board() });
  expect(board().plain).toMatch(/Hosted by Ada.*Players \(2\)/s);
  await ada.press('Start', { on: board() });
  expect((await ada.press('Write')).text).toContain('hosting');
  await writeAndPass([bob, cy], 'City', ['Mainz', 'Mordor']);
  await ada.press('Rate');
  await ada.press('City');
  await ada.press('Invalid', { under: 'Mordor' });
  await confirmAll([bob, cy]);
  await ada.press('Invalid');
  expect(standingsOn(board())).toEqual(['1. Bob 20 (+20)', '2. Cy 0 (+0)']);
  await cy.press('Play again');
  expect(board().plain).toMatch(/Hosted by Ada.*Players \(2\)/s);
});

test('a private game takes those who were mentioned or know its ID, which nothing public holds', async () => {
  const { ada, bob, cy, member, board, discord, channel } = await gameEvening();
  const stranger = member('Stranger');
  const publicly = new Set<string>();
  discord.onChange(
    () => void channel.messages.map((message) => publicly.add(JSON.stringify(message.components))),
  );
  const earlier = await openLobby([ada], { categories: 'City', letters: 'M' });
  await ada.press('Settings');
  await ada.press('More settings');
  const { text } = await ada.choose('Who can join', ['Invited people only']);
  expect(text).not.toContain('mailed');
  const id = /`(\w{6})`/.exec(text)?.[1] ?? '';

  for (const attempt of [
    () => stranger.press('Join'),
    () => stranger.command('/slf join'),
    () => stranger.command('/slf join', { id: earlier }),
  ]) {
    expect((await attempt()).text).toContain('for invited people');
  }
  await stranger.command('/slf status');
  await stranger.command('/slf create');
  await ada.command('/slf invite', { players: bob.mention });
  expect((await stranger.press('Join')).text).toContain('for invited people');
  await bob.press('Join');
  await cy.command('/slf join', { id: id.toLowerCase() });
  expect((await cy.command('/slf status')).text).toContain(id);
  await ada.command('/slf start');
  await writeAndPass([ada, bob, cy], 'City', ['Mainz']);
  await confirmAll([ada, bob, cy]);
  expect(standingsOn(board())).toHaveLength(3);
  expect([...publicly, ...stranger.messages.map(({ text }) => text)].join()).not.toContain(id);
});

test('with form: pages every category has a field, and each form keeps the others', async () => {
  const { ada, bob, board, wait } = await gameEvening();
  await startGame([ada, bob], { form: 'pages', letters: 'M' });
  const first = { City: 'Mainz', Country: 'Mali', River: 'Main', Name: 'Max', Animal: 'Mole' };
  const { message } = await write(ada, first);
  expect(message?.buttons.find(({ style }) => style === 'primary')?.label).toBe('Form 2');
  expect((await ada.press('Form 2')).form).toMatchObject({
    title: 'Letter M · Round 1 · 2/2',
    fields: [{ label: 'Profession' }],
  });
  await ada.submit({ Profession: 'Miner' });
  await write(bob, { City: 'Madrid' });
  await bob.press('Write', { on: board() });
  await ada.press('Stop!');
  await wait(30);
  expect((await bob.submit({ Profession: 'Mason' })).text).toContain('Profession: Mason');
  await ada.press('Late sheets');
  await ada.press('Admit');
  await confirmAll([ada, bob]);
  expect(standingsOn(board())).toEqual(['1. Ada 100 (+100)', '2. Bob 20 (+20)']);
});

test('more than half skip a letter, which never returns, and a form for it is handed back', async () => {
  const { ada, bob, cy, member, board } = await gameEvening();
  const di = member('Di');
  await startGame([ada, bob, cy, di], { categories: 'City', letters: 'ABC', rounds: 1 });
  const letters = [letterOf(board())];
  const old = board();
  await ada.press('Write');
  for (const voter of [bob, bob, cy]) await voter.press('Skip letter');
  expect(labelsOn(board())).toContain('Skip letter (2/3)');
  await di.press('Skip letter');
  letters.push(letterOf(board()));
  expect(board().plain).toContain(`${letters[0]} was skipped`);
  expect((await ada.submit({ City: 'Atlantis' })).text).toMatch(/skipped.*Atlantis/s);
  expect((await ada.press('Skip letter', { on: old })).text).toContain('has been skipped');

  await ada.press('Skip letter', { on: board() });
  letters.push(letterOf(board()));
  expect(letters.sort()).toEqual(['A', 'B', 'C']);
  expect(labelsOn(board())).not.toContain('Skip letter');
});

test('no letter can be skipped that a later round needs', async () => {
  const { ada, board } = await gameEvening();
  await startGame([ada], { letters: 'AB', rounds: 2 });
  expect(labelsOn(board())).toEqual(['Write', 'Stop!', 'Pass']);
});

test('a new letter pings the players, and Pass on the old one does not count for it', async () => {
  const { ada, bob, board } = await gameEvening();
  await startGame([ada, bob], { categories: 'City', letters: 'KM', rounds: 1 });
  const [old, pings] = [board(), bob.pings.length];
  await ada.press('Skip letter');
  expect(bob.pings).toHaveLength(pings + 1);
  expect((await bob.press('Pass', { on: old })).text).toContain('skipped');
  expect(board().plain).toMatch(/Still writing: Ada, Bob/);
});
