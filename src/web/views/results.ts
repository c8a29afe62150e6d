import type { RoundToShow } from '../../app/showing.ts';
import { ROOM } from '../../game/limits.ts';
import { memoised } from '../../game/memo.ts';
import { isAutoplay } from '../../game/pace.ts';
import { type RoundRecord, standingsOf } from '../../game/record.ts';
import { occupantAt } from '../../game/roster.ts';
import type { SideId } from '../../game/state.ts';
import type { GameView } from '../../game/view/game-view.ts';
import type { StageViewOf } from '../../game/view/stage-view.ts';
import { bonusLegend } from '../../wording/bonuses.ts';
import { winnerText } from '../../wording/endings.ts';
import { highlightLines } from '../../wording/highlights.ts';
import { lines } from '../../wording/lines.ts';
import { nameOf, rawNameOf, sizeOf } from '../../wording/names.ts';
import { tallyLine } from '../../wording/tally.ts';
import type { StandingsBlock } from '../page/protocol.ts';
import { type Leaf, text, wordsOf } from './blocks.ts';
import { leaderName } from './lobby.ts';
import { recordTables } from './tables.ts';

/** The entries of one category that a phone shows of a room. */
const ENTRIES_IN_ROOM = 5;

const gainsOf = memoised(({ entries }: RoundRecord) => {
  const gains = new Map<SideId, number>();
  for (const { seat, points } of entries) gains.set(seat, (gains.get(seat) ?? 0) + points);
  return gains;
});

/** A room's are cut after the leaders, and then have the viewer's own row. */
export function standingsBlock(game: GameView, record: RoundRecord): StandingsBlock {
  const { common, page } = wordsOf(game);
  const all = standingsOf(game, record.totals);
  const most = all.length > ROOM.sides ? ROOM.leaders : all.length;
  const shown = all.filter(({ seat }, index) => index < most || seat === game.viewer?.side);
  return {
    kind: 'standings',
    title: page.standings,
    rows: shown.map(({ seat, place, points }) => {
      const { status } = occupantAt(game, seat);
      return {
        place: String(place ?? '–'),
        name: rawNameOf(game, seat),
        note: status === 'playing' ? sizeOf(game, seat) : common.gone[status],
        points,
        gain: `+${gainsOf(record).get(seat) ?? 0}`,
        isOwn: seat === game.viewer?.side,
      };
    }),
    more: shown.length < all.length ? common.more(all.length - shown.length) : undefined,
  };
}

export function recordBlocks(game: GameView, round: RoundToShow): Leaf['blocks'] {
  const { entries } = round.record;
  const { houseRule } = wordsOf(game);
  const penalties = entries.map(
    ({ seat, penalty }) => penalty > 0 && houseRule.paidPenalty(nameOf(game, seat), penalty),
  );
  return [
    ...recordTables(game, round, ENTRIES_IN_ROOM),
    text('note', lines(bonusLegend(game, entries), ...penalties)),
  ];
}

export function nextRoundText(game: GameView): string | false {
  return !isAutoplay(game) && wordsOf(game).board.scoredNext(leaderName(game));
}

/** Who has won, the standings and the highlights. */
export function endingBlocks(
  game: GameView,
  { cause }: StageViewOf<'finished'>,
  record: RoundRecord | undefined,
): Leaf['blocks'] {
  const { autoplay, board, ownTime } = wordsOf(game);
  const why = cause === 'untouched' ? ownTime.untouched : cause === 'unwritten' && autoplay.unwritten;
  if (!record) return [text('title', board.gameOver), text('plain', lines(why, board.nothingScored))];
  const finish = board.finish[cause === 'untouched' || cause === 'unwritten' ? 'ended' : cause];
  return [
    text('title', winnerText(game, record)),
    text('note', why),
    { ...standingsBlock(game, record), title: finish(game.scoredRounds) },
    text('note', lines(...highlightLines(game, { record }), tallyLine(game, record.totals))),
  ];
}
