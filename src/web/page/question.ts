import { button, el } from '../../page-kit/dom.ts';
import type { Button } from './protocol.ts';

/** Resolves with whether the answer was yes. The way back has the focus, so that Enter does no harm. */
export function askFirst({ text, yes, no }: NonNullable<Button['question']>): Promise<boolean> {
  const dialog: HTMLDialogElement = el(
    'dialog',
    { 'aria-labelledby': 'question' },
    el('p', { id: 'question' }, text),
    el(
      'div',
      { class: 'buttons' },
      button({ autofocus: true }, () => dialog.close(), no),
      button({ class: 'stop' }, () => dialog.close('yes'), yes),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(dialog.returnValue === 'yes');
    }),
  );
}

export function dropQuestion(): void {
  document.querySelector('dialog')?.close();
}
