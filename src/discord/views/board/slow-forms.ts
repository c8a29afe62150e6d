import type { RoundRecord } from '../../../game/record.ts';
import type { Extension } from '../../../game/state.ts';
import type { GameView } from '../../../game/view/game-view.ts';
import { wordsIn } from '../../../locales/index.ts';
import { countdown, nameOf } from '../naming.ts';
import { abridged } from '../paging.ts';
import { small, unbroken } from '../screen.ts';

/** About four lines on a phone. */
const NAMES_BUDGET = 150;

/** Says for whose forms the round waits longer, and until when. It is empty if there are none. */
export function openFormsLine(game: GameView, { members, deadline }: Extension): string {
  if (members.length === 0) return '';
  const { language } = game.settings;
  const names = members.map((seat) => nameOf(game, seat));
  return wordsIn(language).board.openForms(
    abridged(language, names, ', ', NAMES_BUDGET),
    countdown(deadline),
  );
}

/** Says who took longer than the usual grace, so that waiting on purpose shows. It is empty if nobody did. */
export function slowFormsLine(game: GameView, { slowForms = [] }: RoundRecord): string {
  if (slowForms.length === 0) return '';
  const { language } = game.settings;
  const words = wordsIn(language).board;
  const slowestFirst = slowForms
    .toSorted((a, b) => b.seconds - a.seconds)
    .map(({ seat, seconds }) => unbroken(words.slowForm(nameOf(game, seat), seconds)));
  return small(words.slowForms(abridged(language, slowestFirst, ', ', NAMES_BUDGET)));
}
