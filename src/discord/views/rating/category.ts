import type { ButtonBuilder, StringSelectMenuBuilder } from '@discordjs/builders';
import { distance } from 'fastest-levenshtein';
import {
  areSame,
  hasSeveralWriters,
  isValid,
  lineIds,
  type Mark,
  markOf,
  otherValidLines,
} from '../../../game/judging/verdict.ts';
import { groupBy } from '../../../game/lookup.ts';
import type { CategoryView } from '../../../game/view/judging-view.ts';
import { wordsIn } from '../../../locales/index.ts';
import type { Intent } from '../../intents/intents.ts';
import { button, textButton } from '../buttons.ts';
import { overrulingNote } from '../contest.ts';
import { menu, OPTIONS_PER_MENU } from '../menu.ts';
import { categoryName, rawTextOf, textOf } from '../naming.ts';
import { abridged, pageAt, pageButtons, pageNote, paginate } from '../paging.ts';
import { lines, type Screen, screen, small } from '../screen.ts';
import { overviewPages } from './overview.ts';
import { coverNote, hasNext, pageLine, turnButtons } from './pages.ts';
import { markedLine, type Panel } from './panel.ts';
import { SIGNS } from './signs.ts';

/** Each line costs up to five of a message's 40 components. */
const LINES_PER_PAGE = 5;
const OTHERS_BUDGET = 1500;
/** With their rows and the buttons below them, so many stay within a message's 40 components. */
const PARTNERS_PER_PAGE = 24;

/** One category with a row of marks under each line. `line` asks for the page that holds it. */
export function categoryScreen(
  panel: Panel,
  category: number,
  wanted: { page?: number; line?: number },
): Screen {
  const { game, at } = panel;
  const { language } = game.settings;
  const ofCategory = categoryOf(panel, category);
  const all = lineIds(ofCategory.lines);
  const own = all.filter((id) => ofCategory.lines[id]?.isMarkable);
  const others = all.filter((id) => !own.includes(id)).map((id) => textOf(panel.game, ofCategory.lines[id]));
  const pages = paginate(own, LINES_PER_PAGE, () => 1);
  const page = pageAt(pages, wanted.page ?? pageOf(own, wanted.line));
  // The rater may have come here from a page of the overview that was not its last.
  const hasUnread = all.length > OPTIONS_PER_MENU || overviewPages(panel).length > 1;
  return screen('judge', [
    lines(
      `### ${categoryName(game, category, panel.round.number)} · ${panel.round.letter}`,
      others.length > 0 &&
        small(wordsIn(language).rating.others(abridged(language, others, ', ', OTHERS_BUDGET))),
      overrulingNote(game, panel.overrules),
    ),
    ...page.items.flatMap((id) => [markedLine(panel, ofCategory, id), markButtons(panel, category, id)]),
    pages.length > 1 && panel.marksAll && strikeMenu(panel, category, page.index),
    lines(pageLine(panel, page), (hasUnread || hasNext(page)) && coverNote(panel)),
    [
      button(
        language,
        'back',
        { do: 'rate', ...at, near: category },
        hasUnread && !hasNext(page) ? 'main' : 'plain',
      ),
      ...turnButtons(panel, page, (to) => ({ do: 'category', ...at, category, page: to })),
      panel.finish(hasUnread || hasNext(page) ? 'plain' : 'yes'),
    ],
  ]);
}

/** Asks which other line this one is the same as. */
export function partnerScreen(panel: Panel, category: number, line: number, page?: number): Screen {
  const { language } = panel.game.settings;
  const ofCategory = categoryOf(panel, category);
  const { lines: all, verdict } = ofCategory;
  const mark = { do: 'mark', ...panel.at, category, line, mark: 'duplicate' } as const;
  const own = lineIds(all).filter((id) => all[id]?.isMarkable);
  const groups = groupsBeside(ofCategory, line);
  const farness = (id: number): number =>
    areSame(verdict, line, id) ? -1 : distance(all[line]?.key ?? '', all[id]?.key ?? '');
  // A room's lines take many pages, so the likeliest come first.
  if (groups.length > PARTNERS_PER_PAGE) groups.sort((a, b) => farness(a) - farness(b));
  const shown = pageAt(
    paginate(groups, PARTNERS_PER_PAGE, () => 1),
    page,
  );
  return screen('judge', [
    lines(wordsIn(language).rating.whichPartner(textOf(panel.game, all[line])), pageNote(language, shown)),
    shown.items.map((partner) =>
      textButton(
        rawTextOf(panel.game, all[partner]),
        { ...mark, partner },
        areSame(verdict, line, partner) ? 'main' : 'plain',
      ),
    ),
    pageButtons(language, shown, (to) => ({ do: 'pick', ...panel.at, category, line, page: to })),
    [
      button(language, 'noneOfThese', mark),
      button(language, 'back', { do: 'category', ...panel.at, category, page: pageOf(own, line) }),
    ],
  ]);
}

function categoryOf(panel: Panel, category: number): CategoryView {
  return panel.categories[category] ?? { category, lines: [], verdict: [] };
}

function pageOf(ids: readonly number[], line: number | undefined): number {
  return Math.floor(Math.max(0, ids.indexOf(line ?? -1)) / LINES_PER_PAGE);
}

/** One line for each group of valid lines other than this line. */
function groupsBeside({ lines: all, verdict }: CategoryView, line: number): number[] {
  const others = otherValidLines(all, verdict, line);
  return [...groupBy(others, (id) => verdict[id]).values()].flatMap((group) => group.slice(0, 1));
}

/** Only the marks that can apply, which are never more than a phone shows in one row. */
function markButtons(panel: Panel, category: number, line: number): (ButtonBuilder | false)[] {
  const ofCategory = categoryOf(panel, category);
  const { lines: all, verdict } = ofCategory;
  const current = markOf(all, verdict, line);
  const several = hasSeveralWriters(all, line);
  const alone = otherValidLines(all, verdict, line).length === 0;
  const markButton = (mark: Mark, applies: boolean, intent?: Intent): ButtonBuilder | false =>
    applies &&
    button(
      panel.game.settings.language,
      mark,
      intent ?? { do: 'mark', ...panel.at, category, line, mark },
      mark !== current ? 'plain' : mark === 'invalid' ? 'danger' : 'main',
    );
  return [
    markButton('solo', !several && alone),
    markButton('unique', !several && !alone),
    markButton('duplicate', several || !alone, duplicateIntent(panel, category, line)),
    markButton('invalid', true),
  ];
}

function duplicateIntent(panel: Panel, category: number, line: number): Intent {
  const ofCategory = categoryOf(panel, category);
  const { lines: all, verdict } = ofCategory;
  const at = { ...panel.at, category, line };
  const groups = groupsBeside(ofCategory, line);
  if (hasSeveralWriters(all, line)) {
    // A line that several wrote is Duplicate already, so it joins or leaves a group only when the rater asks for that.
    const asks = isValid(verdict, line) && groups.length > 0;
    return asks ? { do: 'pick', ...at } : { do: 'mark', ...at, mark: 'duplicate' };
  }
  return groups.length > 1
    ? { do: 'pick', ...at }
    : { do: 'mark', ...at, mark: 'duplicate', partner: groups[0] };
}

function strikeMenu(panel: Panel, category: number, page: number): StringSelectMenuBuilder {
  const { lines: all, verdict } = categoryOf(panel, category);
  const menus = paginate(lineIds(all), OPTIONS_PER_MENU, () => 1);
  const options = pageAt(menus, Math.floor((page * LINES_PER_PAGE) / OPTIONS_PER_MENU)).items.map((id) => ({
    value: id,
    label: rawTextOf(panel.game, all[id]),
    selected: !isValid(verdict, id),
    emoji: isValid(verdict, id) ? undefined : SIGNS.struck,
  }));
  const placeholder = wordsIn(panel.game.settings.language).rating.strikeMenu;
  return menu({ do: 'strike', ...panel.at, category, page }, placeholder, options)
    .setMinValues(0)
    .setMaxValues(options.length);
}
