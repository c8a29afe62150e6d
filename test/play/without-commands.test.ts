import { expect, test } from 'vitest';
import { withoutCommandHints } from '../../src/discord/views/command-mentions.ts';
import { screen } from '../../src/discord/views/screen.ts';
import { LANGUAGES, wordsIn } from '../../src/locales/index.ts';
import { gameEvening } from '../support/evening.ts';
import { labelsOn, openLobby, playRound, pressInMore, startGame } from '../support/moves.ts';
import { PLACES } from '../support/places.ts';

const ONE_ROUND = { categories: 'City', letters: 'M' };

test('More has the statistics and the history', async () => {
  const evening = await gameEvening();
  const { ada, bob } = evening;
  PLACES['a group'](evening);
  await startGame([ada, bob], ONE_ROUND);
  await playRound([ada, bob], ['Mainz', 'Madrid']);
  expect((await pressInMore(bob, 'My stats')).message?.plain).toMatch(/Bob’s games here.*Games: 1/s);
  await pressInMore(bob, 'Past games');
  const { menus } = bob.messages.at(-1);
  expect(labelsOn((await bob.choose('Open a game', [menus[0].options[0].label])).message)).toContain(
    'Export CSV',
  );
});

test('each of 150 people can be removed or given the lead', async () => {
  const { ada, discord } = await gameEvening();
  const others = Array.from({ length: 149 }, (_, index) => discord.createPerson(`P${index + 1}`));
  ada.installApp();
  const server = discord.createServer({ withBot: false });
  const channel = server.createChannel('games');
  for (const person of [ada, ...others]) server.addMember(person).goTo(channel);
  await openLobby([ada, ...others.toReversed()], { teams: 5 });

  const offered = ({ message }) => message.menus.flatMap(({ options }) => options.map(({ label }) => label));
  expect(offered(await pressInMore(ada, 'Remove a player'))).toEqual(others.map(({ name }) => name));
  await ada.choose('P126 – P149', ['P149']);
  expect((await ada.press('Remove')).text).toContain('P149 is out');
  expect(offered(await pressInMore(ada, 'Pass on the lead'))).toHaveLength(148);
  expect((await ada.choose('P26 – P50', ['P26'])).text).toContain('P26 is now the initiator');
});

test.each(['a group', 'a server without the bot'])(
  'in %s, only whoever has the commands is told of them',
  async (place) => {
    const evening = await gameEvening();
    const { ada, bob } = evening;
    PLACES[place](evening);
    await openLobby([ada, bob], ONE_ROUND);
    const told = async (person) => [
      ...[await person.forge('do=unknown'), await pressInMore(person, 'Help')].map(({ text }) => text),
      (await pressInMore(person, 'My stats')).text,
      (await pressInMore(person, 'Past games')).text,
    ];
    for (const text of await told(ada)) expect(text).toContain('/slf');
    const texts = await told(bob);
    expect(texts.join()).not.toMatch(/slf|`stats`/);
    expect(texts[0]).toBe('That is out of date.');
    expect(texts[1]).toContain('1. Press **Join**.');
  },
);

const withoutHints = (text: string) =>
  withoutCommandHints(screen('neutral', [text])).container.components[0].content;

test.each(LANGUAGES)(
  'each text that a press can bring still says something without its command (%s)',
  (language) => {
    const { refusal, notice, holdUp, posting, result, privacy } = wordsIn(language);
    const texts = [
      ...[refusal.outdated, refusal.unknownGame('K7M2PQ'), refusal.unreadableGame, refusal.notYourGame],
      ...[
        notice.created,
        notice.createdPrivate,
        holdUp.idleEnded,
        holdUp.blocked,
        posting.cannotPost.channelGone(),
      ],
      ...[posting.outlook.retried, result.noStats, result.noHistory, result.noFiles, privacy.noFiles],
    ];
    for (const text of texts) expect(withoutHints(text), text).toMatch(/^[^/]+\.$/);
  },
);

test('players’ own text keeps the commands in it', () => {
  for (const text of ['Your text:\n```\nM `/slf end` now.\n```', 'City: M \\`/slf end\\`.'])
    expect(withoutHints(text)).toBe(text);
});
