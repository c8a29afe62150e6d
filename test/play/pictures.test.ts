import { describe, expect, test } from 'vitest';
import type { CommandInput, MessageSnapshot } from '../../src/demo/stand-in/index.ts';
import { flatten } from '../../src/demo/stand-in/rules/components.ts';
import type { Painter } from '../../src/discord/pictures/painter.ts';
import type { Picture } from '../../src/discord/pictures/picture.ts';
import { games } from '../../src/store/schema.ts';
import { BLANK_PNG, gameEvening } from '../support/evening.ts';
import {
  confirmAll,
  deleteData,
  labelsOn,
  letterOn,
  playRound,
  pressInMore,
  standingsOn,
  startGame,
  write,
  writeAndPass,
} from '../support/moves.ts';
import { PLACES } from '../support/places.ts';

const STANDINGS = ['1. Ada 10 (+10)', '1. Bob 10 (+10)'];
const LEAD = 'The entries of round 1 as a table. The button “As text” shows them all.';
const ALT = `${LEAD} City: Mainz (Ada, Unique), Mordor (Bob, Unique).`;
const ALT_HIDDEN = ALT.replace('Mordor', '(hidden)');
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
async function lastRound(paint = blank, options: CommandInput = { letters: 'M' }) {
  const painted: Picture[] = [];
  const painter: Painter = (picture) => {
    painted.push(picture);
    return paint(picture);
  };
  const evening = await gameEvening({ bot: { painter } });
  const players = [evening.ada, evening.bob];
  await startGame(players, { categories: 'City', ...options });
  const letter = letterOn(evening.board());
  await writeAndPass(players, 'City', [`${letter}ainz`, `${letter}ordor`]);
  return { ...evening, letter, painted, finish: () => confirmAll(players) };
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

describe('the record’s table', () => {
  test('follows the text, and no answer waits for it', async () => {
    let release = () => {};
    const drawn = new Promise<Buffer>((resolve) => {
      release = () => resolve(BLANK_PNG);
    });
    const { bob, board, finish, tick, runAhead, painted } = await lastRound(() => drawn);
    runAhead();
    await finish();
    await expect.poll(() => painted).toHaveLength(1);
    expect([standingsOn(board()), picturesOn(board())]).toEqual([STANDINGS, []]);
    expect(board().plain).toContain('City\n✅ Mainz (Ada) 10\n✅ Mordor (Bob) 10');
    await bob.press('My sheet');
    expect((await bob.press('As a table')).text).toContain('Drawing');
    release();
    await tick();
    expect([standingsOn(board()), picturesOn(board())]).toEqual([STANDINGS, [ALT]]);
    expect(board().text).not.toContain('**Mainz**');
  });

  test('is shown privately by As text', async () => {
    const { cy, board, finish } = await lastRound();
    await finish();
    const { message } = await cy.press('As text');
    expect(message?.ephemeral).toBe(true);
    expect(message?.plain).toContain('City\n✅ Mainz (Ada) 10\n✅ Mordor (Bob) 10');
    expect(picturesOn(board())).toEqual([ALT]);
  });

  test('keeps no round waiting, and is given up once another round is scored', async () => {
    let release = () => {};
    const drawn = new Promise<Buffer>((resolve) => {
      release = () => resolve(BLANK_PNG);
    });
    const { ada, bob, channel, board, finish, tick, runAhead } = await lastRound(() => drawn, { rounds: 3 });
    runAhead();
    await finish();
    await expect.poll(() => labelsOn(board())).toContain('Next round');
    await ada.press('Next round');
    await expect.poll(() => labelsOn(board())).toContain('Write');
    await writeAndPass([ada, bob], 'City', [`${letterOn(board())}ville`, '']);
    await expect.poll(() => labelsOn(board())).toContain('Rate');
    await confirmAll([ada, bob]);
    await expect.poll(() => labelsOn(board())).toContain('Next round');
    release();
    await tick();
    expect(channel.messages.map((message) => picturesOn(message).length)).toEqual([0, 1]);
  });

  test('is drawn once for a round, stays through Join and Next round, and is redrawn when it is old', async () => {
    const evening = await lastRound(blank, { rounds: 3 });
    const { ada, bob, cy, channel, board, finish, restart, tick, painted, letter } = evening;
    await finish();
    await cy.press('Join');
    expect([board().plain, picturesOn(board()).length]).toEqual([expect.stringContaining('round: Cy'), 1]);
    await ada.press('Next round');
    expect([labelsOn(channel.messages[0]), painted.length]).toEqual([['As text'], 1]);
    // Otherwise every later refresh would read and draw it again.
    expect(await evening.database.db.select({ shown: games.shown }).from(games)).toMatchObject([
      { shown: { boards: [{ key: 'record:1', settled: true }, {}] } },
    ]);
    await playRound([ada, bob, cy], [`${letterOn(board())}ville`]);
    await restart();
    await deleteData(bob);
    await tick();
    const alts = channel.messages.flatMap(picturesOn);
    expect(alts).toEqual([
      expect.stringContaining(`${letter}ainz (Ada, Unique), (hidden) (Player 2, Unique)`),
      expect.stringContaining('round 2'),
    ]);
    expect(JSON.stringify(painted.slice(-2))).not.toMatch(/Bob|ordor/);
  });

  test('shows no word that Discord has not accepted as text, even where that was cut', async () => {
    const painted: Picture[] = [];
    const painter: Painter = async (picture) => {
      painted.push(picture);
      return BLANK_PNG;
    };
    const { discord, member, board } = await gameEvening({ bot: { painter } });
    const players = [...'ABCDEF'].map((letter) => member(letter.repeat(32)));
    const topics = [...'abcdefghijkl'];
    await startGame(players, {
      categories: topics.map((each) => `Topic ${each}${each}`).join(', '),
      letters: 'M',
    });
    for (const [seat, player] of players.entries()) {
      const [a, b, c, d, ...rest] = topics.map((each) => [
        `Topic ${each}${each}`,
        `M${`${each}${'qrstuv'[seat]}`.repeat(24)}`,
      ]);
      await write(player, {
        ...Object.fromEntries([a, b, c, d]),
        'The other categories': rest.map((pair) => pair.join(': ')).join('\n'),
      });
      await player.press('Pass');
    }
    await confirmAll(players);
    const text = JSON.stringify(
      discord.requests.findLast(({ method, path }) => method === 'POST' && path.endsWith('/messages'))?.body,
    );
    const words = JSON.stringify(painted).match(/M\w{48}/g) ?? [];
    expect(words.length).toBeGreaterThan(20);
    expect(words.filter((word) => !text.includes(word))).toEqual([]);
    expect(painted.at(-1)?.notes).toEqual([expect.stringContaining('more')]);
    expect(picturesOn(board())).toHaveLength(2);
    let { message } = await players[0].press('As text', { on: board() });
    let all = message?.plain ?? '';
    while (labelsOn(message).includes('Next')) {
      ({ message } = await players[0].press('Next', { on: message }));
      all += message?.plain;
    }
    expect(new Set(all.match(/M\w{48}/g)).size).toBe(72);
  });

  test('goes when a correction meets the filter', async () => {
    const { ada, server, board, finish, tolerate } = await lastRound();
    await finish();
    await ada.press('Correct');
    await ada.press('City');
    tolerate(200000);
    server.blockWords(['Mainz']);
    await ada.press('Invalid', { under: 'Mordor' });
    expect([standingsOn(board()), picturesOn(board())]).toEqual([['1. Ada 20 (+20)', '2. Bob 0 (+0)'], []]);
  });

  test('stays away if the answer to a filtered post is lost', async () => {
    const { discord, server, board, finish, wait, tolerate, painted } = await lastRound();
    tolerate(200000, 'could not deliver, will try again');
    server.blockWords(['Mordor']);
    const lost = discord.faults.add({
      kind: 'lost',
      when: ({ method, body }) =>
        method === 'POST' && /Play again.*filter blocked/.test(JSON.stringify(body)),
    });
    await finish();
    await wait(10);
    expect([lost.hits, picturesOn(board()), painted]).toEqual([1, [], []]);
  });

  test('is replaced after a correction and after a deletion', async () => {
    const { ada, bob, board, finish, tick, painted } = await lastRound();
    await finish();
    await ada.press('Correct');
    await ada.press('City');
    await ada.press('Invalid', { under: 'Mordor' });
    expect(picturesOn(board())).toEqual([`${LEAD} City: Mainz (Ada, Solo), Mordor (Bob, Invalid).`]);
    await bob.command('/slf privacy');
    await bob.press('Delete my data');
    await bob.press('Delete for good');
    await tick();
    expect(picturesOn(board())).toEqual([`${LEAD} City: Mainz (Ada, Solo), (hidden) (Player 2, Invalid).`]);
    expect(JSON.stringify(painted.at(-1))).not.toContain('Bob');
  });

  test('is not drawn again for a board that is unchanged, and comes back if the file is needed after a restart', async () => {
    const { board, finish, restart, skip, painted } = await lastRound();
    await finish();
    await restart();
    await skip(599);
    expect(painted).toHaveLength(1);
    // The edit that takes Correct away needs the file.
    await skip(1);
    expect([picturesOn(board()), labelsOn(board()).includes('Correct')]).toEqual([[ALT], false]);
  });

  test('is folded away in a group, and comes back without a name that was deleted meanwhile', async () => {
    const evening = await gameEvening({ bot: { painter: blank } });
    const { ada, bob, wait } = evening;
    const group = PLACES['a group'](evening);
    await startGame([ada, bob], { categories: 'City', letters: 'MB', rounds: 2 });
    const letter = letterOn(group.messages.at(-1));
    await writeAndPass([ada, bob], 'City', [`${letter}ainz`, `${letter}ordor`]);
    await confirmAll([ada, bob]);
    const record = () => group.messages.at(-1);
    const whole = picturesOn(record());
    expect(whole).toEqual([expect.stringContaining('ordor (Bob, Unique)')]);
    await wait(15 * 60);
    expect([picturesOn(record()), labelsOn(record()).includes('As text')]).toEqual([[], false]);
    await ada.press('Show');
    expect(picturesOn(record())).toEqual(whole);
    await wait(15 * 60);
    await deleteData(ada);
    await bob.press('Show');
    expect(group.messages.flatMap(picturesOn)).toEqual([
      expect.stringContaining('(hidden) (Player 1, Unique)'),
    ]);
  });

  test('leaves no file behind if it cannot be redrawn', async () => {
    let canDraw = true;
    const evening = await lastRound(async () => (canDraw ? BLANK_PNG : undefined));
    await evening.finish();
    canDraw = false;
    await hide(evening, 'Mordor');
    expect(picturesOn(evening.board())).toEqual([]);
    expect(evening.board().plain).toContain('(hidden) (Bob) 10');
  });

  test('stays on the last record of a game that is ended early', async () => {
    const { ada, channel, finish } = await lastRound(blank, { rounds: 3 });
    await finish();
    await pressInMore(ada, 'End game');
    await ada.press('End it');
    expect(channel.messages.map((message) => picturesOn(message).length)).toEqual([1, 0]);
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
    await bob.command('/slf status');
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
    expect(picturesOn(board())).toEqual(word === 'Mordor' ? [ALT_HIDDEN] : []);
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
    expect(JSON.stringify(painted.slice(1))).not.toContain('Mordor');
  });

  test('gives way to the text if it cannot be drawn, as the record does', async () => {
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
