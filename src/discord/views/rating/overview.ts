import { categoriesIn } from '../../../game/categories.ts';
import { lineIds } from '../../../game/judging/verdict.ts';
import { wordsIn } from '../../../locales/index.ts';
import { textButton } from '../buttons.ts';
import { categoryName, roundLine } from '../naming.ts';
import { pageAt, pageButtons, pageNote, paginate } from '../paging.ts';
import { DIVIDER, lines, type Screen, screen, small } from '../screen.ts';
import { markedLine, type Panel } from './panel.ts';

/** Leaves room for the heading, the notes and a category's name repeated at the top. */
const PAGE_BUDGET = 2800;

/** As many as a phone shows side by side. */
const DOORS_PER_ROW = 3;

interface Row {
  category: number;
  text: string;
  opensCategory: boolean;
}

/** All lines of the round. `near` asks for the page on which that category begins. */
export function overviewScreen(panel: Panel, wanted: { page?: number; near?: number } = {}): Screen {
  const { game, at } = panel;
  const { language } = game.settings;
  const categories = categoriesIn(game, panel.round.number);
  const heading = (category: number): string => `**${categoryName(game, category)}**`;
  const sizeOf = (row: Row): number =>
    row.text.length + 1 + (row.opensCategory ? heading(row.category).length + 2 : 0);
  const pages = paginate(rowsOf(panel), PAGE_BUDGET, sizeOf);
  const near = pages.findIndex((rows) => rows.some((row) => row.category === wanted.near));
  const page = pageAt(pages, wanted.page ?? near);
  const body = page.items.map((row, index) =>
    row.opensCategory || index === 0 ? lines(heading(row.category), row.text) : row.text,
  );
  const isBlank = panel.categories.every((category) => lineIds(category.lines).length === 0);
  const doors = categories.map(
    (name, category) =>
      panel.categories[category]?.lines.some((line) => line.isMarkable) &&
      textButton(name, { do: 'category', ...at, category }),
  );
  return screen('judge', [
    lines(`### ${panel.title}`, small(roundLine(game, panel.round))),
    isBlank ? wordsIn(language).rating.nothingWritten : lines(...body),
    DIVIDER,
    lines(!isBlank && small(panel.hint), pageNote(language, page)),
    ...paginate(doors.filter(Boolean), DOORS_PER_ROW, () => 1),
    [panel.finish(), ...pageButtons(language, page, (to) => ({ do: 'rate', ...at, page: to }))],
    ...panel.extras,
  ]);
}

function rowsOf(panel: Panel): Row[] {
  const none = small(wordsIn(panel.game.settings.language).rating.noEntries);
  return panel.categories.flatMap((ofCategory, category) => {
    const texts = lineIds(ofCategory.lines).map((id) => markedLine(panel, ofCategory, id));
    return (texts.length > 0 ? texts : [none]).map((text, index) => ({
      category,
      text,
      opensCategory: index === 0,
    }));
  });
}
