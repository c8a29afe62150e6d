import { LIMITS } from './limits.ts';
import type { Sheet } from './state.ts';
import { readBox, writeBox } from './text/box.ts';
import { cleanLines, cleanText, lengthOf } from './text/clean.ts';

/** A form holds five fields. With more categories, the fifth is a box for the rest. */
export interface FormLayout {
  single: string[];
  boxed: string[];
}

export interface FormText {
  fields: string[];
  box: string;
}

export interface BoxReading {
  entries: string[];
  /** Text that belongs to no category without guessing. */
  unclear: string[];
  /** Categories whose entry is over the limit. */
  tooLong: string[];
}

export function layoutOf(categories: readonly string[]): FormLayout {
  const fields = categories.length > LIMITS.formFields ? LIMITS.formFields - 1 : categories.length;
  return { single: categories.slice(0, fields), boxed: categories.slice(fields) };
}

export function fillForm(categories: readonly string[], sheet: Sheet): FormText {
  const { single, boxed } = layoutOf(categories);
  return {
    fields: sheet.entries.slice(0, single.length),
    box: sheet.unreadBox ?? writeBox(boxed, sheet.entries.slice(single.length)),
  };
}

export function readForm(
  categories: readonly string[],
  form: FormText,
): Pick<Sheet, 'entries' | 'unreadBox'> {
  const { single, boxed } = layoutOf(categories);
  const entries = single.map((_, index) => cleanText(form.fields[index] ?? ''));
  if (boxed.length === 0) return { entries, unreadBox: null };
  const box = readBoxOf(categories, form.box);
  const isRead = box.unclear.length === 0 && box.tooLong.length === 0;
  return { entries: [...entries, ...box.entries], unreadBox: isRead ? null : cleanLines(form.box) };
}

export function readBoxOf(categories: readonly string[], text: string): BoxReading {
  const { boxed } = layoutOf(categories);
  const { entries, unclear } = readBox(boxed, text);
  const fits = entries.map((entry) => lengthOf(entry) <= LIMITS.entryLength);
  return {
    entries: entries.map((entry, index) => (fits[index] ? entry : '')),
    unclear,
    tooLong: boxed.filter((_, index) => !fits[index]),
  };
}
