import { TimestampStyles, time } from '@discordjs/builders';
import type { DaySummary } from '../../../game/daily/summary.ts';
import type { Language } from '../../../game/language.ts';
import { wordsIn } from '../../../locales/index.ts';
import { categoryList, countdown } from '../naming.ts';
import { lines, small } from '../screen.ts';

const CATEGORIES_ROOM = 500;

/** Making a format takes far longer than using one. */
const DATE_FORMATS = new Map<Language, Intl.DateTimeFormat>();

/** Such as "January 1". */
export function titleOf(language: Language, date: string): string {
  const format =
    DATE_FORMATS.get(language) ??
    new Intl.DateTimeFormat(language, { day: 'numeric', month: 'long', timeZone: 'UTC' });
  DATE_FORMATS.set(language, format);
  return format.format(new Date(date));
}

/** An open round, without its letter. */
export function roundText(
  language: Language,
  { date, categories, closesAt }: DaySummary,
  explains = true,
): string {
  const words = wordsIn(language).schedule;
  return lines(
    `### ${wordsIn(language).day.name} · ${titleOf(language, date)}`,
    categories.length > 0 && categoryList(categories, CATEGORIES_ROOM),
    explains && small(words.how),
    small(words.closes(countdown(closesAt), time(closesAt / 1000, TimestampStyles.ShortTime))),
  );
}
