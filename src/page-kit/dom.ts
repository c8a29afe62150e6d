export type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

/** The only way the page makes elements. Strings become text nodes, never markup. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? '' : String(value));
  }
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

export function button(
  attributes: Attributes,
  onPress: () => unknown,
  ...children: Child[]
): HTMLButtonElement {
  const element = el('button', { type: 'button', ...attributes }, ...children);
  element.addEventListener('click', onPress);
  return element;
}

/** Hidden from screen readers. */
export function decoration(className: string, text = ''): HTMLElement {
  return el('span', { class: className, 'aria-hidden': 'true' }, text);
}

let lastId = 0;

export function newId(): string {
  lastId += 1;
  return `e${lastId}`;
}

/** Runs a redraw, then gives the focus to the element with the same `data-key`, or else to `fallback`. */
export function keepingFocus(root: HTMLElement, redraw: () => void, fallback?: () => HTMLElement): void {
  const focused = document.activeElement;
  const inside = focused instanceof HTMLElement && root.contains(focused);
  redraw();
  if (inside && document.activeElement !== focused) {
    (byKey(root, focused.dataset.key) ?? fallback?.())?.focus({ preventScroll: true });
  }
}

export function byKey(root: HTMLElement, key: string | undefined): HTMLElement | undefined {
  const keyed = root.querySelectorAll<HTMLElement>('[data-key]:not(:disabled)');
  return [...keyed].find(({ dataset }) => dataset.key === key);
}
