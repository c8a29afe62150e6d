import type { RoundToShow } from '../../app/showing.ts';
import { categoriesIn } from '../../game/categories.ts';
import { ROOM } from '../../game/limits.ts';
import { groupBy } from '../../game/lookup.ts';
import { type RoundRecord, type ScoredEntry, sumOf } from '../../game/record.ts';
import type { GameView } from '../../game/view/game-view.ts';
import { bonusLegend, penaltyIn, pointsWithSigns } from '../../wording/bonuses.ts';
import { type Group, groupsOf } from '../../wording/entries.ts';
import { escapeText } from '../../wording/escape.ts';
import { rawTextOf } from '../../wording/names.ts';
import type { TableBlock } from '../page/protocol.ts';
import { type Leaf, plain, present, shortNameOf, text, wordsOf } from './blocks.ts';

type Row = TableBlock['rows'][number];

/** How many writers of one entry are named. */
const WRITERS = { usually: 6, inRoom: 1 };

/** Kept with the record, since a room's 3,600 entries are grouped alike for every phone. */
const grouped = new WeakMap<RoundRecord, Group[][]>();

/** For each category, its entries with their writers: the best first or, in a room, the commonest. */
function groupsIn(game: GameView, record: RoundRecord): Group[][] {
  const groups =
    grouped.get(record) ??
    [...groupBy(record.entries, ({ category }) => category)]
      .sort(([a], [b]) => a - b)
      .map(([, entries]) => {
        const all = groupsOf(game, entries);
        return entries.length > ROOM.sides ? all.sort((a, b) => b.length - a.length) : all;
      });
  grouped.set(record, groups);
  return groups;
}

/** A table for each category. In a room, each has at most `most` entries, and the viewer's own. */
export function recordTables(game: GameView, { record, examples }: RoundToShow, most: number): TableBlock[] {
  const { advice, common, result } = wordsOf(game);
  const [, , player = '', , entry = '', , points = ''] = result.columns;
  const isOwn = ({ seat }: ScoredEntry): boolean => seat === game.viewer?.side;
  return groupsIn(game, record).map((groups, category) => {
    const isCut = record.totals.length > ROOM.sides;
    const named = isCut ? WRITERS.inRoom : WRITERS.usually;
    const shown = groups.filter((group, index) => !isCut || index < most || group.some(isOwn));
    const example = examples.find((each) => each.category === category);
    const notes = present([
      shown.length < groups.length && common.more(groups.length - shown.length),
      example && plain(advice.examples(escapeText(example.text))),
    ]);
    return {
      kind: 'table',
      title: categoriesIn(game, record.number)[category] ?? '',
      columns: [player, entry, points],
      rows: shown.map((group) => {
        const own = group.find(isOwn);
        const writers = (own ? [own, ...group.filter((each) => each !== own)] : group).slice(0, named);
        const more = group.length > named ? ` +${group.length - named}` : '';
        const label = writers.map(({ seat }) => shortNameOf(game, seat)).join(', ') + more;
        return { ...rowOf(game, own ?? group[0], label), isOwn: own !== undefined };
      }),
      note: notes.join('\n') || (shown.length === 0 ? wordsOf(game).sheet.blank : undefined),
    };
  });
}

/** The viewer's own sheets, the latest round first. */
export function paperTable(game: GameView, entries: readonly ScoredEntry[]): Leaf['blocks'] {
  const { houseRule, labels, result, sheet } = wordsOf(game);
  const [, , , category = '', entry = '', , points = ''] = result.columns;
  const tables = [...groupBy(entries, ({ round }) => round)].reverse().map(
    ([round, cells]): TableBlock => ({
      kind: 'table',
      title: `${result.round(round)} · ${cells[0]?.letter}`,
      aside: String(sumOf(cells)),
      columns: [category, entry, points],
      rows: cells.map((cell) => rowOf(game, cell, categoriesIn(game, round)[cell.category] ?? '')),
      note: penaltyIn(cells) > 0 ? houseRule.penalty(penaltyIn(cells)) : undefined,
    }),
  );
  return [
    text('title', labels.mySheet),
    text('plain', entries.length > 0 ? sheet.total(sumOf(entries)) : wordsOf(game).refusal.noSheets),
    ...tables,
    text('note', bonusLegend(game, entries)),
  ];
}

function rowOf(game: GameView, entry: ScoredEntry, label: string): Row {
  const { mark } = entry;
  return {
    label,
    text: rawTextOf(game, entry) || '–',
    // Only a day has Unconfirmed entries, and no browser plays one.
    mark: mark && mark !== 'unconfirmed' ? { kind: mark, label: wordsOf(game).labels[mark] } : undefined,
    points: pointsWithSigns(entry),
  };
}
