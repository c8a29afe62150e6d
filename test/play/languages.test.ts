import { expect, test } from 'vitest';
import { listsFor } from '../../src/app/answers/index.ts';
import { categoriesOf } from '../../src/game/packs.ts';
import { LANGUAGES, localeOf, rulesOf } from '../../src/locales/index.ts';
import { gameEvening } from '../support/evening.ts';
import { movesIn, standingsOn } from '../support/moves.ts';

test.each(LANGUAGES)('an app in %s plays the classic game in that language, to its end', async (language) => {
  const { words, discordLocales } = localeOf(language);
  const { labels } = words;
  const { ada, bob, board, wait } = await gameEvening({ locale: discordLocales[0] });
  const { openLobby } = movesIn(language);
  const categories = categoriesOf(rulesOf(language).packs.classic);
  const letter = language === 'ru' ? 'М' : 'M';
  const answers = (await listsFor(language, categories)).map((list) => list?.famousFor(letter)[0]);
  expect(categories.filter((_, index) => answers[index] === undefined)).toEqual([]);

  await openLobby([ada, bob], { letters: letter });
  expect(board().plain).toContain(words.board.title);
  await ada.press(labels.start);
  const fillIn = async (player, entries) => {
    const { fields } = (await player.press(labels.write)).form;
    const box = categories.map((name, index) => `${name}: ${entries[index] ?? ''}`).slice(4);
    const texts = [...entries.slice(0, 4), box.join('\n')];
    await player.submit(Object.fromEntries(fields.map(({ label }, index) => [label, texts[index]])));
  };
  await fillIn(ada, answers);
  await fillIn(bob, [answers[0]?.toUpperCase(), '', '', '']);
  await ada.press(labels.stop);
  await wait(10);

  // Known answers raise no doubt.
  expect(bob.messages.at(-1)?.plain).not.toContain('❓');
  await bob.choose(words.rating.strikeLines, [answers[1] ?? '']);
  await bob.press(labels.confirm);
  await ada.press(labels.confirm);
  await ada.press(labels.invalid, { on: ada.dms.at(-1) });
  const points = 5 + 20 * (categories.length - 2);
  expect(standingsOn(board())).toEqual([`1. Ada ${points} (+${points})`, '2. Bob 5 (+5)']);
  expect(board().text).toContain(words.board.winner('Ada'));
  expect(board().text).toContain(`__${categories[0]}__\n`);
  for (const command of ['help', 'privacy', 'stats', 'leaderboard', 'history', 'status'])
    expect((await bob.command(`/slf ${command}`)).text).not.toMatch(/undefined|NaN|\[object/);
});
