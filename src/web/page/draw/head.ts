import { decoration, el } from '../../../page-kit/dom.ts';
import type { Code, Head } from '../protocol.ts';

const SVG = 'http://www.w3.org/2000/svg';

/** `message` hangs below it, where no keyboard covers it. An alarm takes the title's place, so that no field moves. */
export function drawHead(
  { title, caption, letter, clock, code, alarm }: Head,
  message: string | undefined,
): HTMLElement {
  return el(
    'header',
    { 'data-key': 'head' },
    letter &&
      el(
        'p',
        { class: 'letter', 'data-key': letter.text },
        decoration('', letter.text),
        el('span', { class: 'unseen' }, letter.label),
      ),
    el(
      'div',
      { class: 'heading', 'data-key': 'heading' },
      el('h1', { class: alarm ? 'unseen' : undefined }, title),
      el('p', { class: 'alarm', role: 'alert' }, alarm),
      caption && !alarm ? el('p', { class: 'caption' }, caption) : undefined,
    ),
    clock &&
      el('p', {
        class: 'clock',
        role: 'timer',
        'aria-label': clock.label,
        'data-key': 'clock',
        'data-at': clock.at,
        'data-counts': clock.counts,
      }),
    code && drawCode(code),
    el('p', { class: 'message', role: 'alert', 'data-key': 'message', 'data-own': 'dismiss' }, message),
  );
}

function drawCode({ label, size, path }: Code): HTMLElement {
  const [picture, modules] = [document.createElementNS(SVG, 'svg'), document.createElementNS(SVG, 'path')];
  picture.setAttribute('viewBox', `0 0 ${size} ${size}`);
  picture.setAttribute('aria-hidden', 'true');
  modules.setAttribute('d', path);
  picture.append(modules);
  return el('figure', { class: 'code', 'data-key': 'code' }, picture, el('figcaption', {}, label));
}
