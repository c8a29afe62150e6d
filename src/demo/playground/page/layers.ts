import { button, byKey, el, newId } from '../../../page-kit/dom.ts';

export interface Dialog {
  title: string;
  closeLabel: string;
  content: HTMLElement;
  onDismiss?(): void;
}

/** Dialogs that cover one seat. A native modal dialog would lock the other seats as well. */
export class Layers {
  readonly #seat: HTMLElement;
  readonly #fallback: () => HTMLElement;

  constructor(seat: HTMLElement, fallback: () => HTMLElement) {
    this.#seat = seat;
    this.#fallback = fallback;
  }

  /** Opens a dialog, and returns a function that closes it. */
  open({ title, closeLabel, content, onDismiss }: Dialog): () => void {
    const opener = document.activeElement instanceof HTMLElement ? document.activeElement : undefined;
    const close = (): void => {
      const hadFocus = layer.contains(document.activeElement) || document.activeElement === document.body;
      layer.remove();
      this.#leaveTopUsable();
      // The element that opened the dialog may have been redrawn meanwhile.
      const back = byKey(this.#seat, opener?.dataset.key) ?? this.#fallback();
      if (hadFocus) back.focus({ preventScroll: true });
    };
    const dismiss = (): void => {
      close();
      onDismiss?.();
    };
    const id = newId();
    const cross = button({ class: 'cross', 'aria-label': closeLabel }, dismiss, '×');
    const header = el('header', {}, el('h3', { id }, title), cross);
    const sheet = el(
      'div',
      { class: 'sheet', role: 'dialog', 'aria-labelledby': id, tabindex: -1 },
      header,
      content,
    );
    const layer = el('div', { class: 'layer' }, sheet);
    layer.addEventListener('keydown', ({ key }) => key === 'Escape' && dismiss());
    this.#seat.append(layer);
    this.#leaveTopUsable();
    (content.querySelector<HTMLElement>('input, textarea, button') ?? sheet).focus();
    return close;
  }

  #leaveTopUsable(): void {
    const all = [...this.#seat.querySelectorAll<HTMLElement>(':scope > .screen, :scope > .layer')];
    for (const each of all) each.inert = each !== all.at(-1);
  }
}
