import { type ButtonBuilder, bold } from '@discordjs/builders';
import type { Page } from '../../../game/page.ts';
import { wordsIn } from '../../../locales/index.ts';
import type { Intent } from '../../intents/intents.ts';
import { button } from '../buttons.ts';
import { pageNote } from '../paging.ts';
import { small } from '../screen.ts';
import type { Panel } from './panel.ts';

export function hasNext({ index, count }: Page<unknown>): boolean {
  return index < count - 1;
}

/** Which page this is. It is in full size while another one follows, so that nobody overlooks that. */
export function pageLine({ game }: Panel, page: Page<unknown>): string | undefined {
  const { language } = game.settings;
  const { common, rating } = wordsIn(language);
  if (!hasNext(page)) return pageNote(language, page);
  return `${bold(common.page(page.index + 1, page.count))} · ${rating.readOn}`;
}

/** For a screen that does not show all that Confirm applies to. A correction has nothing to confirm. */
export function coverNote({ game, at }: Panel): string | undefined {
  return at.fix ? undefined : small(wordsIn(game.settings.language).rating.confirmCovers);
}

/** Unlike elsewhere, Next stands out. */
export function turnButtons(
  { game }: Panel,
  page: Page<unknown>,
  intentFor: (page: number) => Intent,
): (ButtonBuilder | false)[] {
  const { language } = game.settings;
  return [
    page.index > 0 && button(language, 'previous', intentFor(page.index - 1)),
    hasNext(page) && button(language, 'next', intentFor(page.index + 1), 'main'),
  ];
}
