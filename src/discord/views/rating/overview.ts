import { type StringSelectMenuBuilder, strikethrough } from '@discordjs/builders';
import { categoriesIn } from '../../../game/categories.ts';
import { isObjection } from '../../../game/judging/hints.ts';
import { precedentFor } from '../../../game/judging/precedents.ts';
import { isValid, lineIds } from '../../../game/judging/verdict.ts';
import type { Page } from '../../../game/page.ts';
import type { LineRef } from '../../../game/state.ts';
import { clip } from '../../../game/text/clean.ts';
import { may } from '../../../game/view/game-view.ts';
import type { LineView } from '../../../game/view/judging-view.ts';
import { wordsIn } from '../../../locales/index.ts';
import { FAVOURITE_SIGN } from '../../../wording/bonuses.ts';
import { isDoubtful, type JudgedCategory, notesOn } from '../../../wording/notes.ts';
import { button, textButton } from '../buttons.ts';
import { overrulingNote } from '../contest.ts';
import { lookUpLink } from '../look-up.ts';
import { menu, OPTIONS_PER_MENU, type Option } from '../menu.ts';
import { categoryHeading, rawTextOf, roundLine, textOf } from '../naming.ts';
import { pageAt, paginate } from '../paging.ts';
import { DIVIDER, lines, NO_BREAK, type Screen, screen, small } from '../screen.ts';
import { coverNote, hasNext, pageLine, turnButtons } from './pages.ts';
import { isAskedAbout, type Panel } from './panel.ts';
import { SIGNS, signOf, timesOf } from './signs.ts';

/** Leaves room for the heading, the notes and a category's name repeated at the top. */
const PAGE_BUDGET = 2750;
const BETWEEN_LINES = ' · ';

/** Two menus to strike, two for the favourite and twelve categories stay within a message's 40 components. */
const LINES_PER_PAGE = 2 * OPTIONS_PER_MENU;
/** The characters of a category's name in a menu's placeholder, which has one line on a phone. */
const NAME_IN_MENU = 16;

/** As many as a phone shows side by side. */
const CATEGORIES_PER_ROW = 3;

interface Item extends LineRef {
  view: LineView;
  text: string;
  isDoubtful: boolean;
  isStruck: boolean;
}

/** All lines of the round, a paragraph for each category. `near` asks for the page on which that category begins. */
export function overviewScreen(panel: Panel, wanted: { page?: number; near?: number } = {}): Screen {
  const { game, at, round } = panel;
  const { language } = game.settings;
  const pages = overviewPages(panel);
  const isEmpty = pages.length === 0;
  const near = pages.findIndex((items) => items.some(({ category }) => category === wanted.near));
  const page = pageAt(pages, wanted.page ?? near);
  const paragraphs = [...new Set(page.items.map(({ category }) => category))].map((category) => {
    const texts = page.items.flatMap((item) => (item.category === category ? item.text : []));
    return categoryHeading(game, category, round.number) + texts.join(BETWEEN_LINES);
  });
  const buttons = categoriesIn(game, round.number).flatMap((name, category) =>
    isAskedAbout(panel, category) && panel.categories[category]?.lines.some((line) => line.isMarkable)
      ? textButton(name, { do: 'category', ...at, category })
      : [],
  );
  return screen('judge', [
    lines(`### ${panel.title}`, small(roundLine(game, round))),
    isEmpty ? wordsIn(language).rating.nothingWritten : lines(...paragraphs, legend(panel, page.items)),
    DIVIDER,
    lines(
      // The rating's hint invites to confirm, so it waits for the last page.
      !isEmpty && (at.fix || !hasNext(page)) && small(panel.hint),
      !isEmpty && overrulingNote(game, panel.overrules),
      pageLine(panel, page),
      page.count > 1 && coverNote(panel),
    ),
    ...strikeMenus(panel, page),
    ...favouriteMenus(panel, page),
    ...paginate(buttons, CATEGORIES_PER_ROW, () => 1),
    [
      ...turnButtons(panel, page, (to) => ({ do: 'rate', ...at, page: to })),
      panel.finish(hasNext(page) ? 'plain' : 'yes'),
      panel.newLines.length > 0 &&
        button(language, 'wholeRating', { do: 'rate', game: at.game, round: at.round, all: '1' }),
    ],
    ...panel.extras,
  ]);
}

export function overviewPages(panel: Panel): Item[][] {
  const all = panel.categories
    .flatMap((category) => itemsOf({ ...panel, ...category }))
    .filter(({ category, line }) => isAskedAbout(panel, category, line));
  const openers = new Set(all.filter(({ category }, index) => category !== all[index - 1]?.category));
  const lengthOf = (item: Item): number => {
    const heading = openers.has(item) ? categoryHeading(panel.game, item.category, panel.round.number) : '';
    return heading.length + item.text.length + BETWEEN_LINES.length;
  };
  return paginate(all, PAGE_BUDGET, lengthOf, LINES_PER_PAGE);
}

function itemsOf(judged: JudgedCategory): Item[] {
  const { game, round, category, verdict } = judged;
  const items = lineIds(judged.lines).flatMap((line) => {
    const view = judged.lines[line];
    if (!view) return [];
    const flags = { isDoubtful: isDoubtful(judged, line), isStruck: !isValid(verdict, line) };
    const name = textOf(game, view);
    const shown = flags.isStruck ? strikethrough(name) : name;
    const isSettled = precedentFor(round, category, view) !== undefined;
    // The legend explains a plain doubt, but an entry that computers got struck needs its reason.
    const hasReason = flags.isStruck
      ? game.settings.computers > 0 && !isSettled && isObjection(view.hint)
      : flags.isDoubtful && view.hint?.kind !== 'unknown';
    const reason = hasReason && notesOn(judged, line).beside?.replace(`${SIGNS.doubtful} `, '');
    const link =
      flags.isDoubtful &&
      !flags.isStruck &&
      lookUpLink([view.text, categoriesIn(game, round.number)[category]]);
    const help = [reason && `(${reason})`, link].filter(Boolean).join(' ');
    const pin = isSettled ? NO_BREAK + SIGNS.precedent : '';
    return {
      category,
      line,
      view,
      ...flags,
      text: `${signOf(judged, line)}${shown}${timesOf(view)}${help && ` ${help}`}${pin}`,
    };
  });
  return doubtfulFirst(items);
}

function doubtfulFirst(items: readonly Item[]): Item[] {
  return items.toSorted((a, b) => Number(b.isDoubtful) - Number(a.isDoubtful));
}

function legend({ game }: Panel, items: readonly Item[]): string | undefined {
  const words = wordsIn(game.settings.language).rating.signs;
  const used = (['doubtful', 'duplicate', 'struck', 'precedent'] as const).filter((sign) =>
    items.some(({ text }) => text.includes(SIGNS[sign])),
  );
  return used.length > 0
    ? small(used.map((sign) => SIGNS[sign] + NO_BREAK + words[sign]).join(' · '))
    : undefined;
}

/** A closed menu shows what is ticked instead of what it is for, so a ticked option has the menu's sign. */
function optionOf({ game, round }: Panel, item: Item, selected: boolean, sign: string): Option {
  return {
    value: `${item.category}.${item.line}`,
    label: `${item.isDoubtful ? `${SIGNS.doubtful} ` : ''}${rawTextOf(game, item.view)}`,
    description: categoriesIn(game, round.number)[item.category],
    selected,
    emoji: selected ? sign : undefined,
  };
}

function strikeMenus(panel: Panel, page: Page<Item>): StringSelectMenuBuilder[] {
  const all = page.items.filter(({ view }) => view.isMarkable);
  const title = wordsIn(panel.game.settings.language).rating.strikeLines;
  return sharedOut(panel, all, title).map(({ items, placeholder, second }) =>
    menu(
      { do: 'strikeLines', ...panel.at, page: page.index, second },
      placeholder,
      doubtfulFirst(items).map((item) => optionOf(panel, item, item.isStruck, SIGNS.struck)),
    )
      .setMinValues(0)
      .setMaxValues(items.length),
  );
}

function favouriteMenus(panel: Panel, page: Page<Item>): StringSelectMenuBuilder[] {
  const { game, at, favourite } = panel;
  if (at.fix || !may(game, 'favour')) return [];
  const all = page.items.filter(({ view, isStruck }) => !view.isOwn && !view.hidden && !isStruck);
  const isPicked = ({ category, line }: Item): boolean =>
    category === favourite?.category && line === favourite.line;
  const title = `${FAVOURITE_SIGN} ${wordsIn(game.settings.language).houseRule.favouriteMenu}`;
  return sharedOut(panel, all, title).map(({ items, placeholder, second }) =>
    menu(
      { do: 'favour', ...at, page: page.index, second },
      placeholder,
      items.map((item) => optionOf(panel, item, isPicked(item), FAVOURITE_SIGN)),
    ).setMinValues(0),
  );
}

/** Shares lines out to two menus if one cannot hold them, between two categories if it can. Each names its own. */
function sharedOut(
  { game, round }: Panel,
  all: Item[],
  title: string,
): { items: Item[]; placeholder: string; second?: '1' }[] {
  if (all.length <= OPTIONS_PER_MENU) return all.length > 0 ? [{ items: all, placeholder: title }] : [];
  const boundary = all.findLastIndex(
    ({ category }, index) => index <= OPTIONS_PER_MENU && category !== all[index - 1]?.category,
  );
  const cut = all.length - boundary <= OPTIONS_PER_MENU ? boundary : OPTIONS_PER_MENU;
  return [all.slice(0, cut), all.slice(cut)].map((items, index) => {
    const names = categoriesIn(game, round.number)
      .filter((_, category) => category === items[0]?.category || category === items.at(-1)?.category)
      .map((name) => clip(name, NAME_IN_MENU));
    return { items, placeholder: `${title} · ${names.join(' – ')}`, second: index > 0 ? '1' : undefined };
  });
}
