import { describe, expect, test } from 'vitest';
import type { CommandInput, MessageSnapshot } from '../../src/demo/stand-in/index.ts';
import { flatten } from '../../src/demo/stand-in/rules/components.ts';
import type { Painter } from '../../src/discord/pictures/painter.ts';
import type { Picture } from '../../src/discord/pictures/picture.ts';
import { games } from '../../src/store/schema.ts';
import { BLANK_PNG, gameEvening } from '../support/evening.ts';
import {
  confirmAll,
  labelsOn,
  letterOn,
  playRound,
  pressInMore,
  standingsOn,
  startGame,
  writeAndPass,
} from '../support/moves.ts';

const STANDINGS = ['1. Ada 10 (+10)', '1. Bob 10 (+10)'];
const ALT = 'Final standings: 1. Ada, 10 points; 1. Bob, 10 points';
const blank: Painter = async () => BLANK_PNG;

/** The alt texts. Fails if the message holds a file that it does not show. */
function picturesOn(message: MessageSnapshot | undefined) {
  const items = flatten(message?.components ?? []).flatMap((each) => (each.type === 12 ? each.items : []));
  expect(message?.attachments.map(({ filename }) => `attachment://${filename}`)).toEqual(
    items.map(({ media }) => media.url),
  );
  return items.map(({ description }) => description);
}

/** Ada's Mainz and Bob's Mordor wait for the rating that ends the game. */
async function lastRound(paint = blank) {
  const painted: Picture[] = [];
  const painter: Painter = (picture) => {
    painted.push(picture);
    return paint(picture);
  };
  const evening = await gameEvening({ bot: { painter } });
  const players = [evening.ada, evening.bob];
  await startGame(players, { categories: 'City', letters: 'M' });
  await writeAndPass(players, 'City', ['Mainz', 'Mordor']);
  return { ...evening, painted, finish: () => confirmAll(players) };
}

async function hide(
  { ada }: Awaited<ReturnType<typeof lastRound>>,
  entry: string,
  options: CommandInput = {},
) {
  await ada.command('/slf hide', options);
  await ada.choose('Entries to hide', [entry]);
}

test('a game ends with both pictures, really drawn', async () => {
  const { ada, bob, board } = await gameEvening({ bot: { painter: undefined } });
  await startGame([ada, bob], { categories: 'City', letters: 'M' });
  await playRound([ada, bob], ['Mainz', 'Mordor']);
  await bob.press('My sheet');
  await bob.press('As a table');
  const shown = [board(), bob.messages.at(-1)];
  expect(shown.map(picturesOn)).toEqual([
    [ALT],
    ['The sheet of Bob as a table, 10 points in all. M, 10 points: Mordor.'],
  ]);
  for (const message of shown) expect(message?.attachments[0].data.byteLength).toBeGreaterThan(5000);
  expect(picturesOn((await bob.press('As text', { on: shown[1] })).message)).toEqual([]);
});

describe('the scoreboard', () => {
  test('follows the text, and no answer waits for it', async () => {
    let release = () => {};
    const drawn = new Promise<Buffer>((resolve) => {
      release = () => resolve(BLANK_PNG);
    });
    const { bob, discord, board, finish, tick, painted } = await lastRound(() => drawn);
    discord.afterAction = undefined;
    await finish();
    await expect.poll(() => painted).toHaveLength(1);
    expect([standingsOn(board()), picturesOn(board())]).toEqual([STANDINGS, []]);
    await bob.press('My sheet');
    expect((await bob.press('As a table')).text).toContain('Drawing');
    release();
    await tick();
    expect(picturesOn(board())).toEqual([ALT]);
  });

  test('is replaced after a correction and after a deletion', async () => {
    const { ada, bob, board, finish, tick, painted } = await lastRound();
    await finish();
    await ada.press('Correct');
    await ada.press('City');
    await ada.press('Invalid', { under: 'Mordor' });
    expect(picturesOn(board())).toEqual(['Final standings: 1. Ada, 20 points; 2. Bob, 0 points']);
    await bob.command('/slf privacy');
    await bob.press('Delete my data');
    await bob.press('Delete for good');
    await tick();
    expect(picturesOn(board())).toEqual(['Final standings: 1. Ada, 20 points; 2. Player 2, 0 points']);
    expect(JSON.stringify(painted.at(-1))).not.toContain('Bob');
  });

  test('stays while only the text changes, and is not drawn for a board that is unchanged', async () => {
    const evening = await lastRound();
    const { ada, channel, discord, finish, restart, skip, painted } = evening;
    await finish();
    const [{ id }] = channel.messages;
    await restart();
    await skip(599);
    expect(painted).toHaveLength(1);
    // The edit that takes Correct away has to carry the file.
    await skip(1);
    await restart();
    await skip(3600);
    expect(painted).toHaveLength(2);
    const editsWithoutFile = discord.faults.add({
      kind: 'lost',
      when: ({ method, path, files }) => method === 'PATCH' && path.endsWith(id) && !files?.length,
    });
    await hide(evening, 'Mordor');
    await ada.press('Play again');
    const [final] = channel.messages;
    expect(final.plain).not.toContain('Mordor');
    expect([picturesOn(final), editsWithoutFile.hits]).toEqual([[ALT], 0]);
  });

  test('is sent with the new text even if the message has lost its file unnoticed', async () => {
    let canDraw = true;
    const evening = await lastRound(async () => (canDraw ? BLANK_PNG : undefined));
    const { ada, board, database, discord, finish } = evening;
    await finish();
    const [{ shown }] = await database.db.select().from(games);
    canDraw = false;
    await ada.command('/slf status');
    expect(picturesOn(board())).toEqual([]);
    // As if the bot had died before noting that edit.
    await database.db.update(games).set({ shown });
    canDraw = true;
    await hide(evening, 'Mordor');
    expect([picturesOn(board()), discord.refused]).toEqual([[ALT], []]);
  });

  test('comes with a game that is ended early, and with no other record', async () => {
    const { ada, bob, channel, board } = await gameEvening();
    await startGame([ada, bob], { categories: 'City', rounds: 3 });
    await playRound([ada, bob], [`${letterOn(board())}ville`, `${letterOn(board())}burg`]);
    await pressInMore(ada, 'End game');
    await ada.press('End it');
    expect(channel.messages.map(picturesOn)).toEqual([[], [ALT]]);
  });

  test('is there once when the answer to its upload is lost', async () => {
    const { discord, board, finish, wait, tolerate } = await lastRound();
    tolerate('could not deliver, will try again');
    const lost = discord.faults.add({ kind: 'lost', when: ({ files }) => Boolean(files?.length) });
    await finish();
    await wait(10);
    expect([lost.hits, picturesOn(board())]).toEqual([1, [ALT]]);
  });

  test('is tried once where files may not be attached, and the game is not blocked', async () => {
    const evening = await lastRound();
    const { bob, discord, channel, board, finish, tolerate } = evening;
    tolerate(50013);
    channel.denyBot('AttachFiles');
    await finish();
    await hide(evening, 'Mordor');
    expect([standingsOn(board()), picturesOn(board()), discord.refused.length]).toEqual([STANDINGS, [], 1]);
    expect(labelsOn((await bob.press('My sheet')).message)).not.toContain('As a table');
    const [{ shown }] = await evening.database.db.select().from(games);
    expect(shown).toMatchObject({ blocked: false });
  });

  test.each(['Bob', 'Mordor'])('is left out while the filter blocks %s', async (word) => {
    const evening = await lastRound();
    const { server, board, finish, tolerate, painted } = evening;
    tolerate(200000);
    server.blockWords([word]);
    await finish();
    expect([standingsOn(board()).length, picturesOn(board()), painted]).toEqual([2, [], []]);
    await hide(evening, 'Mordor');
    expect(picturesOn(board())).toEqual(word === 'Mordor' ? [ALT] : []);
  });
});

describe('the paper table', () => {
  test('keeps a hidden entry hidden', async () => {
    const evening = await lastRound();
    const { bob, finish, painted } = evening;
    await finish();
    await hide(evening, 'Mordor');
    await bob.press('My sheet');
    await bob.press('As a table');
    expect(picturesOn(bob.messages.at(-1))).toEqual([expect.stringContaining('M, 10 points: (hidden).')]);
    expect(JSON.stringify(painted)).not.toContain('Mordor');
  });

  test('gives way to the text if it cannot be drawn, as the scoreboard does', async () => {
    const { bob, board, finish } = await lastRound(async () => undefined);
    await finish();
    await bob.press('My sheet');
    await bob.press('As a table');
    expect(bob.messages.at(-1)?.plain).toMatch(/cannot show a picture.*Mordor/s);
    expect([standingsOn(board()), picturesOn(board())]).toEqual([STANDINGS, []]);
  });

  test('gives way to the text if its upload is refused', async () => {
    const { bob, channel, finish, tolerate } = await lastRound(async ({ kind }) => {
      if (kind === 'paperTable') channel.denyBot('AttachFiles');
      return BLANK_PNG;
    });
    tolerate(50013);
    await finish();
    await bob.press('My sheet');
    await bob.press('As a table');
    expect(bob.messages.at(-1)?.plain).toMatch(/cannot show a picture.*Mordor/s);
  });

  test('has pages', async () => {
    const { ada, board } = await gameEvening();
    const categories = Array.from({ length: 12 }, (_, index) => `Topic ${'ABCDEFGHIJKL'[index]}`);
    await startGame([ada], { categories: ['City', ...categories.slice(1)].join(', '), rounds: 4 });
    const words: string[] = [];
    for (let round = 1; round <= 4; round += 1) {
      if (round > 1) await ada.press('Next round');
      words.push(`${letterOn(board())}ville`);
      await playRound([ada], words.slice(-1));
    }
    const wordsShown = () => picturesOn(ada.messages.at(-1))[0]?.match(/\wville/g);
    await ada.press('My sheet', { on: board() });
    await ada.press('As a table');
    expect(wordsShown()).toEqual(words.slice(0, 3));
    await ada.press('Next');
    expect(wordsShown()).toEqual(words.slice(3));
  });
});
