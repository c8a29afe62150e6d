import { type Highlight, highlightsOf } from '../game/highlights.ts';
import type { RoundRecord } from '../game/record.ts';
import type { GameView } from '../game/view/game-view.ts';
import { rulesOf, wordsIn } from '../locales/index.ts';
import { escapeText } from './escape.ts';
import { categoryName, nameOf, namesOf } from './names.ts';

/** With `without`, no entry is named. */
export function highlightLines(
  game: GameView,
  { record, without }: { record?: RoundRecord; without?: string },
): string[] {
  if (!record?.course) return [];
  const course = without ? { ...record.course, words: [] } : record.course;
  return highlightsOf(game, course, rulesOf(game.settings.language)).map((each) => lineOf(game, each));
}

function lineOf(game: GameView, highlight: Highlight): string {
  const words = wordsIn(game.settings.language).ending;
  const { holders } = highlight;
  const [{ seat, round }] = holders;
  switch (highlight.kind) {
    case 'comeback':
      return words.comeback(nameOf(game, seat), highlight.figure, round);
    case 'favourite':
    case 'bluff': {
      const entry = `**${escapeText(highlight.text)}** (${categoryName(game, highlight.category, round)})`;
      return words[highlight.kind](entry, nameOf(game, seat), round);
    }
    case 'solos':
      return words.solos(
        highlight.figure,
        namesOf(
          game,
          holders.map((each) => each.seat),
        ),
      );
    default:
      return words[highlight.kind](
        highlight.figure,
        holders.map((each) => words.inRound(nameOf(game, each.seat), each.round)).join(', '),
      );
  }
}
