import { button, el } from '../../../../page-kit/dom.ts';
import type { Menu, Words } from '../protocol.ts';
import { fill } from '../words.ts';

type Pick = (values: string[]) => void;

/** The options of an open menu. */
export function drawPicker(menu: Menu, words: Words, onPick: Pick): HTMLElement {
  const picker = menu.max === 1 ? pickOne(menu, onPick) : pickSeveral(menu, words, onPick);
  picker.addEventListener('keydown', (event) => {
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    const stops = [...picker.querySelectorAll<HTMLElement>('input:enabled, button:enabled')];
    const index = stops.findIndex((stop) => stop.matches(':focus')) + (event.key === 'ArrowDown' ? 1 : -1);
    stops.at(index % stops.length)?.focus();
  });
  return picker;
}

function pickOne({ options, selected, min }: Menu, onPick: Pick): HTMLElement {
  const rows = options.map((option) => {
    const chosen = selected.includes(option.value);
    const values = chosen && min === 0 ? [] : [option.value];
    return button(
      { class: 'option', 'aria-pressed': String(chosen) },
      () => onPick(values),
      optionText(option),
    );
  });
  return el('div', { class: 'options' }, ...rows);
}

function pickSeveral({ options, selected, min, max }: Menu, words: Words, onPick: Pick): HTMLElement {
  const boxes = options.map(({ value }) =>
    el('input', { type: 'checkbox', value, checked: selected.includes(value) }),
  );
  const rows = options.map((option, index) =>
    el('label', { class: 'option' }, optionText(option), boxes[index]),
  );
  const values = (): string[] => boxes.filter(({ checked }) => checked).map(({ value }) => value);
  const done = el('button', { class: 'button primary' }, words.done);
  const footer = el(
    'footer',
    {},
    el('small', {}, fill(min === max ? words.chooseExactly : words.chooseBetween, { min, max })),
    done,
  );
  const form = el('form', {}, el('div', { class: 'options' }, ...rows), footer);
  const check = (): void => {
    done.disabled = values().length < min || values().length > max;
  };
  form.addEventListener('change', check);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    onPick(values());
  });
  check();
  return form;
}

function optionText({ label, description }: Menu['options'][number]): HTMLElement {
  return el('span', {}, label, ' ', description && el('small', {}, description));
}
