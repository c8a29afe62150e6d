import { el } from '../dom.ts';
import type { Mail } from '../protocol.ts';
import type { Words } from '../words.ts';

/** Draws only the plain text of a mail. Its HTML never reaches the page. */
export function drawMail(id: string, { from, to, subject, text }: Mail, words: Words): HTMLElement {
  return el(
    'article',
    { class: 'mail', tabindex: -1, 'data-key': id },
    el('header', {}, el('b', {}, subject), el('small', {}, words.mailRoute(from, to))),
    el('p', { class: 'body' }, text.trim()),
  );
}
