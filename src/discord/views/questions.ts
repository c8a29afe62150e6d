import { isOwnTime, scoresAtEnd } from '../../game/pace.ts';
import { initiatorsSide } from '../../game/roster.ts';
import type { Seat } from '../../game/state.ts';
import type { GameView } from '../../game/view/game-view.ts';
import { wordsIn } from '../../locales/index.ts';
import type { Label } from '../../locales/words.ts';
import type { Intent, IntentOf } from '../intents/intents.ts';
import { button } from './buttons.ts';
import { nameOf, namesOf } from './naming.ts';
import type { Screen } from './screen.ts';
import { lines, screen } from './screen.ts';

/** Asks before a tap that cannot be undone and affects others. */
function questionScreen(game: GameView, text: string, label: Label, intent: Intent): Screen {
  const { language } = game.settings;
  return screen('urgent', [
    text,
    [button(language, label, intent, 'danger'), button(language, 'back', { do: 'status', game: game.id })],
  ]);
}

export function startQuestionScreen(game: GameView): Screen {
  const intent = { do: 'start', game: game.id, round: 1, sure: '1' } as const;
  return questionScreen(game, wordsIn(game.settings.language).notice.oneTeam, 'reallyStart', intent);
}

export function closeQuestionScreen(game: GameView, round: number): Screen {
  const intent = { do: 'close', game: game.id, round, drawn: game.lettersDrawn } as const;
  const { sheet, houseRule, seats } = wordsIn(game.settings.language);
  if (game.stage.phase === 'typing')
    return questionScreen(game, seats.withoutGuests(namesOf(game, game.stage.untyped)), 'reallyClose', {
      ...intent,
      withoutGuests: '1',
    });
  const texts = { close: sheet.closeQuestion, stop: houseRule.closeAsStop, hurry: houseRule.closeAsHurry };
  return questionScreen(
    game,
    texts[game.stage.phase === 'writing' ? game.stage.closeMeans : 'close'],
    'reallyClose',
    intent,
  );
}

export function skipQuestionScreen(game: GameView, intent: IntentOf<'skip'>): Screen {
  return questionScreen(game, wordsIn(game.settings.language).sheet.skipQuestion, 'reallySkip', {
    ...intent,
    sure: '1',
  });
}

export function finishQuestionScreen(game: GameView, intent: IntentOf<'finishRating'>): Screen {
  const others = game.waitingFor.filter((seat) => seat !== initiatorsSide(game));
  const text = wordsIn(game.settings.language).sheet.finishQuestion(namesOf(game, others));
  return questionScreen(game, text, 'reallyFinish', { ...intent, sure: '1' });
}

export function endIntent({ id, scoredRounds, round }: GameView): IntentOf<'end'> {
  return { do: 'end', game: id, round: scoredRounds, during: round ? '1' : undefined };
}

export function endQuestionScreen(game: GameView, intent: IntentOf<'end' | 'endIdle'>): Screen {
  const { sheet, ownTime } = wordsIn(game.settings.language);
  const fate = isOwnTime(game) && game.round && (scoresAtEnd(game) ? ownTime.endScores : ownTime.endDrops);
  return questionScreen(game, lines(sheet.endQuestion, fate), 'reallyEnd', {
    ...intent,
    sure: '1',
  });
}

export function removeQuestionScreen(game: GameView, seat: Seat): Screen {
  const text = wordsIn(game.settings.language).seats.removeQuestion(nameOf(game, seat));
  return questionScreen(game, text, 'reallyRemove', { do: 'remove', game: game.id, seat });
}
