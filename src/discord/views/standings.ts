import { ROOM } from '../../game/limits.ts';
import { type RoundRecord, standingsOf } from '../../game/record.ts';
import { occupantAt } from '../../game/roster.ts';
import type { SideId } from '../../game/state.ts';
import type { GameView } from '../../game/view/game-view.ts';
import { wordsIn } from '../../locales/index.ts';
import { nameOf, sizeOf } from './naming.ts';
import { abridged } from './paging.ts';

/** Enough for a full game with the longest names. */
const BUDGET = 2300;

export const NO_PLACE = '–';

export function standingsText(game: GameView, record: RoundRecord): string {
  const { language } = game.settings;
  const standings = standingsOf(game, record.totals);
  // Markdown renumbers a list, which would undo a shared place.
  const dot = standings.every(({ place }, index) => place === null || place === index + 1) ? '.' : '\\.';
  const gains = new Map<SideId, number>();
  for (const { seat, points } of record.entries) gains.set(seat, (gains.get(seat) ?? 0) + points);
  const rows = standings.map(({ place, seat, points }) => {
    const gained = gains.get(seat) ?? 0;
    const { status } = occupantAt(game, seat);
    const gone = status === 'playing' ? '' : ` · ${wordsIn(language).common.gone[status]}`;
    const size = sizeOf(game, seat);
    return `${place === null ? NO_PLACE : `${place}${dot}`} ${nameOf(game, seat)} **${points}** (+${gained})${gone}${size ? ` · ${size}` : ''}`;
  });
  // A room's standings are no longer than those of the largest game that is no room.
  const beyond = standings.filter(({ seat }) => occupantAt(game, seat).status === 'playing')[ROOM.sides];
  return abridged(language, rows, '\n', BUDGET, beyond && standings.indexOf(beyond));
}
