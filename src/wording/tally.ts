import { winsOf } from '../game/evening.ts';
import { isOwnTime } from '../game/pace.ts';
import type { Total } from '../game/record.ts';
import { membersOf, playing } from '../game/roster.ts';
import type { Seat } from '../game/state.ts';
import type { GameView } from '../game/view/game-view.ts';
import { wordsIn } from '../locales/index.ts';
import { abridged } from './lines.ts';
import { nameOf } from './names.ts';

/** Each holds the longest name and a note of how many more there are. */
const BUDGET = { names: 120, line: 200 };

/** The evening's wins, from its second game on. With a game's final `totals`, its own win is among them. */
export function tallyLine(game: GameView, totals?: readonly Total[]): string | undefined {
  const wins = game.evening ? winsOf(game, totals) : [];
  if (wins.length === 0) return undefined;
  const { language } = game.settings;
  const groups = [...new Set(wins.map(({ count }) => count))]
    .sort((a, b) => b - a)
    .map((count) => {
      const seats = wins.flatMap((each) => (each.count === count ? each.seat : []));
      const names = withWholeTeams(game, seats).map((seat) => nameOf(game, seat));
      return `**${count}×**\u00a0${abridged(language, names, ', ', BUDGET.names)}`;
    });
  const { tally, tallyInOwnTime } = wordsIn(language).ending;
  return (isOwnTime(game) ? tallyInOwnTime : tally)(abridged(language, groups, ' · ', BUDGET.line));
}

/** A team stands for its members if all of them are among the seats. */
function withWholeTeams(game: GameView, seats: readonly Seat[]): Seat[] {
  const teams = playing(game, 'team')
    .map(({ seat }) => ({ seat, members: membersOf(game, seat).map((member): Seat => member.seat) }))
    .filter(({ members }) => members.every((member) => seats.includes(member)));
  return [...new Set(seats.map((seat) => teams.find(({ members }) => members.includes(seat))?.seat ?? seat))];
}
