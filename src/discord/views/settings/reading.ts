import type { Language } from '../../../game/language.ts';
import type { Options, Settings } from '../../../game/settings.ts';
import { clip } from '../../../game/text/clean.ts';
import { parseLetters } from '../../../game/text/letters.ts';
import { parseCategories } from '../../../game/text/list.ts';
import type { Doubt } from '../../../game/text/list-split.ts';
import { rulesOf, wordsIn } from '../../../locales/index.ts';
import { escapeText } from '../escape.ts';
import { abridged, fitting } from '../paging.ts';
import { lines, small } from '../screen.ts';

const DOUBTS_BUDGET = 800;
const FOLDED_BUDGET = 200;
const QUOTE_LIMIT = 100;

const shown = (text: string): string => escapeText(clip(text, QUOTE_LIMIT));

/** How the typed categories and letters were read, now that they have become `settings`. */
export function readingNotes(settings: Settings, typed: Pick<Options, 'categories' | 'letters'>): string {
  const { language } = settings;
  return lines(
    typed.categories !== undefined && categoryNotes(language, typed.categories),
    typed.letters !== undefined && letterNotes(language, typed.letters),
    (typed.categories ?? typed.letters) !== undefined &&
      isInTwoScripts(settings) &&
      wordsIn(language).reading.otherScript,
  );
}

/** Where a list had two plausible readings: the one that was taken, and how to get the other. */
export function categoryNotes(language: Language, typed: string): string {
  const parsed = parseCategories(typed, rulesOf(language).typed);
  const notes = parsed.ok ? parsed.doubts.map((doubt) => doubtText(language, doubt)) : [];
  return lines(...fitting(notes, '\n', DOUBTS_BUDGET));
}

function doubtText(language: Language, doubt: Doubt): string {
  const words = wordsIn(language).reading;
  if (doubt.taken === 'whole') return words.whole(shown(doubt.text), words.toPart[doubt.separator]);
  return words.apart(doubt.names.map((name) => `**${shown(name)}**`).join(' · '), `"${shown(doubt.text)}"`);
}

function letterNotes(language: Language, typed: string): string {
  const words = wordsIn(language).reading;
  const parsed = parseLetters(typed, rulesOf(language));
  if (!parsed.ok) return '';
  const folded = parsed.folded.map((each) => words.folded(each.typed, each.letter));
  return lines(
    words.letters(parsed.value.join(' ')),
    folded.length > 0 && small(abridged(language, folded, ' · ', FOLDED_BUDGET)),
  );
}

/** Cyrillic categories with Latin letters, say. Latin categories may well ask for answers in any script. */
function isInTwoScripts({ categories, letters }: Settings): boolean {
  const isLatin = (text: string): boolean => /\p{sc=Latin}/u.test(text);
  const names = categories.join();
  return letters.every(isLatin) && /\p{L}/u.test(names) && !isLatin(names);
}
