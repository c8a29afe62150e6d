import { button, type Child, el } from '../../../../page-kit/dom.ts';
import { type MarkdownBlock, parseMarkdown } from '../markdown/blocks.ts';
import type { Inline } from '../markdown/inline.ts';
import { timeText } from '../markdown/time.ts';
import type { SeatContext } from './context.ts';

/** Mentions and timestamps depend on who reads them, so they are left out if no seat is given. */
export function drawMarkdown(markdown: string, seat?: SeatContext): HTMLElement {
  const inlines = (parts: Inline[]): Child[] => parts.map(inline);

  const inline = (part: Inline): Child => {
    if (typeof part === 'string') return part;
    switch (part.kind) {
      case 'code':
        return el('code', {}, part.text);
      case 'strong':
      case 'em':
      case 'u':
      case 's':
        return el(part.kind, {}, ...inlines(part.children));
      case 'spoiler':
        return spoiler(el('span', {}, ...inlines(part.children)), seat?.words.spoiler);
      case 'link':
        return link(part.url, {}, seat, ...inlines(part.children));
      default:
        return seat && reference(part, seat);
    }
  };

  const passage = (each: MarkdownBlock): HTMLElement => {
    switch (each.kind) {
      case 'paragraph':
      case 'subtext':
        return el('p', { class: each.kind }, ...inlines(each.content));
      case 'heading':
        return el(each.level === 1 ? 'h3' : each.level === 2 ? 'h4' : 'h5', {}, ...inlines(each.content));
      case 'code':
        return el('pre', {}, each.text);
      case 'quote':
        return el('blockquote', {}, ...each.passages.map(passage));
      case 'list': {
        const items = each.items.map((item) => el('li', {}, ...item.map(passage)));
        return el(each.start === undefined ? 'ul' : 'ol', { start: each.start }, ...items);
      }
    }
  };

  return el('div', { class: 'markdown' }, ...parseMarkdown(markdown).map(passage));
}

function reference(part: Exclude<Inline, string>, seat: SeatContext): Child {
  const { people, bot, places, locale } = seat.view;
  switch (part.kind) {
    case 'user': {
      const name = [...people, bot].find(({ id }) => id === part.id)?.name;
      return el('span', { class: 'mention' }, `@${name ?? 'unknown-user'}`);
    }
    case 'role': {
      const name = seat.view.roles.find(({ id }) => id === part.id)?.name;
      return el('span', { class: 'mention' }, `@${name ?? 'unknown-role'}`);
    }
    case 'channel': {
      const name = places.find(({ id }) => id === part.id)?.name;
      return button({ class: 'mention', disabled: !name }, () => seat.goTo(part.id), `#${name ?? 'unknown'}`);
    }
    case 'command':
      return button({ class: 'mention' }, () => seat.type(`${part.text} `), part.text);
    case 'time': {
      const attributes = { datetime: new Date(part.at).toISOString(), 'data-style': part.style };
      return el('time', attributes, timeText(part.at, part.style, locale, seat.now()));
    }
    default:
      return undefined;
  }
}

export function refreshTimes(root: HTMLElement, seat: SeatContext): void {
  for (const time of root.querySelectorAll<HTMLTimeElement>('time[data-style="R"]')) {
    const text = timeText(Date.parse(time.dateTime), 'R', seat.view.locale, seat.now());
    if (time.textContent !== text) time.textContent = text;
  }
}

/** A link to one of the playground's channels, or to its group, switches to it. Any other opens a new browser tab. */
export function link(
  url: string,
  attributes: Record<string, string>,
  seat: SeatContext | undefined,
  ...children: Child[]
): HTMLElement {
  const [, server, place] = /^https:\/\/discord\.com\/channels\/(\d+|@me)\/(\d+)/.exec(url) ?? [];
  const href = /^https?:\/\//.test(url) ? url : undefined;
  const anchor = el('a', { ...attributes, href, target: '_blank', rel: 'noreferrer' }, ...children);
  if (seat && place && (server === seat.view.serverId || server === '@me')) {
    anchor.addEventListener('click', (event) => {
      event.preventDefault();
      seat.goTo(place);
    });
  }
  return anchor;
}

export function spoiler(content: HTMLElement, label = 'Spoiler'): HTMLElement {
  const reveal = (): void => {
    content.inert = false;
    wrapper.classList.add('revealed');
    wrapper.focus();
    cover.remove();
  };
  const cover = button({ class: 'cover', 'aria-label': label }, reveal);
  const wrapper = el('span', { class: 'spoiler', tabindex: -1 }, content, cover);
  content.inert = true;
  return wrapper;
}
