import type { GameView } from '../../game/view/game-view.ts';
import { wordsIn } from '../../locales/index.ts';
import type { Words } from '../../locales/words.ts';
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

/** The texts are written in Discord's Markdown, with players' text escaped. This undoes both. */
export function plain(markdown: string): string {
  return markdown.replace(MARKUP, '$1');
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
