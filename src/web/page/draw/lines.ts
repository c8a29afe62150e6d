import { decoration, el } from '../../../page-kit/dom.ts';
import type { Button, LinesBlock, RatedLine } from '../protocol.ts';
import { drawButton, drawButtons } from './controls.ts';

export function drawLines({ title, lines }: LinesBlock): HTMLElement {
  return el('section', { class: 'lines' }, el('h2', {}, title), el('ul', {}, ...lines.map(drawLine)));
}

function drawLine(line: RatedLine): HTMLElement {
  const { key, text, times, notes, strike, favour, same, partners, lookUp } = line;
  const entry = [
    el('span', { class: 'ink' }, text),
    times !== undefined && el('span', { class: 'times' }, ` ${times}`),
    notes.length > 0 && el('span', { class: 'remark' }, ` ${notes.join(' · ')}`),
  ];
  const tool = (button: Button | undefined, sign: string, more = {}): HTMLElement | undefined =>
    button &&
    drawButton(
      button,
      { class: 'tool', 'data-key': button.label, 'aria-label': `${button.label}: ${text}`, ...more },
      decoration('sign', sign),
    );
  return el(
    'li',
    { 'data-key': key, 'data-state': line.isStruck ? 'struck' : line.isDoubtful ? 'doubtful' : undefined },
    strike
      ? drawButton(strike, { class: 'entry' }, el('span', { class: 'unseen' }, `${strike.label}: `), ...entry)
      : el('span', { class: 'entry' }, ...entry),
    lookUp &&
      el(
        'a',
        {
          class: 'tool',
          href: lookUp.url,
          target: '_blank',
          rel: 'noreferrer',
          'aria-label': `${lookUp.label}: ${text}`,
        },
        decoration('sign lens'),
      ),
    tool(favour, '♥\ufe0e'),
    tool(same, '=', { 'aria-expanded': String(partners !== undefined) }),
    partners && el('div', { class: 'partners' }, el('p', {}, partners.title), drawButtons(partners.buttons)),
  );
}
