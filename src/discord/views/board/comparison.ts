import { bold, strikethrough, underline } from '@discordjs/builders';
import { categoriesIn } from '../../../game/categories.ts';
import type { RoundRecord, ScoredEntry } from '../../../game/record.ts';
import type { GameView } from '../../../game/view/game-view.ts';
import type { OpenSheet } from '../../../game/view/stage-view.ts';
import { wordsIn } from '../../../locales/index.ts';
import { bonusLegend, pointsWithSigns } from '../../../wording/bonuses.ts';
import { type Group, groupsOf } from '../../../wording/entries.ts';
import { categoryHeading, categoryName, MARK_ICONS, nameOf, textOf } from '../naming.ts';
import { abridged, paginate } from '../paging.ts';
import { lines, NO_BREAK } from '../screen.ts';

const FAVOURITES_BUDGET = 400;
/** An entry with more writers, or longer names, goes on in another line, so that every line fits on a page. */
const WRITERS_ON_A_LINE = 25;
const WRITERS_BUDGET = 600;

/**
 * For each category, its heading and then a line for each entry with its writers and points, the best first.
 * An entry that is not shown is only counted, on the line of a shown one that reads the same.
 */
export function categoryLines(
  game: GameView,
  { number, entries }: RoundRecord,
  isShown: (entry: ScoredEntry) => boolean = () => true,
): string[][] {
  return categoriesIn(game, number).map((_, category) => {
    const groups = groupsOf(
      game,
      entries.filter((entry) => entry.category === category),
    );
    const texts = groups.flatMap((group) => {
      const shown = group.filter(isShown);
      const runs = paginate(
        shown,
        WRITERS_BUDGET,
        ({ seat }) => nameOf(game, seat).length,
        WRITERS_ON_A_LINE,
      );
      return runs.flatMap(([first, ...rest], index) =>
        first
          ? entryLine(game, [first, ...rest], index === runs.length - 1 ? group.length - shown.length : 0)
          : [],
      );
    });
    const heading = underline(categoryName(game, category, number));
    return texts.length > 0 ? [heading, ...texts] : [`${heading} –`];
  });
}

/** A paragraph for each category with each entry and its writer, to be read out with table scoring. */
export function openParagraphs(game: GameView, sheets: readonly OpenSheet[]): string[] {
  if (sheets.length === 0) return [];
  return categoriesIn(game).map((_, category) => {
    const texts = sheets.flatMap(({ seat, entries }) => {
      const text = textOf(game, entries[category]);
      return text === '' ? [] : `${text} (${nameOf(game, seat)})`;
    });
    return categoryHeading(game, category) + (texts.join(' · ') || '–');
  });
}

export function favouriteLine(game: GameView, { entries }: RoundRecord): string | undefined {
  const { language } = game.settings;
  const texts = groupsOf(
    game,
    entries.filter(({ isFavourite }) => isFavourite),
  ).map((group) => `${textOf(game, group[0])} (${writersOf(game, group)})`);
  if (texts.length === 0) return undefined;
  return wordsIn(language).houseRule.favourite(abridged(language, texts, ' · ', FAVOURITES_BUDGET));
}

/** The picture explains its own signs, so it needs no `legend`. */
export function houseRuleNotes(game: GameView, { entries }: RoundRecord, { legend = true } = {}): string {
  const { paidPenalty } = wordsIn(game.settings.language).houseRule;
  return lines(
    legend && bonusLegend(game, entries),
    ...entries.map(({ seat, penalty }) => penalty > 0 && paidPenalty(nameOf(game, seat), penalty)),
  );
}

/** Every spelling is written out, so that the server's filter sees all that the picture will show. */
function entryLine(game: GameView, group: Group, others: number): string {
  const [first] = group;
  const spellings = new Map(group.toReversed().map((entry) => [entry.text.toLowerCase(), entry]));
  const texts = group
    .filter((entry) => spellings.get(entry.text.toLowerCase()) === entry)
    .map((entry) => (entry.mark === 'invalid' ? strikethrough : bold)(textOf(game, entry)));
  const icon = first.mark ? MARK_ICONS[first.mark] : '▫️';
  const more = others > 0 ? ` ${wordsIn(game.settings.language).common.more(others)}` : '';
  return `${icon} ${texts.join(' / ')} (${writersOf(game, group)}${more})${NO_BREAK}${pointsWithSigns(first)}`;
}

function writersOf(game: GameView, group: Group): string {
  return group.map(({ seat }) => nameOf(game, seat)).join(', ');
}
