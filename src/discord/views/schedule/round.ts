import { TimestampStyles, time } from '@discordjs/builders';
import type { DaySummary } from '../../../game/daily/summary.ts';
import type { Language } from '../../../game/language.ts';
import { wordsIn } from '../../../locales/index.ts';
import { categoryList, countdown } from '../naming.ts';
import { lines, small } from '../screen.ts';

const CATEGORIES_ROOM = 500;

/** Such as "January 1". */
export function titleOf(language: Language, date: string): string {
  return new Date(date).toLocaleDateString(language, { day: 'numeric', month: 'long', timeZone: 'UTC' });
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
