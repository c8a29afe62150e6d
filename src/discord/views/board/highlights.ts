import { type Highlight, highlightsOf } from '../../../game/highlights.ts';
import type { GameView } from '../../../game/view/game-view.ts';
import { rulesOf, wordsIn } from '../../../locales/index.ts';
import { escapeText } from '../escape.ts';
import { categoryName, nameOf, namesOf } from '../naming.ts';
import type { BoardFacts } from './facts.ts';

export function highlightLines(game: GameView, { record, without }: BoardFacts): string[] {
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
