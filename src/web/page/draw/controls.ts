import { type Child, el } from '../../../page-kit/dom.ts';
import type { Button, FormBlock } from '../protocol.ts';

/** Suggestions and corrections would give answers away. */
export const WITHOUT_HELP = {
  type: 'text',
  autocomplete: 'off',
  autocorrect: 'off',
  spellcheck: 'false',
  writingsuggestions: 'false',
};

/** It carries what it asks for, so that one listener serves all buttons through every redraw. */
export function drawButton(
  button: Button,
  attributes: Record<string, string> = {},
  ...content: Child[]
): HTMLElement {
  return el(
    'button',
    {
      type: 'button',
      class: button.style,
      'aria-pressed': button.isChosen === undefined ? undefined : String(button.isChosen),
      'data-button': JSON.stringify(button),
      'data-from': button.from,
      ...attributes,
    },
    ...(content.length > 0 ? content : [button.label]),
  );
}

/** A button never turns into another under a finger, since its label is its key. */
export function drawButtons(buttons: Button[]): HTMLElement {
  return el(
    'div',
    { class: 'buttons' },
    ...buttons.map((button) => drawButton(button, { 'data-key': button.label })),
  );
}

export function drawForm({ label, value, isRequired, buttons }: FormBlock): HTMLElement {
  const input = el('input', {
    ...WITHOUT_HELP,
    value,
    required: isRequired,
    autocapitalize: 'words',
    enterkeyhint: 'go',
  });
  return el(
    'form',
    { 'data-key': 'form' },
    el('label', { class: 'field' }, el('span', { class: 'label' }, label), input),
    el(
      'div',
      { class: 'buttons stacked' },
      ...buttons.map((button) => drawButton(button, { type: 'submit' })),
    ),
  );
}
