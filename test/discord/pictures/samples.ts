import { paperTableOf, tablePage } from '../../../src/discord/pictures/content.ts';
import { roundTablesOf } from '../../../src/discord/pictures/round-content.ts';
import { selectionOf } from '../../../src/discord/views/board/selection.ts';
import { pointsFor, STANDARD_POINTS } from '../../../src/game/house-rules.ts';
import type { ScoredEntry } from '../../../src/game/record.ts';
import type { Game } from '../../../src/game/state.ts';

const MARKS = ['unique', 'duplicate', 'solo', 'unique', 'invalid', 'unique', 'duplicate'] as const;

/** As much of a game as a picture looks at. */
function gameOf(names: string[], categories: string[], language = 'en') {
  const members = names.map((name, seat) => ({
    seat,
    side: seat,
    name,
    status: seat === 3 ? 'left' : 'playing',
  }));
  return {
    members,
    addedSides: [],
    categoriesByRound: [],
    settings: { language, categories, rounds: 5, points: STANDARD_POINTS },
  } as unknown as Game;
}

/** `sheets` has each player's entries, the leader's first. The marks follow from them, and "!" strikes an entry. */
export function scoredRound(
  names: string[],
  categories: string[],
  sheets: string[][],
  language = 'en',
  extras = (_entry: ScoredEntry) => ({}),
) {
  const game = gameOf(names, categories, language);
  const isValid = (text: string) => text !== '' && !text.startsWith('!');
  const entries = sheets.flatMap((sheet, seat) =>
    sheet.map((text, category) => {
      const valid = sheets.map((each) => each[category]).filter(isValid);
      const shared = valid.filter((other) => other === text).length > 1 ? 'duplicate' : 'unique';
      const mark = isValid(text) ? (valid.length === 1 ? 'solo' : shared) : text ? 'invalid' : null;
      const points = pointsFor(mark, STANDARD_POINTS);
      const entry = { seat, category, text: text.replace('!', ''), mark, points, penalty: 0 } as ScoredEntry;
      return { ...entry, ...extras(entry) };
    }),
  );
  const totals = names.map((_, seat) => ({ seat, points: 3000 - seat }));
  const record = { number: 2, letter: sheets[0][0][0], entries, totals };
  return { game, record };
}

export function roundTables(...round: Parameters<typeof scoredRound>) {
  const { game, record } = scoredRound(...round);
  return roundTablesOf(game, record, selectionOf(game, record));
}

export function paperTable(categories: string[], rounds: string[][], { page = 0, language = 'en' } = {}) {
  const game = gameOf(['Ada'], categories, language);
  const entries = rounds.flatMap((texts, round) =>
    texts.map((text, category) => {
      const mark = text ? MARKS[(round * 3 + category) % MARKS.length] : null;
      const letter = [...texts[0]][0].toUpperCase();
      return {
        round: round + 1,
        letter,
        category,
        text,
        mark,
        points: pointsFor(mark, STANDARD_POINTS),
        isDoubled: false,
        isFavourite: false,
        wasDisputed: false,
        penalty: 0,
      } as ScoredEntry;
    }),
  );
  return paperTableOf(game, 0, entries, tablePage(game, entries, page));
}
