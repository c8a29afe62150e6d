import { categoriesIn } from '../../../game/categories.ts';
import { keyOfLine } from '../../../game/judging/shares.ts';
import { isValid, lineIds, markOf } from '../../../game/judging/verdict.ts';
import type { ScoredEntry } from '../../../game/record.ts';
import { wordsIn } from '../../../locales/index.ts';
import { button } from '../buttons.ts';
import { menu, OPTIONS_PER_MENU, type Option } from '../menu.ts';
import { categoryName, MARK_ICONS, rawTextOf, roundLine, textOf } from '../naming.ts';
import { pageAt, pageButtons, pageNote, paginate } from '../paging.ts';
import { DIVIDER, lines, type Screen, screen, small } from '../screen.ts';
import { findButton, finderOf } from '../search.ts';
import type { Panel } from './panel.ts';
import { SIGNS, timesOf } from './signs.ts';

const PAGE_BUDGET = 3400;

/** The lines of a scored round that a search finds, to be struck at once or opened among their category's. */
export function foundScreen(
  panel: Panel,
  scored: readonly ScoredEntry[],
  { search, page }: { search: string; page?: number },
): Screen {
  const { game, round } = panel;
  const { language } = game.settings;
  const { room, rating } = wordsIn(language);
  const at = { game: game.id, round: round.number };
  const isFound = finderOf(game, search, scored);
  const found = panel.categories.flatMap(({ category, lines: all, verdict }) =>
    lineIds(all)
      .filter((line) => isFound({ category, text: all[line]?.text ?? '' }))
      .map((line) => ({
        text: `${MARK_ICONS[markOf(all, verdict, line)]} **${textOf(game, all[line])}**${timesOf(all[line])} · ${categoryName(game, category, round.number)}`,
        isStruck: !isValid(verdict, line),
        option: {
          value: keyOfLine({ category, line }),
          label: rawTextOf(game, all[line]),
          description: categoriesIn(game, round.number)[category],
        } satisfies Option,
      })),
  );
  const shown = pageAt(
    paginate(found, PAGE_BUDGET, ({ text }) => text.length + 1, OPTIONS_PER_MENU),
    page,
  );
  const { items } = shown;
  const hasFound = items.length > 0;
  return screen('judge', [
    hasFound ? lines(room.found(search), small(roundLine(game, round))) : room.nothingFound(search),
    lines(...items.map(({ text }) => text), pageNote(language, shown)),
    DIVIDER,
    hasFound &&
      menu(
        { do: 'strikeFound', ...at, search, page: shown.index },
        rating.strikeLines,
        items.map(({ option, isStruck }) => ({
          ...option,
          selected: isStruck,
          emoji: isStruck ? SIGNS.struck : undefined,
        })),
      )
        .setMinValues(0)
        .setMaxValues(items.length),
    hasFound &&
      menu(
        { do: 'openLine', ...at },
        room.openLine,
        items.map(({ option }) => option),
      ),
    pageButtons(language, shown, (to) => ({ do: 'found', ...at, search, page: to })),
    [
      findButton(game, round.number, 'correct'),
      button(language, 'back', { do: 'rate', ...panel.at }),
      panel.finish('yes'),
    ],
  ]);
}
