import { LIMITS } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { playing } from '../roster.ts';
import type { Game, Member } from '../state.ts';
import { cleanText, lengthOf } from '../text/clean.ts';
import { nameKeyOf } from '../text/key.ts';

/** What the ID of a browser player begins with, and that of no account. */
export const BROWSER_ID_PREFIX = 'browser-';

function readName(typed: string): string {
  const name = cleanText(typed);
  return name === '' || lengthOf(name) > LIMITS.nameLength ? refuse({ code: 'seatName' }) : name;
}

/** The browser player whom a typed name means, if their seat can be asked back. */
export function browserPlayerNamed(game: Game, typed: string): Member | undefined {
  const look = nameKeyOf(readName(typed));
  return game.members.find(
    ({ inBrowser, holder, status, name }) =>
      inBrowser && holder && status !== 'kicked' && nameKeyOf(name) === look,
  );
}

/** The name for a new browser player. Nothing vouches for it, so it must not look like that of anybody else. */
export function requireFreeName(game: Game, typed: string): string {
  const name = readName(typed);
  const look = nameKeyOf(name);
  const taken = [
    ...game.members.filter(({ inBrowser, status }) => !inBrowser || status !== 'kicked'),
    ...playing(game, 'guest'),
    ...playing(game, 'team').flatMap(({ given }) => given ?? []),
  ];
  if (taken.some((other) => nameKeyOf(other.name) === look))
    refuse({ code: 'nameTaken', name, canAsk: browserPlayerNamed(game, name) !== undefined });
  return name;
}
