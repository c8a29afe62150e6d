import { expect, test } from 'vitest';
import type { Picture } from '../../src/discord/pictures/picture.ts';
import { DATABASE_KINDS } from '../support/databases.ts';
import { BLANK_PNG, gameEvening } from '../support/evening.ts';
import { csvRowsIn, letterOn, standingsOn, startGame, strike, writeSheets } from '../support/moves.ts';

test.each(DATABASE_KINDS)(
  'each round keeps the categories that it was played with (%s)',
  async (database) => {
    const painted: Picture[] = [];
    const painter = async (picture: Picture) => {
      painted.push(picture);
      return BLANK_PNG;
    };
    const { ada, bob, board, channel, restart } = await gameEvening({ database, bot: { painter } });
    const play = async (...sheets: string[][]) => {
      const letter = letterOn(board());
      await writeSheets(
        [ada, bob],
        sheets.map((sheet) => sheet.map((end) => end && letter + end)),
      );
      for (const player of [ada, bob]) await player.press('Confirm');
      return letter;
    };
    await startGame([ada, bob], { categories: 'Cheese, Castle', rounds: 2 });
    const first = await play(['brie', 'fort'], ['brie', 'keep']);
    await ada.press('More');
    await ada.press('Settings');
    await ada.press('Type your own');
    await ada.submit({ Categories: 'Tool, Song, Cheese' });
    await restart();

    await ada.press('More', { on: board() });
    await ada.press('Correct');
    expect((await strike(ada, `${first}keep`)).message?.plain).toMatch(/Cheese: .*\nCastle: /);
    await ada.press('Next round', { on: board() });
    expect(board().plain).toContain('Tool · Song · Cheese');
    const second = await play(['saw', '', 'feta'], ['axe', 'tune', 'feta']);

    const [earlier, later] = [channel.messages[0], board()].map(({ components }) =>
      JSON.stringify(components),
    );
    expect(earlier).toContain(`Castle: ${first}fort (Ada, Solo)`);
    expect(later).toContain(`Song: ${second}tune (Bob, Solo)`);
    expect(standingsOn(board())).toEqual(['1. Ada 40 (+15)', '1. Bob 40 (+35)']);
    expect((await ada.press('My sheet')).message?.plain).toMatch(/Castle: .fort.*Tool: .saw.*Cheese: .feta/s);
    await ada.press('As a table');
    expect(painted.at(-1).parts.map(({ blocks }) => blocks.flat().map(({ text }) => text))).toEqual([
      ['Cheese', 'Castle'],
      ['Tool', 'Song', 'Cheese'],
    ]);
    const played = ['Cheese', 'Castle', 'Tool', 'Song', 'Cheese'];
    expect((await csvRowsIn(ada)).filter((row) => row[2] === 'Ada').map((row) => row[3])).toEqual(played);
    expect((await ada.command('/slf stats')).message?.plain).toContain(
      'Best category: Castle (20 per round)',
    );
    expect((await bob.command('/slf stats')).message?.plain).toContain('Best category: Song (20 per round)');
    await bob.command('/slf privacy');
    const download = (await bob.press('Download my data')).message?.attachments[0].data;
    const [{ entries }] = JSON.parse(new TextDecoder().decode(download)).games;
    expect(entries.map(({ category }) => category)).toEqual(played);
  },
);

test('categories cannot change while a round is under way, and the typed ones come back', async () => {
  const { ada, board } = await gameEvening();
  await startGame([ada], { categories: 'Cheese' });
  await ada.press('Pass');
  await ada.press('More');
  await ada.press('Settings');
  await ada.press('Type your own');
  await ada.press('Next round', { on: board() });
  expect((await ada.submit({ Categories: 'Tool, Song' })).text).toContain('Tool, Song');
  expect(board().plain).not.toContain('Tool');
});

test('fresh categories join the chosen ones, outlast a skipped letter, and do not come twice', async () => {
  const { ada, board } = await gameEvening();
  const shown = () =>
    board()
      .plain.split(/Letter: .\n/)[1]
      .split('\n')[0]
      .split(' · ');
  await startGame([ada], { categories: 'City, Cheese', fresh: 3, rounds: 6 });
  const before = shown();
  await ada.press('Skip letter');
  expect(shown()).toEqual(before);
  const fresh = [];
  for (let round = 1; round <= 5; round++) {
    expect(shown().slice(0, 2)).toEqual(['City', 'Cheese']);
    expect((await ada.press('Write')).form?.fields.map(({ label }) => label)).toEqual(shown());
    fresh.push(...shown().slice(2));
    await ada.submit();
    await ada.press('Pass');
    if (round < 5) await ada.press('Next round');
  }
  expect(new Set([...fresh, 'City', 'Cheese']).size).toBe(17);

  await ada.press('More');
  await ada.press('Settings');
  await ada.choose('Fresh', ['No fresh categories']);
  await ada.press('Next round');
  expect(shown()).toEqual(['City', 'Cheese']);
});
