import { bold } from '@discordjs/builders';
import { groupBy } from '../../game/lookup.ts';
import type { Page } from '../../game/page.ts';
import { type RoundRecord, type ScoredEntry, sumOf } from '../../game/record.ts';
import type { GameView } from '../../game/view/game-view.ts';
import type { OpenSheet } from '../../game/view/stage-view.ts';
import { wordsIn } from '../../locales/index.ts';
import { bonusLegend, penaltyIn, pointsWithSigns } from '../../wording/bonuses.ts';
import type { Intent } from '../intents/intents.ts';
import { categoryLines, houseRuleNotes } from './board/comparison.ts';
import { button } from './buttons.ts';
import { escapeText } from './escape.ts';
import { categoryName, MARK_ICONS, nameOf, rawTextOf, roundLine } from './naming.ts';
import { pageAt, pageButtons, pageNote, paginate } from './paging.ts';
import { framed, lines, type Screen, screen, small } from './screen.ts';

const BETWEEN_SHEETS = '\n\n';
const PAGE_BUDGET = 3600;
/** Leaves room on a page for the longest heading. */
const BLOCK_BUDGET = 3200;
const NO_ENTRY = '–';

export function entryLine(game: GameView, category: number, text: string, round?: number): string {
  const { colon } = wordsIn(game.settings.language).common;
  return `${categoryName(game, category, round)}${colon} ${text === '' ? NO_ENTRY : escapeText(text)}`;
}

function scoredLine(game: GameView, scored: ScoredEntry): string {
  const { category, mark, round } = scored;
  const entry = entryLine(game, category, rawTextOf(game, scored), round);
  if (mark === null) return `▫️ ${entry} · 0`;
  return `${MARK_ICONS[mark]} ${entry} · ${wordsIn(game.settings.language).labels[mark]} ${pointsWithSigns(scored, bold)}`;
}

function penaltyLine(game: GameView, entries: readonly ScoredEntry[]): string | false {
  const penalty = penaltyIn(entries);
  return penalty > 0 && `🛑 ${wordsIn(game.settings.language).houseRule.penalty(penalty)}`;
}

/** An entry without a letter, such as an emoji, has no mark either, but is shown as it was written. */
function isGap({ mark, text, hidden }: ScoredEntry): boolean {
  return mark === null && text === '' && !hidden;
}

/** One line for all that a player left empty keeps the record short. */
function gapsLine(game: GameView, entries: readonly ScoredEntry[]): string | undefined {
  const words = wordsIn(game.settings.language).sheet;
  const gaps = entries.filter(isGap).map(({ category, round }) => categoryName(game, category, round));
  if (gaps.length === 0) return undefined;
  return small(gaps.length === entries.length ? words.blank : words.gaps(gaps.join(', ')));
}

/** A block per player, the round's best first. */
export function scoredSheets(game: GameView, record: RoundRecord): string[] {
  return [...groupBy(record.entries, ({ seat }) => seat)]
    .sort(([, a], [, b]) => sumOf(b) - sumOf(a))
    .map(([seat, entries]) =>
      lines(
        `**${nameOf(game, seat)}** · ${sumOf(entries)}`,
        ...entries.flatMap((entry) => (isGap(entry) ? [] : scoredLine(game, entry))),
        penaltyLine(game, entries),
        gapsLine(game, entries),
      ),
    );
}

/** Sheets with names and without marks, to be read out at the table. */
export function openSheetTexts(game: GameView, sheets: readonly OpenSheet[]): string[] {
  return sheets.map(({ seat, entries }) =>
    lines(
      `**${nameOf(game, seat)}**`,
      ...entries.map((entry, category) => entryLine(game, category, rawTextOf(game, entry))),
    ),
  );
}

export function allSheetsScreen(
  game: GameView,
  round: { number: number; letter: string },
  sheets: readonly string[],
  page?: number,
): Screen {
  const heading = lines(`### ${wordsIn(game.settings.language).labels.allSheets}`, roundLine(game, round));
  const intentFor = (to: number): Intent => ({ do: 'sheets', game: game.id, round: round.number, page: to });
  return pagedBlocks(game, { heading, blocks: sheets, page, intentFor });
}

/** All of a round's table as text, a block for each category. */
export function recordTextScreen(game: GameView, record: RoundRecord, page?: number): Screen {
  const footer = houseRuleNotes(game, record);
  // A category with many long entries goes on in a second block.
  const blocks = categoryLines(game, record).flatMap(([heading, ...entries]) =>
    entries.length === 0
      ? lines(heading)
      : paginate(entries, BLOCK_BUDGET, (line) => line.length + 1).map((some) => lines(heading, ...some)),
  );
  return pagedBlocks(game, {
    heading: `### ${roundLine(game, record)}`,
    blocks: footer ? [...blocks, footer] : blocks,
    page,
    intentFor: (to) => ({ do: 'recordText', game: game.id, round: record.number, page: to }),
  });
}

/** A player's own rounds as text, a block for each. */
export function mySheetScreen(game: GameView, entries: readonly ScoredEntry[], page?: number): Screen {
  const words = wordsIn(game.settings.language).sheet;
  const blocks = [...groupBy(entries, ({ round }) => round)].map(([round, ofRound]) =>
    lines(
      words.roundSum(round, ofRound[0]?.letter ?? '', sumOf(ofRound)),
      ...ofRound.map((entry) => scoredLine(game, entry)),
      penaltyLine(game, ofRound),
    ),
  );
  return pagedBlocks(game, {
    heading: `### ${words.yourSheet}`,
    blocks,
    footer: lines(words.total(sumOf(entries)), bonusLegend(game, entries)),
    page,
    intentFor: (to) => ({ do: 'mySheet', game: game.id, page: to }),
  });
}

/** Adds the button that shows the sheet as a picture. */
export function withTableButton(game: GameView, sheet: Screen): Screen {
  const toTable = button(game.settings.language, 'paperTable', { do: 'paperTable', game: game.id });
  return framed(sheet, { foot: [[toTable]] });
}

/** The sheet in place of a picture that cannot be shown. */
export function withoutTable(game: GameView, sheet: Screen): Screen {
  return framed(sheet, { head: [small(wordsIn(game.settings.language).picture.noPicture)] });
}

/** It has no buttons, since the picture would overwrite whatever they led to. */
export function awaitingTableScreen({ settings: { language } }: GameView): Screen {
  return screen('score', [`### ${wordsIn(language).sheet.yourSheet}`, wordsIn(language).picture.drawing]);
}

/** What stands around a page of the paper table. */
export function paperTableScreen(
  game: GameView,
  entries: readonly ScoredEntry[],
  page: Page<unknown>,
): Screen {
  const { language } = game.settings;
  const words = wordsIn(language).sheet;
  return screen('score', [
    lines(`### ${words.yourSheet}`, words.total(sumOf(entries)), pageNote(language, page)),
    [
      ...pageButtons(language, page, (to) => ({ do: 'paperTable', game: game.id, page: to })),
      button(language, 'asText', { do: 'mySheet', game: game.id, page: 0 }),
    ],
  ]);
}

interface PagedBlocks {
  heading: string;
  blocks: readonly string[];
  footer?: string;
  page: number | undefined;
  intentFor: (page: number) => Intent;
}

function pagedBlocks(game: GameView, { heading, blocks, footer, page, intentFor }: PagedBlocks): Screen {
  const { language } = game.settings;
  const pages = paginate(blocks, PAGE_BUDGET, (block) => block.length + BETWEEN_SHEETS.length);
  const shown = pageAt(pages, page);
  return screen('score', [
    heading,
    shown.items.join(BETWEEN_SHEETS),
    lines(footer, pageNote(language, shown)),
    pageButtons(language, shown, intentFor),
  ]);
}
