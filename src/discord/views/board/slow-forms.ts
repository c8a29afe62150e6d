import type { RoundRecord } from '../../../game/record.ts';
import type { GameView } from '../../../game/view/game-view.ts';
import { wordsIn } from '../../../locales/index.ts';
import { nameOf } from '../naming.ts';
import { abridged } from '../paging.ts';
import { small } from '../screen.ts';

const NAMES_BUDGET = 200;

/** Says who took longer than the usual grace, so that waiting on purpose shows. It is empty if nobody did. */
export function slowFormsLine(game: GameView, { slowForms = [] }: RoundRecord): string {
  if (slowForms.length === 0) return '';
  const { language } = game.settings;
  const words = wordsIn(language).board;
  const slowestFirst = slowForms
    .toSorted((a, b) => b.seconds - a.seconds)
    .map(({ seat, seconds }) => words.slowForm(nameOf(game, seat), seconds));
  return small(words.slowForms(abridged(language, slowestFirst, ', ', NAMES_BUDGET)));
}
