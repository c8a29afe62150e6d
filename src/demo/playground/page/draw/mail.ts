import { el } from '../../../../page-kit/dom.ts';
import type { Mail, Words } from '../protocol.ts';
import { fill } from '../words.ts';

/** Draws only the plain text of a mail. Its HTML never reaches the page. */
export function drawMail(id: string, { from, to, subject, text }: Mail, words: Words): HTMLElement {
  return el(
    'article',
    { class: 'mail', tabindex: -1, 'data-key': id },
    el('header', {}, el('b', {}, subject), el('small', {}, fill(words.mailRoute, { from, to }))),
    el('p', { class: 'body' }, text.trim()),
  );
}
