import { decoration, el } from '../../../page-kit/dom.ts';
import type { Block, NamesBlock, SlidesBlock, TextBlock } from '../protocol.ts';
import { drawButtons, drawForm } from './controls.ts';
import { drawLines } from './lines.ts';
import { drawStandings, drawTable } from './results.ts';
import { drawSheet, type Writing } from './sheet.ts';

export interface Drawing extends Writing {
  slide: number;
}

/** Each is keyed by its kind and its number among those, so that it outlasts a block that comes or goes above it. */
export function drawBlocks(blocks: Block[], drawing: Drawing): HTMLElement[] {
  const counts = new Map<string, number>();
  return blocks.map((block) => {
    const element = drawBlock(block, drawing);
    const count = counts.get(block.kind) ?? 0;
    counts.set(block.kind, count + 1);
    // A text may stand above the fields at one time and below them at another, and would take them along.
    if (block.kind !== 'text') element.dataset.key = `${block.kind} ${count}`;
    return element;
  });
}

function drawBlock(block: Block, drawing: Drawing): HTMLElement {
  switch (block.kind) {
    case 'text':
      return drawText(block);
    case 'buttons':
      return drawButtons(block.buttons);
    case 'details':
      return el('details', {}, el('summary', {}, block.title), ...drawBlocks(block.blocks, drawing));
    case 'progress':
      return el('label', { class: 'progress' }, block.title, el('progress', { value: block.share }));
    case 'form':
      return drawForm(block);
    case 'sheet':
      return drawSheet(block, drawing);
    case 'names':
      return drawNames(block);
    case 'lines':
      return drawLines(block);
    case 'table':
      return drawTable(block);
    case 'standings':
      return drawStandings(block);
    case 'slides':
      return drawSlides(block, drawing);
  }
}

function drawText({ style, text }: TextBlock): HTMLElement {
  const isHeading = style === 'title' || style === 'heading';
  return el(isHeading ? 'h2' : 'p', { class: style, role: style === 'notice' ? 'status' : undefined }, text);
}

function drawNames({ title, of, names, more }: NamesBlock): HTMLElement {
  const items = names.map(({ text, done, isOwn }) =>
    el(
      'li',
      { class: isOwn ? 'own' : done && 'done', 'data-key': text },
      text,
      done !== undefined && decoration('sign', '✓'),
      done !== undefined && el('span', { class: 'unseen' }, ` ${done}`),
    ),
  );
  return el(
    'section',
    { class: of },
    title !== undefined && el('h2', {}, title),
    el('ul', {}, ...items, more !== undefined && el('li', { class: 'more' }, more)),
  );
}

function drawSlides({ slides }: SlidesBlock, drawing: Drawing): HTMLElement {
  const dots = slides.map((_, index) => decoration(index === drawing.slide ? 'here' : ''));
  return el(
    'div',
    { class: 'slides' },
    el(
      'div',
      { class: 'slide', 'data-key': drawing.slide },
      ...drawBlocks(slides[drawing.slide]?.blocks ?? [], drawing),
    ),
    slides.length > 1 && el('div', { class: 'dots', 'data-key': 'dots' }, ...dots),
  );
}
