import { isWinner, type RoundRecord, standingsOf } from '../../../game/record.ts';
import { type GameView, may } from '../../../game/view/game-view.ts';
import type { StageViewOf } from '../../../game/view/stage-view.ts';
import { wordsIn } from '../../../locales/index.ts';
import { button } from '../buttons.ts';
import { contestNote, nextLevelButton } from '../contest.ts';
import { namesOf } from '../naming.ts';
import { correctButton } from '../rating/panel.ts';
import { lines, type Screen, screen, small } from '../screen.ts';
import { standingsText } from '../standings.ts';
import type { BoardFacts } from './facts.ts';

import { recordBoard } from './record.ts';

export function finishedBoard(game: GameView, { cause }: StageViewOf<'finished'>, facts: BoardFacts): Screen {
  const { language } = game.settings;
  const words = wordsIn(language).board;
  const { record } = facts;
  const nextLevel = record && nextLevelButton(game, record);
  const again = button(language, 'playAgain', { do: 'again', game: game.id }, nextLevel ? 'plain' : 'yes');
  if (!record) return screen('neutral', [lines(`## ${words.gameOver}`, words.nothingScored), [again]]);

  const title = lines(
    `## ${winnerText(game, record)}`,
    small(words.finish[cause](game.scoredRounds)),
    contestNote(game, record) ?? creditNote(game, record),
  );
  const row = [again, button(language, 'mySheet', { do: 'mySheet', game: game.id })];
  if (may(game, 'correct')) row.push(correctButton(game));
  // A game that ends early already has its last record in the channel.
  if (cause !== 'played') return screen('score', [title, standingsText(game, record), [nextLevel], row]);
  return recordBoard(game, record, facts, { title, rows: [[nextLevel], row] });
}

function winnerText(game: GameView, record: RoundRecord): string {
  const words = wordsIn(game.settings.language).board;
  const winners = standingsOf(game, record.totals).filter(isWinner);
  if (winners.length === 0) return words.noWinner;
  const names = namesOf(
    game,
    winners.map(({ seat }) => seat),
  );
  return winners.length === 1 ? words.winner(names) : words.winners(names);
}

/** A note for a game, or a win, that does not count in the statistics. */
function creditNote(game: GameView, { credit, totals }: RoundRecord): string | undefined {
  const words = wordsIn(game.settings.language).board;
  if (!credit || (credit.withOthers && credit.hasWin)) return undefined;
  if (!credit.withOthers) return small(words.notCounted);
  return standingsOf(game, totals).some(isWinner) ? small(words.winNotCounted) : undefined;
}
