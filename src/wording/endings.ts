import { isOwnTime } from '../game/pace.ts';
import { isWinner, type RoundRecord, standingsOf } from '../game/record.ts';
import type { Ending } from '../game/state.ts';
import type { GameView } from '../game/view/game-view.ts';
import { wordsIn } from '../locales/index.ts';
import { nameOf, namesOf } from './names.ts';

export function endingText(game: GameView, { cause, by, isVoid }: Ending): string {
  if (isOwnTime(game)) return game.round?.hasLapsed ? wordsIn(game.settings.language).ownTime.lapsed : '';
  const { board, contest } = wordsIn(game.settings.language);
  const text = board.ending[cause](by === null ? '' : nameOf(game, by));
  return isVoid ? `${text} ${contest.voidStop}` : text;
}

export function winnerText(game: GameView, record: RoundRecord): string {
  const words = wordsIn(game.settings.language).board;
  const winners = standingsOf(game, record.totals).filter(isWinner);
  if (winners.length === 0) return words.noWinner;
  const names = namesOf(
    game,
    winners.map(({ seat }) => seat),
  );
  if (winners.length > 1) return words.winners(names);
  const isNamedTeam = game.addedSides.some(({ seat, given }) => given && seat === winners[0]?.seat);
  return isNamedTeam ? wordsIn(game.settings.language).ending.namedWinner(names) : words.winner(names);
}
