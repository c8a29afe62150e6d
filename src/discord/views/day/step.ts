import type { Language } from '../../../game/language.ts';
import { secondsToWrite } from '../../../game/pace.ts';
import { isBegun } from '../../../game/sheet.ts';
import type { DayView } from '../../../game/view/day-view.ts';
import type { GameView } from '../../../game/view/game-view.ts';
import { wordsIn } from '../../../locales/index.ts';
import { button } from '../buttons.ts';
import { clockTime, countdown, duration } from '../naming.ts';
import { lines, type Part } from '../screen.ts';

/** What the viewer can do on a day of the daily round. It never names the letter. */
export function dayStep(game: GameView, day: DayView, language: Language): Part[] {
  const { day: words, ownTime } = wordsIn(language);
  const { id, sheet } = game;
  if (game.stage.phase !== 'writing')
    return [
      [
        button(language, 'myResult', { do: 'dayResult', game: id }),
        button(language, 'today', { do: 'daily' }),
      ],
    ];
  const write = { do: 'dayWrite', game: id } as const;
  const clock = sheet?.clock;
  const handedIn = sheet && isBegun(sheet) && words.handedIn(countdown(day.closesAt));
  if (clock?.state === 'over') return [handedIn || words.timeOver(countdown(day.closesAt))];
  if (clock?.state !== 'running')
    return [
      ownTime.write(duration(language, secondsToWrite(game.settings))),
      [button(language, 'write', write, 'main')],
    ];
  const until = clockTime(clock.endsAt);
  return handedIn
    ? [
        lines(handedIn, words.editUntil(until)),
        [button(language, 'edit', write, sheet.passed ? 'plain' : 'main')],
      ]
    : [ownTime.running(until), [button(language, 'write', write, 'main')]];
}

/** Goes under the sheet of somebody who may rate the day before. */
export function ratingOffer(language: Language, previousId: string): Part[] {
  return [wordsIn(language).day.offer, [button(language, 'rate', { do: 'dayRate', game: previousId })]];
}

/** Such as "Daily round · 28 March 2027", without any Markdown. */
export function dayTitle(language: Language, { date }: Pick<DayView, 'date'>): string {
  const format = new Intl.DateTimeFormat(language, { dateStyle: 'long', timeZone: 'UTC' });
  return `${wordsIn(language).day.name} · ${format.format(new Date(date))}`;
}
