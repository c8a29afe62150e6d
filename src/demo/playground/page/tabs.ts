import { button, decoration, el, keepingFocus } from '../../../page-kit/dom.ts';
import type { Named, Words } from './protocol.ts';
import { fill } from './words.ts';

export interface Tab extends Named {
  unread: number;
  pings: number;
}

const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** A row of tabs with unread marks. The Tab key stops at it once, and the arrow keys move within it. */
export class Tabs {
  readonly element: HTMLElement;
  readonly #onChoose: (id: string) => void;
  #shown = '';

  constructor(className: string, onChoose: (id: string) => void) {
    this.#onChoose = onChoose;
    this.element = el('div', { class: className, role: 'tablist' });
    this.element.addEventListener('keydown', (event) => {
      const step = STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      const tabs = [...this.element.querySelectorAll('button')];
      const next = tabs.at((tabs.findIndex((tab) => tab.matches(':focus')) + step) % tabs.length);
      next?.focus();
      next?.click();
    });
  }

  show(tabs: Tab[], current: string | undefined, words: Words): void {
    const shown = JSON.stringify([tabs, current, words.unread]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    const drawn = tabs.map(({ id, name, unread, pings }) =>
      button(
        {
          role: 'tab',
          'data-key': `tab ${id}`,
          'aria-selected': String(id === current),
          'aria-label': [
            name,
            unread && fill(words.unread, { count: unread }),
            pings && fill(words.pings, { count: pings }),
          ]
            .filter(Boolean)
            .join(', '),
          tabindex: id === current ? 0 : -1,
        },
        () => this.#onChoose(id),
        name,
        pings > 0 ? decoration('pings', String(pings)) : unread > 0 && decoration('unread'),
      ),
    );
    keepingFocus(this.element, () => this.element.replaceChildren(...drawn));
  }
}
