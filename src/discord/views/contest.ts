import type { ButtonBuilder } from '@discordjs/builders';
import {
  BEST,
  hasOpenDraw,
  hasUnopposedLead,
  isPersonalContest,
  nextLevelAfter,
} from '../../game/contest.ts';
import type { RoundRecord } from '../../game/record.ts';
import type { GameView } from '../../game/view/game-view.ts';
import { wordsIn } from '../../locales/index.ts';
import { textButton } from './buttons.ts';
import { lines, small } from './screen.ts';

/** Tells a player who is alone with the computers what overruling costs, while the marks can still be changed. */
export function overrulingNote(game: GameView, overrules: boolean): string | undefined {
  const words = wordsIn(game.settings.language).contest;
  if (!game.isRecordAtStake) return undefined;
  return overrules ? words.overruling : small(words.atStake);
}

/** What a finished game against computers means for the player's record. */
export function contestNote(game: GameView, record: RoundRecord): string | undefined {
  const words = wordsIn(game.settings.language).contest;
  if (game.contest.some(({ overruled }) => overruled)) return small(words.overruled);
  const best = bestNote(game, record);
  return hasUnopposedLead(game, record.totals) ? lines(small(words.unopposed), best) : best;
}

function bestNote(game: GameView, { credit, totals }: RoundRecord): string | undefined {
  const { contest: words, seats } = wordsIn(game.settings.language);
  if (credit?.personal) {
    const { score, earlierBest } = credit.personal;
    const level = seats.levels[game.settings.level];
    return score > earlierBest ? words.newBest(level, score) : small(words.best(level, earlierBest, score));
  }
  const sides = totals.map(({ seat }) => seat);
  return isPersonalContest(game, sides) && !hasOpenDraw(game)
    ? small(words.fewLetters(BEST.letters, BEST.skips))
    : undefined;
}

export function nextLevelButton(game: GameView, { totals }: RoundRecord): ButtonBuilder | undefined {
  const { contest: words, seats } = wordsIn(game.settings.language);
  const level = nextLevelAfter(game, totals);
  return (
    level && textButton(words.nextLevel(seats.levels[level]), { do: 'again', game: game.id, level }, 'yes')
  );
}
