import { button, decoration, el } from '../../../../page-kit/dom.ts';
import type { Block, Button, Media, Menu } from '../protocol.ts';
import type { SeatContext } from './context.ts';
import { drawMarkdown, link, spoiler } from './markdown.ts';

export interface MessageContext {
  seat: SeatContext;
  messageId: string;
  use(customId: string, values: string[]): void;
}

export function drawBlock(block: Block, context: MessageContext): HTMLElement {
  const { seat } = context;
  const group = (name: string, blocks: Block[]): HTMLElement =>
    el('div', { class: name }, ...blocks.map((each) => drawBlock(each, context)));
  switch (block.kind) {
    case 'text':
      return drawMarkdown(block.markdown, seat);
    case 'row':
      return group('row', block.blocks);
    case 'section':
      return el(
        'div',
        { class: 'section' },
        group('stack', block.blocks),
        drawBlock(block.accessory, context),
      );
    case 'container': {
      const container = group('container stack', block.blocks);
      if (block.accent !== undefined) {
        container.style.setProperty('--stripe', `#${block.accent.toString(16).padStart(6, '0')}`);
      }
      return block.spoiler ? spoiler(container, seat.words.spoiler) : container;
    }
    case 'separator':
      return el('hr', { 'data-line': block.line, 'data-large': block.large });
    case 'gallery':
      return el('div', { class: 'gallery' }, ...block.items.map((item) => picture(item, seat)));
    case 'thumbnail':
      return el('div', { class: 'thumbnail' }, picture(block.item, seat));
    case 'file':
      return file(block.item, seat);
    case 'button':
      return drawButton(block, context);
    case 'menu': {
      const menu = drawMenu(block, seat, (values) => context.use(block.customId, values));
      menu.dataset.key = `${context.messageId} ${block.customId}`;
      return menu;
    }
  }
}

/** The closed menu shows what is chosen. Its options open in a dialog, as on a phone. */
export function drawMenu(menu: Menu, seat: SeatContext, onPick: (values: string[]) => void): HTMLElement {
  const placeholder = menu.placeholder ?? seat.words.choose;
  const chosen = menu.options.flatMap(({ value, label }) => (menu.selected.includes(value) ? label : []));
  const name = chosen.length > 0 ? `${placeholder}: ${chosen.join(', ')}` : placeholder;
  return button(
    { class: 'menu', disabled: menu.disabled, 'aria-haspopup': 'dialog', 'aria-label': name },
    () => seat.pick(menu, onPick),
    el('span', { class: chosen.length > 0 ? 'chosen' : 'placeholder' }, chosen.join(', ') || placeholder),
    decoration('chevron'),
  );
}

function drawButton(block: Button, { seat, messageId, use }: MessageContext): HTMLElement {
  const { label, emoji, style, disabled, customId = '', url } = block;
  const attributes = { class: `button ${style}`, 'data-key': `${messageId} ${url ?? customId}` };
  const face = [emoji && (label ? decoration('emoji', emoji) : emoji), label && el('span', {}, label)];
  if (url && !disabled) return link(url, attributes, seat, ...face, decoration('outward', '↗\uFE0E'));
  return button({ ...attributes, disabled }, () => use(customId, []), ...face);
}

function picture(item: Media, seat: SeatContext): HTMLElement {
  const shown =
    item.bytes === undefined
      ? link(item.url, { class: 'file' }, seat, item.description ?? seat.words.notLoaded)
      : el(
          'a',
          { href: item.url, download: item.name },
          el('img', { src: item.url, alt: item.description ?? item.name }),
        );
  return item.spoiler ? spoiler(shown, seat.words.spoiler) : shown;
}

function file({ name, url, bytes = 0, spoiler: covered }: Media, seat: SeatContext): HTMLElement {
  const size = `${(bytes / 1000).toLocaleString(seat.view.locale, { maximumFractionDigits: 2 })} kB`;
  const shown = el('a', { class: 'file', href: url, download: name }, name, ' ', el('small', {}, size));
  return covered ? spoiler(shown, seat.words.spoiler) : shown;
}
