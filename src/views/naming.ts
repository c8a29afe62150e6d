import { TimestampStyles, time, userMention } from '@discordjs/builders';
import type { Mark } from '../game/judging/verdict.ts';
import { playerAt } from '../game/roster.ts';
import type { Game, Player, Seat } from '../game/state.ts';
import { keyOf } from '../game/text/key.ts';
import { commonWords } from '../i18n/common.ts';
import { escapeText } from './escape.ts';
import { abridged } from './paging.ts';

export const MARK_ICONS: Record<Mark, string> = { solo: '⭐', unique: '✅', duplicate: '👥', invalid: '❌' };

const NAMES_BUDGET = 700;

/** A player's stored name, numbered where an earlier seat has one like it. Not escaped. */
export function rawNameOf(game: Game, seat: Seat): string {
  const { name } = playerAt(game, seat);
  if (name === '') return commonWords[game.settings.language].player(seat + 1);
  const looks = (player: Pick<Player, 'name'>): string => keyOf(player.name) || player.name;
  const own = looks({ name });
  const earlier = game.players.filter((other) => other.seat < seat && looks(other) === own).length;
  return earlier === 0 ? name : `${name} (${earlier + 1})`;
}

export function nameOf(game: Game, seat: Seat): string {
  return escapeText(rawNameOf(game, seat));
}

export function namesOf(game: Game, seats: readonly Seat[]): string {
  const names = seats.map((seat) => nameOf(game, seat));
  return abridged(game.settings.language, names, ', ', NAMES_BUDGET);
}

export function categoryName(game: Game, category: number): string {
  return escapeText(game.settings.categories[category] ?? '');
}

export function categoryList(game: Game): string {
  return game.settings.categories.map((name) => escapeText(name)).join(' · ');
}

export interface Pings {
  userIds: string[];
  text: string;
}

export function pingsFor(game: Game, seats: readonly Seat[]): Pings {
  const userIds = seats.flatMap((seat) => playerAt(game, seat).userId ?? []);
  return { userIds, text: userIds.map((userId) => userMention(userId)).join(' ') };
}

/** Drawn by each reader's app, such as "in 10 seconds". */
export function countdown(at: number): string {
  return time(Math.ceil(at / 1000), TimestampStyles.RelativeTime);
}

export function roundLine(game: Game, round: { number: number; letter: string }): string {
  const words = commonWords[game.settings.language];
  return `${words.round(round.number, game.settings.rounds)} · ${words.letter(round.letter)}`;
}
