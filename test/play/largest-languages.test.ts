import { expect, test } from 'vitest';
import { LIMITS, ROOM } from '../../src/game/limits.ts';
import { LANGUAGES, localeOf } from '../../src/locales/index.ts';
import { gameEvening } from '../support/evening.ts';
import { movesIn, standingsOn } from '../support/moves.ts';

/** Escaping doubles each of these. */
const filled = (start: string, length: number) => `${(start + '*_~'.repeat(length)).slice(0, length - 1)}z`;

// The evening fails if the stand-in refuses any request, as it does past each of Discord's limits.
test.each(LANGUAGES)('the largest game in %s stays within Discord’s limits', async (language) => {
  const { words, discordLocales } = localeOf(language);
  const { labels } = words;
  const { member, board, wait } = await gameEvening({ locale: discordLocales[0] });
  const players = Array.from({ length: ROOM.sides }, (_, seat) =>
    member(filled(`P${seat}`, LIMITS.nameLength)),
  );
  const [initiator, critic, straggler] = players;
  const categories = [...'ABCDEFGHIJKL'].map((name) => filled(`Category ${name}`, LIMITS.categoryLength));
  const letter = language === 'ru' ? 'М' : 'M';
  const rules = 'stop-penalty, late-stop, alliteration, majority, favourite';
  const options = {
    categories: categories.join(';'),
    letters: letter,
    points: '100/100/100',
    timeout: 600,
    rules,
  };
  await movesIn(language).openLobby(players, options);
  for (const page of [labels.moreSettings, labels.houseRules, labels.players]) {
    await initiator.press(labels.settings, { on: board() });
    await initiator.press(page);
  }
  await initiator.press(labels.start, { on: board() });

  const textsOf = (seat: number) => {
    const entries = categories.map((_, index) => filled(`${letter}${seat}x${index}`, LIMITS.entryLength));
    const box = entries.map((entry, index) => `${categories[index]}: ${entry}`).slice(4);
    const texts = [...entries.slice(0, 4), box.join('\n')];
    return Object.fromEntries(
      (players[seat].form?.fields ?? []).map(({ label }, index) => [label, texts[index]]),
    );
  };
  for (const [seat, player] of players.entries()) {
    await player.press(labels.write);
    if (player !== straggler) await player.submit(textsOf(seat));
  }
  await wait(30);
  await initiator.press(labels.stop);
  await wait(10);
  await wait(20);
  await straggler.submit(textsOf(2));
  await initiator.press(labels.lateSheets, { on: board() });
  await initiator.press(labels.admit);
  await wait(1);

  const panel = (await critic.press(labels.rate, { on: board() })).message;
  await critic.choose(words.rating.strikeLines, [panel?.menus[0].options[0].label ?? '']);
  await critic.press(panel?.buttons[0].label ?? '');
  await critic.press(labels.confirm);
  await initiator.press(labels.finishRating, { on: board() });
  await initiator.press(labels.reallyFinish);
  await initiator.press(labels.invalid, { on: initiator.dms.at(-1) });

  expect(standingsOn(board()).length).toBeGreaterThan(20);
  for (const label of [labels.allSheets, labels.mySheet, labels.correct])
    await initiator.press(label, { on: board() });
  for (const command of ['status', 'stats', 'leaderboard', 'history', 'hide'])
    await initiator.command(`/slf ${command}`);
});
