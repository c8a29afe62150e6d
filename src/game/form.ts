import { LIMITS } from './limits.ts';
import type { Settings } from './settings.ts';
import type { Sheet } from './state.ts';
import { readBox, writeBox } from './text/box.ts';
import { cleanLines, cleanText, lengthOf } from './text/clean.ts';

/** A form holds five fields. With more categories, the fifth is a box for the rest, or there are more pages. */
export interface FormLayout {
  /** The category of the first field. */
  first: number;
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

export function pageCount({ categories, form }: Settings): number {
  return form === 'pages' ? Math.ceil(categories.length / LIMITS.formFields) : 1;
}

/** The first page on which nothing is written yet, or else the first with a gap. */
export function openPage(settings: Settings, sheet: Sheet): number | undefined {
  const pages = pagesOf(settings, sheet);
  const blank = pages.findIndex((fields) => fields.every((text) => text === ''));
  const page = blank === -1 ? pages.findIndex((fields) => fields.includes('')) : blank;
  return page === -1 ? undefined : page;
}

/** Whether a player who has just submitted `page` has another to go: a later one with a gap, or a blank one. */
export function hasPageLeft(settings: Settings, sheet: Sheet, page: number): boolean {
  return pagesOf(settings, sheet).some((fields, other) =>
    other > page ? fields.includes('') : other < page && fields.every((text) => text === ''),
  );
}

function pagesOf(settings: Settings, sheet: Sheet): string[][] {
  return Array.from({ length: pageCount(settings) }, (_, page) => fillForm(settings, sheet, page).fields);
}

export function layoutOf({ categories, form }: Settings, page = 0): FormLayout {
  const first = page * LIMITS.formFields;
  if (form === 'pages' || categories.length <= LIMITS.formFields) {
    return { first, single: categories.slice(first, first + LIMITS.formFields), boxed: [] };
  }
  const fields = LIMITS.formFields - 1;
  return { first: 0, single: categories.slice(0, fields), boxed: categories.slice(fields) };
}

export function fillForm(settings: Settings, sheet: Sheet, page = 0): FormText {
  const { first, single, boxed } = layoutOf(settings, page);
  return {
    fields: sheet.entries.slice(first, first + single.length),
    box: sheet.unreadBox ?? writeBox(boxed, sheet.entries.slice(single.length)),
  };
}

/** All entries: those of this form, and `saved` ones for the other pages. */
export function readForm(
  settings: Settings,
  form: FormText,
  saved: readonly string[],
  page = 0,
): Pick<Sheet, 'entries' | 'unreadBox'> {
  const { first, single, boxed } = layoutOf(settings, page);
  const entries = single.map((_, index) => cleanText(form.fields[index] ?? ''));
  if (boxed.length === 0)
    return { entries: saved.toSpliced(first, entries.length, ...entries), unreadBox: null };
  const box = readBoxOf(settings, form.box);
  const isRead = box.unclear.length === 0 && box.tooLong.length === 0;
  return { entries: [...entries, ...box.entries], unreadBox: isRead ? null : cleanLines(form.box) };
}

export function readBoxOf(settings: Settings, text: string): BoxReading {
  const { boxed } = layoutOf(settings);
  const { entries, unclear } = readBox(boxed, text);
  const fits = entries.map((entry) => lengthOf(entry) <= LIMITS.entryLength);
  return {
    entries: entries.map((entry, index) => (fits[index] ? entry : '')),
    unclear,
    tooLong: boxed.filter((_, index) => !fits[index]),
  };
}
