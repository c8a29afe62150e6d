import type { ButtonBuilder } from '@discordjs/builders';
import { ROOM } from '../../game/limits.ts';
import {
  type RoundRecord,
  type RoundTotal,
  type Standing,
  standingsOf,
  type Total,
} from '../../game/record.ts';
import { occupantAt } from '../../game/roster.ts';
import type { SideId } from '../../game/state.ts';
import type { GameView } from '../../game/view/game-view.ts';
import { wordsIn } from '../../locales/index.ts';
import { button } from './buttons.ts';
import { nameOf, sizeOf } from './naming.ts';
import { abridged, pageAt, pageButtons, pageNote, paginate } from './paging.ts';
import { lines, type Screen, screen, small, unbroken } from './screen.ts';

/** Enough for a full game with the longest names. */
const BUDGET = 2300;
const OWN_SIGN = '👈';

const NO_PLACE = '–';
/** A board's list of more than `most` lines keeps a line each for the `leaders` only. */
export const BOARD_LINES = { most: 12, leaders: 3 };
const EM_SPACE = '\u2003';

/** A room's are cut after the leaders. A viewer who is not among those is told their place. */
export function standingsText(game: GameView, record: RoundRecord): string {
  const standings = standingsOf(game, record.totals);
  const gains = new Map<SideId, number>();
  for (const { seat, points } of record.entries) gains.set(seat, (gains.get(seat) ?? 0) + points);
  // Those who have left must not push out anybody who plays in a smaller game.
  const beyond = standings.filter(({ seat }) => occupantAt(game, seat).status === 'playing')[ROOM.sides];
  const most = gains.size > ROOM.sides ? ROOM.leaders : beyond && standings.indexOf(beyond);
  const isLeftOut =
    standings.findIndex(({ seat }) => seat === game.viewer?.side) >= (most ?? standings.length);
  return lines(
    abridged(game.settings.language, rowsOf(game, standings, gains), '\n', BUDGET, most),
    isLeftOut && placeLine(game, record.totals),
  );
}

/** Sets the later places side by side, since a line for each would push the board's top off a phone's screen. */
export function boardStandings(game: GameView, record: RoundRecord): string {
  const rows = standingsText(game, record).split('\n');
  const { most, leaders } = BOARD_LINES;
  if (rows.length <= most) return rows.join('\n');
  return lines(...rows.slice(0, leaders), small(rows.slice(leaders).map(unbroken).join(EM_SPACE)));
}

function rowsOf(
  game: GameView,
  standings: readonly Standing[],
  gains: ReadonlyMap<SideId, number>,
): string[] {
  // Markdown renumbers a list, which would undo a shared place.
  const dot = standings.every(({ place }, index) => place === null || place === index + 1) ? '.' : '\\.';
  return standings.map(({ place, seat, points }) => {
    const { status } = occupantAt(game, seat);
    const gone = status === 'playing' ? '' : ` · ${wordsIn(game.settings.language).common.gone[status]}`;
    const size = sizeOf(game, seat);
    return `${place === null ? NO_PLACE : `${place}${dot}`} ${nameOf(game, seat)} **${points}** (+${gains.get(seat) ?? 0})${gone}${size ? ` · ${size}` : ''}`;
  });
}

export function placeLine(game: GameView, totals: readonly Total[]): string {
  const { room } = wordsIn(game.settings.language);
  const placed = standingsOf(game, totals).filter(({ place }) => place !== null);
  const place = placed.find(({ seat }) => seat === game.viewer?.side)?.place;
  return place ? room.place(place, placed.length) : room.noPlace;
}

/** For standings that a board cannot show whole. */
export function placeButton(game: GameView, { totals }: RoundRecord): ButtonBuilder | false {
  return (
    totals.length > ROOM.sides && button(game.settings.language, 'myPlace', { do: 'myPlace', game: game.id })
  );
}

/** All of the standings, a page at a time. It opens at the viewer's own. */
export function placeScreen(game: GameView, totals: readonly RoundTotal[], page?: number): Screen {
  const { language } = game.settings;
  const standings = standingsOf(game, totals);
  const isOwn = ({ seat }: Standing): boolean => seat === game.viewer?.side;
  const pages = paginate(standings, ROOM.leaders, () => 1);
  const shown = pageAt(pages, page ?? pages.findIndex((some) => some.some(isOwn)));
  const rows = rowsOf(game, shown.items, new Map(totals.map(({ seat, gained }) => [seat, gained])));
  const own = shown.items.findIndex(isOwn);
  return screen('score', [
    `### ${placeLine(game, totals)}`,
    lines(
      ...rows.map((row, index) => (index === own ? `${row} ${OWN_SIGN}` : row)),
      pageNote(language, shown),
    ),
    [
      ...pageButtons(language, shown, (to) => ({ do: 'myPlace', game: game.id, page: to })),
      standings.some(isOwn) && button(language, 'mySheet', { do: 'mySheet', game: game.id, page: 0 }),
    ],
  ]);
}
