import type { Seat } from '../../game/state.ts';
import type { GameView } from '../../game/view/game-view.ts';
import { wordsIn } from '../../locales/index.ts';
import type { Words } from '../../locales/words.ts';
import { NO_BREAK } from '../../wording/lines.ts';
import { BROWSER_SIGN, nameOf } from '../../wording/names.ts';
import type { Block, Button, Head, PhoneAction, Request, TextBlock, View } from '../page/protocol.ts';

export type Nothing = false | null | undefined | '';

/** What one turn of the game puts on the page. */
export interface Leaf extends Pick<View, 'wanted'> {
  head?: Partial<Head>;
  blocks: (Block | Nothing)[];
}

export function present<Item>(items: readonly (Item | Nothing)[]): Item[] {
  return items.filter((item): item is Item => Boolean(item));
}

export function wordsOf({ settings }: GameView): Words {
  return wordsIn(settings.language);
}

/** A heading's or small print's mark, emphasis, or a sign that was escaped because a player wrote it. */
const MARKUP = /\\(.)|^-?#+ |\*\*|~~|`|(?<=@)\u200b/gm;

/** The texts are written in Discord's Markdown, with players' text escaped. This undoes both. See also `shortNameOf`. */
export function plain(markdown: string): string {
  return markdown.replace(MARKUP, '$1').replaceAll(BROWSER_SIGN + NO_BREAK, '');
}

/** Where nearly everybody has a phone, its sign is clutter. Only the lobby and the standings keep it. */
export function shortNameOf(game: GameView, seat: Seat): string {
  return plain(nameOf(game, seat));
}

export function text(style: TextBlock['style'], markdown: string | Nothing): TextBlock | undefined {
  return markdown ? { kind: 'text', style, text: plain(markdown) } : undefined;
}

export function buttons(...all: (Button | Nothing)[]): Block | undefined {
  const shown = present(all);
  return shown.length > 0 ? { kind: 'buttons', buttons: shown } : undefined;
}

export function act(action: PhoneAction): Request {
  return { do: 'act', action };
}

export function categoryNames(categories: readonly string[]): Block {
  return { kind: 'names', of: 'categories', names: categories.map((name) => ({ text: name })) };
}
