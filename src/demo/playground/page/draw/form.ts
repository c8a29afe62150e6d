import { decoration, el, keepingFocus, newId } from '../../../../page-kit/dom.ts';
import type { Field, FormView, Menu, TextInput } from '../protocol.ts';
import type { SessionValue } from '../session-value.ts';
import { drawMenu } from './blocks.ts';
import type { SeatContext } from './context.ts';
import { drawMarkdown } from './markdown.ts';

/** What has been typed and chosen in an open form, by field. */
export interface Draft {
  customId: string;
  fields: Record<string, string | string[]>;
}

interface Control {
  element: HTMLElement;
  read(): string | string[];
}

/** Drawn once for each opening, so that nothing typed is lost to a redraw. */
export function drawForm(
  { customId, parts }: FormView,
  seat: SeatContext,
  draft: SessionValue<Draft>,
): HTMLElement {
  const controls = new Map<string, Control>();
  const readAll = (): Draft['fields'] =>
    Object.fromEntries([...controls].map(([id, { read }]) => [id, read()]));
  const keep = (): void => draft.set({ customId, fields: readAll() });
  const drawn = parts.map((part) => {
    if (part.kind === 'text') return drawMarkdown(part.markdown, seat);
    const { label, description, required, control } = part;
    const id = newId();
    const attributes = { id, 'aria-describedby': description && `${id}-about` };
    const kept = draft.get()?.fields[control.customId];
    const made =
      control.kind === 'input'
        ? textControl(typeof kept === 'string' ? { ...control, value: kept } : control, required, attributes)
        : menuControl(Array.isArray(kept) ? { ...control, selected: kept } : control, part, id, seat, keep);
    controls.set(control.customId, made);
    return el(
      'div',
      { class: 'field' },
      el('label', { for: id }, label, required && decoration('required', ' *')),
      description && el('small', { id: `${id}-about` }, description),
      made.element,
    );
  });
  const problem = el('p', { class: 'problem', role: 'alert' });
  const submit = el('button', { class: 'button primary' }, seat.words.submit);
  const form = el('form', {}, el('div', { class: 'fields' }, ...drawn), el('footer', {}, problem, submit));

  let sending = false;
  const send = async (): Promise<void> => {
    sending = true;
    const outcome = await seat.act({ do: 'submit', customId, fields: readAll() });
    problem.textContent = outcome.kind === 'refused' ? outcome.reason : '';
    sending = false;
  };
  form.addEventListener('input', keep);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (!sending) void send();
  });
  form.addEventListener('keydown', ({ key, ctrlKey, metaKey }) => {
    if (key === 'Enter' && (ctrlKey || metaKey)) form.requestSubmit();
  });
  return form;
}

function textControl(input: TextInput, required: boolean, own: Record<string, string | undefined>): Control {
  const { placeholder, min, max } = input;
  const attributes = { ...own, required, placeholder, minlength: min, maxlength: max, autocomplete: 'off' };
  const element = input.multiline ? el('textarea', { ...attributes, rows: 3 }) : el('input', attributes);
  element.value = input.value;
  return { element, read: () => element.value };
}

function menuControl(
  menu: Menu,
  { label, required }: Field,
  id: string,
  seat: SeatContext,
  onPick: () => void,
): Control {
  const element = el('div');
  let { selected } = menu;
  const show = (values: string[]): void => {
    selected = values;
    const placeholder = menu.placeholder ?? label;
    const closed = drawMenu(
      { ...menu, placeholder, selected, min: required ? menu.min : 0 },
      seat,
      (picked) => {
        show(picked);
        onPick();
      },
    );
    closed.id = id;
    closed.dataset.key = id;
    keepingFocus(element, () => element.replaceChildren(closed));
  };
  show(selected);
  return { element, read: () => selected };
}
