import { pageCount } from '../../game/form.ts';
import type { Language } from '../../game/language.ts';
import type { Settings } from '../../game/settings.ts';
import { DEFAULT_LETTERS } from '../../game/text/letters.ts';
import { boardWords } from '../../i18n/board.ts';
import { categoryList } from '../naming.ts';
import { lines, small } from '../screen.ts';

export function settingsText(settings: Settings, language: Language = settings.language): string {
  const { rounds, timeoutSeconds, scoring, letters } = settings;
  const words = boardWords[language];
  const pace = timeoutSeconds === null ? words.noTimeout : words.timeout(timeoutSeconds);
  const facts = [words.rounds(rounds), pace, words.scoring[scoring], pageCount(settings) > 1 && words.pages];
  return lines(
    categoryList(settings),
    small(facts.filter(Boolean).join(' · ')),
    letters.join() !== DEFAULT_LETTERS.join() && small(words.letters(letters.join(' '))),
  );
}
