import { byKey, el, keepingFocus } from '../../../page-kit/dom.ts';
import type { SeatContext } from './draw/context.ts';
import { drawMessage } from './draw/message.ts';
import type { Place } from './protocol.ts';

const NEAR_END_PX = 60;

/** The messages of the open tab. Only those that changed are drawn again. */
export class Feed {
  readonly #list = el('div', { class: 'messages' });
  readonly #drawn = new Map<string, { source: string; element: HTMLElement }>();
  readonly element = el('div', { class: 'feed', role: 'tabpanel', tabindex: 0 }, this.#list);
  #place: string | undefined;
  #followsEnd = true;

  constructor() {
    const { element } = this;
    let lastTop = 0;
    // The feed follows new messages until the person scrolls up. A message that grows must not stop that.
    element.addEventListener('scroll', () => {
      const nearEnd = element.scrollHeight - element.scrollTop - element.clientHeight < NEAR_END_PX;
      if (nearEnd || element.scrollTop < lastTop) this.#followsEnd = nearEnd;
      lastTop = element.scrollTop;
    });
    const resized = new ResizeObserver(() => this.#followsEnd && this.toEnd());
    resized.observe(element);
    resized.observe(this.#list);
  }

  /** Where the focus goes when its element is gone. Never a button, which a second Enter would press. */
  get newest(): HTMLElement {
    const last = this.#list.lastElementChild;
    return last instanceof HTMLElement ? last : this.element;
  }

  toEnd(): void {
    this.#followsEnd = true;
    this.element.scrollTop = this.element.scrollHeight;
  }

  /** Returns the messages that are new or changed, or none after a switch to another tab. */
  show(place: Place, seat: SeatContext): HTMLElement[] {
    const sameTab = this.#place === place.id;
    const focusedMessage = document.activeElement?.closest('article')?.dataset.key;
    const before = new Set<Element>(this.#list.children);
    const elements = this.#elementsOf(place, seat);
    const arrange = (): void => {
      for (const old of before) if (!elements.some((element) => element === old)) old.remove();
      for (const [index, element] of elements.entries()) {
        if (!before.has(element)) this.#list.insertBefore(element, this.#list.children[index] ?? null);
      }
    };
    keepingFocus(this.#list, arrange, () => byKey(this.#list, focusedMessage) ?? this.newest);
    this.#place = place.id;
    this.#list.dataset.empty = seat.words.empty[place.kind];
    this.element.ariaLabel = `${seat.words.messages}: ${place.name}`;
    if (!sameTab || this.#followsEnd) this.toEnd();
    return sameTab ? elements.filter((element) => !before.has(element)) : [];
  }

  #elementsOf(place: Place, seat: SeatContext): HTMLElement[] {
    const known = new Map(this.#drawn);
    this.#drawn.clear();
    return place.messages.map((message) => {
      const source = JSON.stringify([message, seat.view.locale]);
      const old = known.get(message.id);
      const element = old?.source === source ? old.element : drawMessage(message, place.id, seat);
      this.#drawn.set(message.id, { source, element });
      return element;
    });
  }
}
