import { expect, test } from 'vitest';
import { recordBoard } from '../../../src/discord/views/board/record.ts';
import { TEXT_LIMIT } from '../../../src/discord/views/screen.ts';
import { recordTextScreen } from '../../../src/discord/views/sheets.ts';
import { scoredRound } from './samples.ts';

/** Most write Madrid, every fifth a river of their own, and only the last has a plant. */
function roundOf(sides: number) {
  const names = Array.from({ length: sides }, (_, seat) => `Player number ${seat}`);
  const sheets = names.map((_, seat) => [
    seat < 2 ? 'Mainz' : 'Madrid',
    seat % 5 === 0 ? `M${seat}` : '',
    seat === sides - 1 ? 'Maple' : '',
  ]);
  const { game, record } = scoredRound(names, ['City', 'River', 'Plant'], sheets);
  return { game: { ...game, id: 'ABCDEF', stage: { phase: 'scored' } }, record };
}

function textsOf({ container }: ReturnType<typeof recordBoard>) {
  return container.components.flatMap((part) => ('content' in part ? part.content : []));
}

test.each([11, 25, 1000])('the record of %i sides has the same lines and one picture', (sides) => {
  const { game, record } = roundOf(sides);
  const texts = textsOf(recordBoard(game, record, {}));
  expect(
    texts[1]
      .replace(/[*_]/g, '')
      .replace(/\u00a0/g, ' ')
      .split('\n'),
  ).toEqual([
    'City',
    expect.stringContaining('Mainz (Player number 0, Player number 1) 5'),
    expect.stringContaining(`Madrid (Player number 2, Player number 3 … and ${sides - 4} more) 5`),
    'River',
    expect.stringContaining('M0 (Player number 0) 10'),
    'Plant',
    expect.stringContaining(`Maple (Player number ${sides - 1}) 20`),
    `-# The 4 leaders of ${sides}`,
  ]);
  // A room shows only its ten leaders.
  expect(texts.at(-1)?.match(/\(\+\d+\)/g)).toHaveLength(sides > 25 ? 10 : sides);
  expect(recordBoard(game, record, { isIllustrated: true }).undrawn).toHaveLength(1);
});

test.each([
  [12, 12],
  [13, 4],
  [25, 4],
])('the standings of %i sides take %i paragraphs below the table', (sides, paragraphs) => {
  const { game, record } = roundOf(sides);
  const standings = textsOf(recordBoard(game, record, { isIllustrated: true })).at(-1);
  expect(standings?.split('\n')).toHaveLength(paragraphs);
});

test('As text names all of 1,000 writers of one answer, on pages that fit', () => {
  const { game, record } = roundOf(1000);
  const pages = Array.from({ length: 10 }, (_, page) =>
    textsOf(recordTextScreen(game, record, page)).join(''),
  );
  expect(Math.max(...pages.map(({ length }) => length))).toBeLessThanOrEqual(TEXT_LIMIT);
  expect(new Set(pages.join().match(/Player number \d+/g)).size).toBe(1000);
});
