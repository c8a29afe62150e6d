import { categoriesIn } from '../game/categories.ts';
import type { Language } from '../game/language.ts';
import { ROOM } from '../game/limits.ts';
import { memoised } from '../game/memo.ts';
import { isRoom } from '../game/room.ts';
import { membersOf, occupantAt, playsAlone } from '../game/roster.ts';
import type { AddedSide, MemberView, Seat, Side, SideId } from '../game/state.ts';
import { nameKeyOf } from '../game/text/key.ts';
import type { GameView } from '../game/view/game-view.ts';
import { wordsIn } from '../locales/index.ts';
import { escapeText } from './escape.ts';
import { abridged, NO_BREAK, unbroken } from './lines.ts';

export const COMPUTER_SIGN = '🤖';

/** Marks a player without an account, whose name nothing vouches for. */
export const BROWSER_SIGN = '📱';

const NAMES_BUDGET = 700;

/** A room's lists have hundreds of names, of which a phone shows so many in about two lines. */
const NAMES_IN_ROOM = 6;

/** A player's stored name, numbered where an earlier seat has one like it. Not escaped. */
export function rawNameOf(game: GameView, seat: Seat): string {
  return distinctNames(game.members, game.addedSides, game.settings.language).get(seat) ?? '';
}

interface Named extends Pick<Side, 'kind' | 'name'> {
  seat: Seat;
  given?: { name: string } | null;
  inBrowser?: boolean | null | undefined;
}

export function plainNameOf(language: Language, { seat, kind, name, given, inBrowser }: Named): string {
  const { common, seats } = wordsIn(language);
  if (kind === 'team') return given?.name ?? seats.team(name);
  if (kind === 'computer') return `${COMPUTER_SIGN} ${seats.computer(name)}`;
  const own = name || common.player(seat + 1);
  return inBrowser ? `${BROWSER_SIGN} ${own}` : own;
}

/** A team's size, such as "👥 6". Other sides have none. */
export function sizeOf(game: GameView, side: SideId): string | undefined {
  return occupantAt(game, side).kind === 'team' ? `👥 ${membersOf(game, side).length}` : undefined;
}

/** The viewer's team and who is in it, which no board says after the lobby. */
export function ownTeamText(game: GameView): string | undefined {
  const { viewer, settings } = game;
  if (viewer?.status !== 'playing' || playsAlone(viewer)) return undefined;
  const names = namesOf(
    game,
    membersOf(game, viewer.side).map(({ seat }) => seat),
  );
  return `${wordsIn(settings.language).seats.inTeam(nameOf(game, viewer.side))}\n-# ${names}`;
}

/** Kept for each seat, since nearly every press makes a new list of members. */
const ownNameOf = memoised((occupant: MemberView | AddedSide, language: Language) => {
  const name = plainNameOf(language, occupant);
  return { name, look: nameKeyOf(name) };
});

const distinctNames = memoised((members: MemberView[], addedSides: AddedSide[], language: Language) => {
  const names = new Map<Seat, string>();
  const taken = new Set<string>();
  // The names of teams and browser players come last, so that they cannot take that of somebody who joins later.
  const turnOf = (each: Named): number => Number(Boolean(each.given || each.inBrowser));
  for (const player of [...members, ...addedSides].sort((a, b) => turnOf(a) - turnOf(b) || a.seat - b.seat)) {
    const own = ownNameOf(player, language);
    let { name, look } = own;
    for (let number = 2; taken.has(look); number += 1) {
      name = `${own.name} (${number})`;
      look = nameKeyOf(name);
    }
    taken.add(look);
    names.set(player.seat, name);
  }
  return names;
});

export function nameOf(game: GameView, seat: Seat): string {
  const name = escapeText(rawNameOf(game, seat));
  // A computer's number or sign would look lost on another line.
  const isComputer = game.addedSides.some((side) => side.seat === seat && side.kind === 'computer');
  return isComputer ? unbroken(name) : name.replace(`${BROWSER_SIGN} `, BROWSER_SIGN + NO_BREAK);
}

export function namesOf(game: GameView, seats: readonly Seat[]): string {
  const shown = seats.length > ROOM.leaders && isRoom(game) ? seats.slice(0, NAMES_IN_ROOM) : seats;
  const names = shown.map((seat) => nameOf(game, seat));
  if (shown.length < seats.length)
    return `${names.join(', ')} ${wordsIn(game.settings.language).common.more(seats.length - shown.length)}`;
  return abridged(game.settings.language, names, ', ', NAMES_BUDGET);
}

/** An entry or a line for a label, where Markdown is not drawn. */
export function rawTextOf(game: GameView, entry: { text: string; hidden: boolean } | undefined): string {
  return entry?.hidden ? wordsIn(game.settings.language).common.hidden : (entry?.text ?? '');
}

export function textOf(game: GameView, entry: { text: string; hidden: boolean } | undefined): string {
  return escapeText(rawTextOf(game, entry));
}

/** Without `round`, in the round begun last. */
export function categoryName(game: GameView, category: number, round?: number): string {
  return escapeText(categoriesIn(game, round)[category] ?? '');
}

/** Such as "90 seconds" or "2 minutes". From a quarter of an hour on, it is rounded. */
export function duration(language: Language, seconds: number): string {
  const inMinutes = seconds > 900 || (seconds >= 120 && seconds % 60 === 0);
  const [unit, length] = seconds >= 7200 ? ['hour', 3600] : inMinutes ? ['minute', 60] : ['second', 1];
  return new Intl.NumberFormat(language, { style: 'unit', unit, unitDisplay: 'long' }).format(
    Math.round(seconds / length),
  );
}
