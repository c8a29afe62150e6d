import type { GameView } from '../../game/view/game-view.ts';
import type { RoundView } from '../../game/view/stage-view.ts';
import { wordsIn } from '../../locales/index.ts';
import { button } from './buttons.ts';
import { nameOf, namesOf } from './naming.ts';
import { lines, type Part, type Screen, screen } from './screen.ts';

/** Each late sheet takes four of a message's 40 components, so the others are shown once these are decided. */
const SHOWN_AT_ONCE = 8;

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
  return screen('judge', [
    lines(words.lateTitle, game.isRecordAtStake && wordsIn(language).contest.lateAtStake),
    ...round.late.slice(0, SHOWN_AT_ONCE).flatMap(({ seat, lateByMs }) => {
      const sheet = { do: 'admit', game: game.id, round: round.number, seat, ms: lateByMs } as const;
      return [
        words.lateBy(nameOf(game, seat), Math.ceil(lateByMs / 1000)),
        [
          button(language, 'admit', { ...sheet, answer: 'yes' }, 'yes'),
          button(language, 'decline', { ...sheet, answer: 'no' }),
        ],
      ];
    }),
    round.late.length > SHOWN_AT_ONCE && wordsIn(language).common.more(round.late.length - SHOWN_AT_ONCE),
  ]);
}
