import { decoration, el } from '../../../page-kit/dom.ts';
import type { Mark, StandingsBlock, TableBlock } from '../protocol.ts';

/** A mark is told by its sign as well as by its colour. */
const SIGNS: Record<Mark, string> = { solo: '★', unique: '✓', duplicate: '=', invalid: '✕' };

export function drawTable({ title, aside, columns, rows, note }: TableBlock): HTMLElement {
  const drawn = rows.map(({ label, text, mark, points, isOwn }) =>
    el(
      'tr',
      { class: isOwn ? 'own' : undefined, 'data-mark': mark?.kind },
      el('th', { scope: 'row' }, label),
      el('td', {}, el('span', { class: 'ink' }, text)),
      el(
        'td',
        {},
        (mark ?? points) !== undefined &&
          el(
            'span',
            { class: 'points', title: mark?.label },
            mark && decoration('sign', SIGNS[mark.kind]),
            mark && el('span', { class: 'unseen' }, `${mark.label} `),
            points,
          ),
      ),
    ),
  );
  const heads = columns.map((name) => (name ? el('th', { scope: 'col' }, name) : el('td')));
  return el(
    'section',
    { class: 'table' },
    el('h2', {}, title, aside !== undefined && el('span', { class: 'aside' }, ` ${aside}`)),
    rows.length > 0 &&
      el(
        'table',
        { 'aria-label': title },
        el('thead', { class: 'unseen' }, el('tr', {}, ...heads)),
        el('tbody', {}, ...drawn),
      ),
    note !== undefined && el('p', { class: 'note' }, note),
  );
}

export function drawStandings({ title, rows, more }: StandingsBlock): HTMLElement {
  const drawn = rows.map(({ place, name, note, points, gain, isOwn }) =>
    el(
      'li',
      { class: isOwn ? 'own' : undefined, 'data-place': points > 0 ? place : undefined },
      el('span', { class: 'place' }, place),
      el('span', { class: 'name' }, ` ${name} `, note !== undefined && el('small', {}, `${note} `)),
      el('span', { class: 'gain' }, `${gain} `),
      el('strong', {}, String(points)),
    ),
  );
  return el(
    'section',
    { class: 'standings' },
    el('h2', {}, title),
    el('ol', {}, ...drawn),
    more !== undefined && el('p', { class: 'note' }, more),
  );
}
