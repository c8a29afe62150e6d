import { el } from '../../../page-kit/dom.ts';
import type { Draft } from '../draft.ts';
import type { PageWords, SheetBlock } from '../protocol.ts';
import { WITHOUT_HELP } from './controls.ts';

export interface Writing {
  draft: Draft;
  words: PageWords;
  isOffline: boolean;
}

/** The fields are drawn without their text, which `fillFields` gives them. */
export function drawSheet(sheet: SheetBlock, { draft, words, isOffline }: Writing): HTMLElement {
  const fields = sheet.fields.map(({ label, text, note, clash }, category) => {
    const id = `field-${category}`;
    const keptOut = draft.clashes.get(category);
    const isCurrent = draft.textOf(sheet, category) === undefined;
    return el(
      'div',
      { class: 'field' },
      el('label', { class: 'label', for: id }, label),
      el('span', { class: 'flaw', id: `${id}-flaw` }, isCurrent && note),
      el('input', {
        ...WITHOUT_HELP,
        id,
        maxlength: sheet.maxLength,
        readonly: !sheet.isOpen,
        // A teammate's entry shows through a field that has the focus but no text.
        placeholder: clash && isCurrent ? text : undefined,
        autocapitalize: 'sentences',
        enterkeyhint: 'next',
        'aria-describedby': `${id}-flaw`,
      }),
      clash !== undefined &&
        keptOut !== undefined &&
        el('p', { class: 'clash', role: 'alert' }, `${clash} · `, el('s', {}, keptOut), ` · ${text}`),
    );
  });
  const isBegun = sheet.fields.some(({ text }) => text !== '');
  const status = draft.isSaved ? isBegun && `✓ ${words.saved}` : isOffline ? words.unsaved : words.saving;
  return el(
    'div',
    { class: 'sheet', 'data-key': 'sheet' },
    ...fields,
    el('p', { class: 'status' }, draft.refused.length === 0 && status),
  );
}

/** Text that came too late is handed back. */
export function drawRefused({ draft, words }: Writing): HTMLElement | false {
  const { refused, lateLabel } = draft;
  return (
    refused.length > 0 &&
    el(
      'div',
      { class: 'notice refused', 'data-key': 'refused', role: 'alert' },
      el('p', {}, words.notCounted),
      el(
        'ul',
        {},
        ...refused.map(({ label, text }) => el('li', {}, `${label} · `, el('span', { class: 'ink' }, text))),
      ),
      el(
        'div',
        { class: 'buttons' },
        lateLabel !== undefined && el('button', { type: 'button', 'data-own': 'late' }, lateLabel),
        el('button', { type: 'button', class: 'quiet', 'data-own': 'discard' }, words.dismiss),
      ),
    )
  );
}
