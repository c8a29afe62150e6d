import { TimestampStyles, time, userMention } from '@discordjs/builders';
import type { ScoredMark } from '../../game/judging/verdict.ts';
import { ROOM } from '../../game/limits.ts';
import { isOwnTime } from '../../game/pace.ts';
import { isRoom } from '../../game/room.ts';
import { playingMembers } from '../../game/roster.ts';
import type { Seat } from '../../game/state.ts';
import type { GameView } from '../../game/view/game-view.ts';
import { wordsIn } from '../../locales/index.ts';
import { categoryName } from '../../wording/names.ts';
import { namesWithin } from './category-names.ts';
import { escapeText } from './escape.ts';

export * from '../../wording/names.ts';

export const MARK_ICONS: Record<ScoredMark, string> = {
  solo: '⭐',
  unique: '✅',
  duplicate: '👥',
  invalid: '❌',
  unconfirmed: '❓',
};

/** Leads a paragraph of the category's entries. */
export function categoryHeading(game: GameView, category: number, round?: number): string {
  const { colon } = wordsIn(game.settings.language).common;
  return `**${categoryName(game, category, round)}${colon}** `;
}

export function categoryList(categories: readonly string[], room?: number): string {
  return namesWithin(categories, room)
    .map((name) => escapeText(name))
    .join(' · ');
}

/** For a public message, which never has the ID of a game for invited people. */
export function publicIdLine({ id, settings }: GameView): string {
  const words = wordsIn(settings.language).common;
  return settings.inviteOnly ? words.inviteOnly : words.gameId(id);
}

/** For a private message. Only a player is told the ID of a private game. */
export function privateIdLine(game: GameView): string {
  return game.knownId === undefined
    ? publicIdLine(game)
    : wordsIn(game.settings.language).common.gameId(game.knownId);
}

export interface Pings {
  userIds: string[];
  text: string;
}

/** Discord allows 100, but more than this would leave a notification no room for its text. */
export const PINGS_PER_BOARD = 60;

/**
 * Mentions the people in these seats, and the members of any team among them. If they are too many, each side gets
 * an equal share, and `userIds` goes on with those for whom the text has no room. A whole room is called only in own
 * time, since the mentions would fill the screen and still miss most.
 */
export function pingsFor(game: GameView, seats: readonly Seat[], except: Seat | null = null): Pings {
  if (seats.length > ROOM.sides && isRoom(game) && !isOwnTime(game)) return { userIds: [], text: '' };
  const people = playingMembers(game).filter(({ seat, inBrowser }) => seat !== except && !inBrowser);
  const called = seats.flatMap((seat) =>
    people
      .filter((each) => each.seat === seat || each.side === seat)
      .map(({ userId }, turn) => ({ userId, turn })),
  );
  const userIds = called.sort((a, b) => a.turn - b.turn).flatMap(({ userId }) => userId ?? []);
  return { userIds, text: mentionsText(userIds.slice(0, PINGS_PER_BOARD)) };
}

export function mentionsText(userIds: readonly string[]): string {
  return userIds.map((userId) => userMention(userId)).join(' ');
}

/** Drawn by each reader's app, such as "in 10 seconds". */
export function countdown(at: number): string {
  return time(Math.ceil(at / 1000), TimestampStyles.RelativeTime);
}

/**
 * A time of day, for private messages. They are not removed at the deadline, so a countdown would go on to "2
 * seconds ago".
 */
export function clockTime(at: number): string {
  return time(Math.ceil(at / 1000), TimestampStyles.MediumTime);
}

export function roundLine(game: GameView, round: { number: number; letter: string | undefined }): string {
  const words = wordsIn(game.settings.language).common;
  const number = words.round(round.number, game.settings.rounds);
  return round.letter === undefined ? number : `${number} · ${words.letter(round.letter)}`;
}
