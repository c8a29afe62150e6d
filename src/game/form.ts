import { categoriesIn } from './categories.ts';
import { LIMITS } from './limits.ts';
import type { Settings } from './settings.ts';
import type { Game, Sheet } from './state.ts';
import { readBox, writeBox } from './text/box.ts';
import { cleanLines, cleanText, lengthOf } from './text/clean.ts';

/** With more categories than a form has fields, its last field is a box for the rest, or there are more pages. */
export interface FormShape extends Pick<Settings, 'categories' | 'form'> {
  /** How many fields one form can hold. */
  size: number;
}

/** Which categories one page of the form asks for. */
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

/** A form as it came back. */
export interface SubmittedForm extends FormText, Pick<FormShape, 'size'> {}

export interface BoxReading {
  entries: string[];
  /** Text that belongs to no category without guessing. */
  unclear: string[];
  /** Categories whose entry is over the limit. */
  tooLong: string[];
}

export function formShapeOf(game: Pick<Game, 'categoriesByRound' | 'settings'>, size: number): FormShape {
  return { categories: categoriesIn(game), form: game.settings.form, size };
}

export function pageCount({ categories, form, size }: FormShape): number {
  return form === 'pages' ? Math.ceil(categories.length / size) : 1;
}

/** The page that Write opens: the first on which nothing is written yet, or else the first with a gap. */
export function openPage(shape: FormShape, sheet: Sheet): number | undefined {
  const pages = pagesOf(shape, sheet);
  const blank = pages.findIndex((fields) => fields.every((text) => text === ''));
  const page = blank === -1 ? pages.findIndex((fields) => fields.includes('')) : blank;
  return page === -1 ? undefined : page;
}

/** Whether a player who has just submitted `page` has another to go: a later one with a gap, or a blank one. */
export function hasPageLeft(shape: FormShape, sheet: Sheet, page: number): boolean {
  return pagesOf(shape, sheet).some((fields, other) =>
    other > page ? fields.includes('') : other < page && fields.every((text) => text === ''),
  );
}

function pagesOf(shape: FormShape, sheet: Sheet): string[][] {
  return Array.from({ length: pageCount(shape) }, (_, page) => fillForm(shape, sheet, page).fields);
}

export function layoutOf({ categories, form, size }: FormShape, page = 0): FormLayout {
  const first = page * size;
  if (form === 'pages' || categories.length <= size) {
    return { first, single: categories.slice(first, first + size), boxed: [] };
  }
  const fields = size - 1;
  return { first: 0, single: categories.slice(0, fields), boxed: categories.slice(fields) };
}

export function fillForm(shape: FormShape, sheet: Sheet, page = 0): FormText {
  const { first, single, boxed } = layoutOf(shape, page);
  return {
    fields: sheet.entries.slice(first, first + single.length),
    box: sheet.unreadBox ?? writeBox(boxed, sheet.entries.slice(single.length)),
  };
}

/** Reads a submitted page into a whole sheet. The entries of the other pages are taken from `saved`. */
export function readForm(
  shape: FormShape,
  form: FormText,
  saved: readonly string[],
  page = 0,
): Pick<Sheet, 'entries' | 'unreadBox'> {
  const { first, single, boxed } = layoutOf(shape, page);
  const entries = single.map((_, index) => cleanText(form.fields[index] ?? ''));
  if (boxed.length === 0)
    return { entries: saved.toSpliced(first, entries.length, ...entries), unreadBox: null };
  const box = readBoxOf(shape, form.box);
  const isRead = box.unclear.length === 0 && box.tooLong.length === 0;
  return { entries: [...entries, ...box.entries], unreadBox: isRead ? null : cleanLines(form.box) };
}

export function readBoxOf(shape: FormShape, text: string): BoxReading {
  const { boxed } = layoutOf(shape);
  const { entries, unclear } = readBox(boxed, text);
  const fits = entries.map((entry) => lengthOf(entry) <= LIMITS.entryLength);
  return {
    entries: entries.map((entry, index) => (fits[index] ? entry : '')),
    unclear,
    tooLong: boxed.filter((_, index) => !fits[index]),
  };
}
