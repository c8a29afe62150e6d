import { paperTableOf, scoreboardOf, tablePage } from '../../../src/discord/pictures/content.ts';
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
    settings: { language, categories, points: STANDARD_POINTS },
  } as unknown as Game;
}

export function scoreboard(names: string[], points = (seat: number) => Math.max(0, 245 - seat * 10)) {
  const totals = names.map((_, seat) => ({ seat, points: points(seat) }));
  return scoreboardOf(gameOf(names, []), { number: 5, letter: 'M', entries: [], totals });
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
