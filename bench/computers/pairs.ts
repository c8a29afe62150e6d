import { beginRound } from '../../src/game/begin-round.ts';
import { computerEntries } from '../../src/game/computers.ts';
import type { Lists } from '../../src/game/judging/hints.ts';
import type { Language } from '../../src/game/language.ts';
import { newGame } from '../../src/game/new-game.ts';
import { liveRound, playing } from '../../src/game/roster.ts';
import { defaultSettings, type Level } from '../../src/game/settings.ts';
import { rulesOf } from '../../src/locales/index.ts';

/** Of the categories that two computers both fill, the share in which they write the same. */
export function sameShare(
  language: Language,
  lists: Lists,
  level: Level,
  games: number,
  random: () => number,
): number {
  const categories = lists.map((_, category) => String(category));
  const settings = { ...defaultSettings(language, rulesOf), categories, computers: 2, level };
  const lobby = newGame('K7M2PQ', { scope: '1', venueId: '2' }, settings, [{ userId: '3', name: 'Ada' }], 0);
  const areSame = Array.from({ length: games * settings.rounds }, () => {
    const game = beginRound(lobby, random(), { now: 0, rulesOf });
    const round = liveRound(game);
    const [one = [], other = []] = playing(game, 'computer').map(
      ({ seat }) => round && computerEntries(game, round, seat, lists, Number.POSITIVE_INFINITY),
    );
    return one.flatMap((entry, category) => (entry && other[category] ? entry === other[category] : []));
  }).flat();
  return areSame.filter(Boolean).length / Math.max(1, areSame.length);
}
