import type { Draft } from './draft.ts';
import type { SheetBlock } from './protocol.ts';

/** What the bot had in each field when the field last showed that. It tells an edit from a clash with a teammate. */
const lastShown = new WeakMap<HTMLInputElement, string>();

export function sheetFields(): HTMLInputElement[] {
  return [...document.querySelectorAll<HTMLInputElement>('.sheet input')];
}

/** Gives each field its text, except for the one that is being written in. */
export function fillFields(sheet: SheetBlock, draft: Draft): void {
  for (const [category, input] of sheetFields().entries()) {
    const saved = sheet.fields[category]?.text ?? '';
    const unsaved = sheet.isOpen ? draft.textOf(sheet, category) : undefined;
    const isInUse = input === document.activeElement && sheet.isOpen && lastShown.has(input);
    if (!isInUse && input.value !== (unsaved ?? saved)) input.value = unsaved ?? saved;
    if (input.value === saved || !lastShown.has(input)) lastShown.set(input, saved);
  }
}

export function noteTyping(sheet: SheetBlock, draft: Draft, input: HTMLInputElement): void {
  const category = sheetFields().indexOf(input);
  if (category !== -1) draft.edit(sheet, { category, text: input.value, was: lastShown.get(input) });
}

/** Enter goes on to the next gap. With none left it puts the keyboard away, and never calls Stop. */
export function goOnFrom(input: HTMLInputElement): void {
  const all = sheetFields();
  const at = all.indexOf(input);
  const next = [...all.slice(at + 1), ...all.slice(0, at)].find(({ value }) => value === '');
  if (next) next.focus();
  else {
    input.blur();
    document.querySelector('.sheet ~ .buttons')?.scrollIntoView({ block: 'nearest' });
  }
}
