import type { PrecedentList } from '../../app/manage-precedents.ts';
import type { Language } from '../../game/language.ts';
import { wordsIn } from '../../locales/index.ts';
import { button } from './buttons.ts';
import { namesWithin } from './category-names.ts';
import { escapeText } from './escape.ts';
import { menu } from './menu.ts';
import { pageButtons, pageNote } from './paging.ts';
import { lines, type Screen, screen, small } from './screen.ts';

type Listed = PrecedentList['page']['items'][number];

export function precedentsScreen(language: Language, { page, total, search, isOn }: PrecedentList): Screen {
  const words = wordsIn(language).precedent;
  const answerOf = ({ otherText, yes }: Listed, shown: (text: string) => string): string =>
    otherText === null
      ? wordsIn(language).advice[yes ? 'valid' : 'invalid']
      : wordsIn(language).advice[yes ? 'same' : 'different'](shown(otherText));
  const categories = namesWithin(page.items.map((item) => item.category));
  const { colon } = wordsIn(language).common;
  const rows = page.items.map(
    (item, index) =>
      `${escapeText(categories[index] ?? '')}, ${item.letter}${colon} **${escapeText(item.text)}** · ${answerOf(item, escapeText)}`,
  );
  const options = page.items.map((item) => ({
    value: item.id,
    label: item.text,
    description: `${item.category} · ${answerOf(item, String)}`,
  }));
  return screen('judge', [
    lines(
      words.title(total),
      search && small(words.matching(search)),
      isOn ? small(words.purpose) : `⚠️ ${words.off}`,
    ),
    lines(...rows, pageNote(language, page)),
    options.length > 0 &&
      menu({ do: 'removePrecedent', search, page: page.index }, words.removeMenu, options),
    pageButtons(language, page, (to) => ({ do: 'precedents', search, page: to })),
    [
      button(language, isOn ? 'turnOff' : 'turnOn', { do: 'usePrecedents', answer: isOn ? 'no' : 'yes' }),
      total > 0 && !search && button(language, 'removeAll', { do: 'askRemovePrecedents' }, 'danger'),
    ],
  ]);
}

export function removePrecedentsScreen(language: Language): Screen {
  return screen('urgent', [
    wordsIn(language).precedent.question,
    [
      button(language, 'reallyRemoveAll', { do: 'removePrecedents' }, 'danger'),
      button(language, 'back', { do: 'precedents' }),
    ],
  ]);
}
