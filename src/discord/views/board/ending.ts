import { isWinner, type RoundRecord, standingsOf } from '../../../game/record.ts';
import { memberAt } from '../../../game/roster.ts';
import { type GameView, may } from '../../../game/view/game-view.ts';
import type { StageViewOf } from '../../../game/view/stage-view.ts';
import { wordsIn } from '../../../locales/index.ts';
import { winnerText } from '../../../wording/endings.ts';
import { highlightLines } from '../../../wording/highlights.ts';
import { tallyLine } from '../../../wording/tally.ts';
import { button } from '../buttons.ts';
import { contestNote, nextLevelButton } from '../contest.ts';
import { nameOf } from '../naming.ts';
import { abridged, fitting } from '../paging.ts';
import { correctButton } from '../rating/panel.ts';
import { lines, type Screen, screen, small, TEXT_LIMIT } from '../screen.ts';
import { boardStandings, placeButton } from '../standings.ts';
import type { BoardFacts } from './facts.ts';
import { recordBoard } from './record.ts';

/** For the members of all winning teams together. */
const MEMBERS_BUDGET = 400;
/** What the highlights leave to the last round's heading and notes, which stand above them. */
const ROOM_FOR_RECORD = 900;

export function finishedBoard(game: GameView, { cause }: StageViewOf<'finished'>, facts: BoardFacts): Screen {
  const { language } = game.settings;
  const words = wordsIn(language).board;
  const { record } = facts;
  const nextLevel = record && nextLevelButton(game, record);
  const again = button(language, 'playAgain', { do: 'again', game: game.id }, nextLevel ? 'plain' : 'yes');
  const { ownTime, autoplay } = wordsIn(language);
  const why = cause === 'untouched' ? ownTime.untouched : cause === 'unwritten' && autoplay.unwritten;
  if (!record) return screen('neutral', [lines(`## ${words.gameOver}`, why, words.nothingScored), [again]]);

  const title = lines(
    `## ${winnerText(game, record)}`,
    winningMembers(game, record),
    why,
    small(words.finish[cause === 'untouched' || cause === 'unwritten' ? 'ended' : cause](game.scoredRounds)),
    contestNote(game, record) ?? creditNote(game, record),
  );
  const standings = boardStandings(game, record);
  const room = TEXT_LIMIT - (facts.reserved ?? 0) - ROOM_FOR_RECORD - title.length - standings.length;
  const tally = fitting([tallyLine(game, record.totals) ?? ''], '\n', room).join('');
  const footer = lines(...fitting(highlightLines(game, facts), '\n', room - tally.length), tally);
  const row = [again, button(language, 'mySheet', { do: 'mySheet', game: game.id })];
  if (may(game, 'correct')) row.push(correctButton(game));
  // A game that ends early already has its last record in the channel.
  if (cause !== 'played')
    return screen('score', [title, standings, [placeButton(game, record)], footer, [nextLevel], row]);
  return recordBoard(game, record, facts, { title, footer, rows: [[nextLevel], row] });
}

/** A line for each winning team, which begins with the team's name if the win is shared. */
function winningMembers(game: GameView, record: RoundRecord): string {
  const { language } = game.settings;
  const winners = standingsOf(game, record.totals).filter(isWinner);
  const rows = winners.flatMap(({ seat: side }) => {
    const members = game.teamRegulars.filter((seat) => memberAt(game, seat).side === side);
    if (members.length === 0) return [];
    const label = winners.length > 1 ? `**${nameOf(game, side)}${wordsIn(language).common.colon}** ` : '';
    const names = members.map((seat) => nameOf(game, seat));
    return (
      label + abridged(language, names, ', ', MEMBERS_BUDGET / Math.min(winners.length, 3) - label.length)
    );
  });
  return abridged(language, rows, '\n', MEMBERS_BUDGET + winners.length);
}

/** A note for a game, or a win, that does not count in the statistics. */
function creditNote(game: GameView, { credit, totals }: RoundRecord): string | undefined {
  const { board: words, phones } = wordsIn(game.settings.language);
  if (!credit || (credit.withOthers && credit.hasWin)) return undefined;
  if (!credit.withOthers)
    return small((game.members.some(({ inBrowser }) => inBrowser) ? phones : words).notCounted);
  return standingsOf(game, totals).some(isWinner) ? small(words.winNotCounted) : undefined;
}
