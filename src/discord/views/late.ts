import { isOwnTime } from '../../game/pace.ts';
import type { GameView } from '../../game/view/game-view.ts';
import type { RoundView } from '../../game/view/stage-view.ts';
import { wordsIn } from '../../locales/index.ts';
import { button } from './buttons.ts';
import { duration, nameOf, namesOf } from './naming.ts';
import { fitting } from './paging.ts';
import { DIVIDER, lines, type Part, type Screen, screen } from './screen.ts';

/** Each late sheet takes four of a message's 40 components, so the others get buttons once these are decided. */
const WITH_BUTTONS = 7;
const NAMES_BUDGET = 3000;

/** Says whose sheets wait to be admitted, never what is on them. */
export function lateNote(game: GameView, round: RoundView): Part[] {
  if (round.late.length === 0) return [];
  const { language } = game.settings;
  return [
    wordsIn(language).holdUp.lateSheets(
      namesOf(
        game,
        round.late.map(({ seat }) => seat),
      ),
    ),
    [button(language, 'lateSheets', { do: 'late', game: game.id, round: round.number })],
  ];
}

export function lateSheetsScreen(game: GameView, round: RoundView): Screen {
  const { language } = game.settings;
  const words = wordsIn(language).holdUp;
  const late = round.late.filter(({ seat }) => game.admittable.includes(seat));
  const texts = late.map(({ seat, lateByMs }) => {
    const [name, seconds] = [nameOf(game, seat), Math.ceil(lateByMs / 1000)];
    return isOwnTime(game)
      ? wordsIn(language).ownTime.lateBy(name, duration(language, seconds))
      : words.lateBy(name, seconds);
  });
  const shown = late.slice(0, fitting(texts, '\n', NAMES_BUDGET).length);
  const at = { game: game.id, round: round.number };
  const upTo = Math.max(...shown.map(({ number }) => number));
  return screen('judge', [
    lines(words.lateTitle, game.isRecordAtStake && wordsIn(language).contest.lateAtStake),
    ...shown.slice(0, WITH_BUTTONS).flatMap(({ seat, lateByMs }, index) => {
      const sheet = { do: 'admit', ...at, seat, ms: lateByMs } as const;
      return [
        texts[index],
        [
          button(language, 'admit', { ...sheet, answer: 'yes' }, shown.length > 1 ? 'plain' : 'yes'),
          button(language, 'decline', { ...sheet, answer: 'no' }),
        ],
      ];
    }),
    lines(
      ...texts.slice(WITH_BUTTONS, shown.length),
      shown.length < texts.length && wordsIn(language).common.more(texts.length - shown.length),
    ),
    shown.length > 1 && DIVIDER,
    shown.length > 1 && [
      button(language, 'admitAll', { do: 'admitAll', ...at, upTo }, 'yes'),
      shown.length > WITH_BUTTONS &&
        button(language, 'declineAll', { do: 'admitAll', ...at, upTo, answer: 'no' }),
    ],
  ]);
}
