import { type StringSelectMenuBuilder, strikethrough } from '@discordjs/builders';
import { categoriesIn } from '../../../game/categories.ts';
import { isObjection } from '../../../game/judging/hints.ts';
import { precedentFor } from '../../../game/judging/precedents.ts';
import { isValid, lineIds } from '../../../game/judging/verdict.ts';
import type { Page } from '../../../game/page.ts';
import type { LineRef } from '../../../game/state.ts';
import { may } from '../../../game/view/game-view.ts';
import type { LineView } from '../../../game/view/judging-view.ts';
import { wordsIn } from '../../../locales/index.ts';
import { FAVOURITE_SIGN } from '../bonuses.ts';
import { textButton } from '../buttons.ts';
import { overrulingNote } from '../contest.ts';
import { lookUpLink } from '../look-up.ts';
import { menu, OPTIONS_PER_MENU, type Option } from '../menu.ts';
import { categoryHeading, rawTextOf, roundLine, textOf } from '../naming.ts';
import { pageAt, pageButtons, pageNote, paginate } from '../paging.ts';
import { DIVIDER, lines, NO_BREAK, type Screen, screen, small } from '../screen.ts';
import { isDoubtful, type JudgedCategory, notesOn } from './notes.ts';
import type { Panel } from './panel.ts';
import { SIGNS, signOf, timesOf } from './signs.ts';

/** Leaves room for the heading, the notes and a category's name repeated at the top. */
const PAGE_BUDGET = 2750;
const BETWEEN_LINES = ' · ';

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
  const heading = (category: number): string => categoryHeading(game, category, round.number);
  const all = panel.categories.flatMap((category) => itemsOf({ ...panel, ...category }));
  // Each line counts for at least a 25th of the budget, so that a page's lines fit into one menu.
  const pages = paginate(all, PAGE_BUDGET, (item) => {
    const opens = item === all.find(({ category }) => category === item.category);
    const length = item.text.length + BETWEEN_LINES.length + (opens ? heading(item.category).length : 0);
    return Math.max(PAGE_BUDGET / OPTIONS_PER_MENU, length);
  });
  const near = pages.findIndex((items) => items.some(({ category }) => category === wanted.near));
  const page = pageAt(pages, wanted.page ?? near);
  const paragraphs = [...new Set(page.items.map(({ category }) => category))].map((category) => {
    const texts = page.items.flatMap((item) => (item.category === category ? item.text : []));
    return heading(category) + texts.join(BETWEEN_LINES);
  });
  const buttons = categoriesIn(game, round.number).flatMap((name, category) =>
    panel.categories[category]?.lines.some((line) => line.isMarkable)
      ? textButton(name, { do: 'category', ...at, category })
      : [],
  );
  return screen('judge', [
    lines(`### ${panel.title}`, small(roundLine(game, round))),
    all.length === 0
      ? wordsIn(language).rating.nothingWritten
      : lines(...paragraphs, legend(panel, page.items)),
    DIVIDER,
    lines(
      all.length > 0 && small(panel.hint),
      all.length > 0 && overrulingNote(game, panel.overrules),
      pageNote(language, page),
    ),
    strikeMenu(panel, page),
    !at.fix && may(game, 'favour') && favouriteMenu(panel, page),
    ...paginate(buttons, CATEGORIES_PER_ROW, () => 1),
    [panel.finish(), ...pageButtons(language, page, (to) => ({ do: 'rate', ...at, page: to }))],
    ...panel.extras,
  ]);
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

function strikeMenu(panel: Panel, page: Page<Item>): StringSelectMenuBuilder | undefined {
  const items = doubtfulFirst(page.items.filter(({ view }) => view.isMarkable));
  if (items.length === 0) return undefined;
  return menu(
    { do: 'strikeLines', ...panel.at, page: page.index },
    wordsIn(panel.game.settings.language).rating.strikeLines,
    items.map((item) => optionOf(panel, item, item.isStruck, SIGNS.struck)),
  )
    .setMinValues(0)
    .setMaxValues(items.length);
}

function favouriteMenu(panel: Panel, page: Page<Item>): StringSelectMenuBuilder | undefined {
  const { favourite } = panel;
  const options = page.items
    .filter(({ view, isStruck }) => !view.isOwn && !view.hidden && !isStruck)
    .map((item) =>
      optionOf(
        panel,
        item,
        item.category === favourite?.category && item.line === favourite.line,
        FAVOURITE_SIGN,
      ),
    );
  if (options.length === 0) return undefined;
  const placeholder = `${FAVOURITE_SIGN} ${wordsIn(panel.game.settings.language).houseRule.favouriteMenu}`;
  return menu({ do: 'favour', ...panel.at, page: page.index }, placeholder, options).setMinValues(0);
}
