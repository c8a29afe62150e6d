// A game as plain data. Its parts are in `state/`, and other code takes them from here.

import { z } from 'zod';
import type { GameEvent } from './events.ts';
import type { Settings } from './settings.ts';
import { lineRef, vote } from './state/judging.ts';
import { count, time } from './state/numbers.ts';
import { type AddedSide, anySeat, type Member, memberId, sideId } from './state/seats.ts';
import { result, slowForm, stage } from './state/stage.ts';

export type * from './state/judging.ts';
export type * from './state/round.ts';
export * from './state/seats.ts';
export type * from './state/stage.ts';
export { slowForm };

/** Names the server, or else the DM or group, whose precedents, packs and leaderboard apply to a game. */
export type Scope = string;

/** A deadline that one player has set the others, by Hurry up or Take over. */
const ultimatum = z.object({ by: memberId, deadline: time });

const kick = z.object({
  seat: anySeat,
  /** A keyed hash of the user's ID, which keeps them out even if they delete their data. Null after the game. */
  userHash: z.string().nullable(),
  /** How many rounds were scored by then. */
  afterRound: count,
  /** What each sheet of the round under way was suggested to score, if its entries were already shown. */
  roundPoints: z.array(z.object({ seat: sideId, points: count })),
});

/** A scored round in which one side played alone against computers. */
const contestRound = z.object({
  round: count,
  side: sideId,
  overruled: z.boolean(),
  /** In how many categories the computers knew an answer, and the side's standard points in those. */
  categories: count,
  points: count,
});
export type ContestRound = z.infer<typeof contestRound>;

/** What the games before this one have left, if Play again has opened it. */
const evening = z.object({ games: count, wins: z.array(z.object({ seat: anySeat, count })) });
export type Evening = z.infer<typeof evening>;

/** A browser asks for a seat that another one holds. The initiator compares `number` with what it shows. */
const seatRequest = z.object({ seat: memberId, holder: z.string(), number: count, isDeclined: z.boolean() });
export type SeatRequest = z.infer<typeof seatRequest>;

/** What makes a game a day of the daily round. */
const day = z.object({
  /** The server's date on which it opened. */
  date: z.string(),
  /** When the writing ends, or has ended. */
  closesAt: time,
  /** The game of the day before, which this day's players may rate. */
  previousId: z.string().nullable(),
  /** Until the close: keyed hashes of those who have had a sheet and deleted their data. */
  barred: z.array(z.string()),
  /** A rater who does not know votes null. */
  votes: z.array(lineRef.extend({ seat: memberId, valid: z.boolean().nullable() })),
  /** What moderators have decided. */
  rulings: z.array(vote),
});
export type Day = z.infer<typeof day>;

/**
 * All that changes in the course of a game, except for its members and sides. It is stored as JSON, so a new field needs a
 * default, here or in `store/upgrades.ts`.
 */
export const progress = z.object({
  /** Null in a daily round, which nobody leads. */
  initiator: memberId.nullable(),
  daily: day.optional(),
  /**
   * What a game for invited people shows as its ID. It cannot be `id`, which anyone can read
   * from the board's buttons.
   */
  secretId: z.string().nullable(),
  /** The letters drawn so far, skipped ones included. */
  usedLetters: z.array(z.string()),
  /** The categories of each round that has begun. */
  categoriesByRound: z.array(z.array(z.string())),
  scoredRounds: count,
  contest: z.array(contestRound).default([]),
  /** By how much a side's points in a round exceed those that count towards a win against the computers' level. */
  unopposed: z.array(z.object({ round: count, seat: sideId, points: z.int() })).default([]),
  /** For each scored round that a Stop ended: who called it, and how long after the letter was drawn. */
  stops: z.array(z.object({ round: count, seat: sideId, seconds: count })).default([]),
  evening: evening.nullable().default(null),
  slowForms: z.array(slowForm).default([]),
  /**
   * The seats that have done anything during a round. Only these get a result, since Play again also seats people
   * who never turn up.
   */
  tookPart: z.array(anySeat),
  stage,
  /** In own time and autoplay, the result of the round before the one under way, which can still be corrected. */
  previous: result.nullable().default(null),
  /** Since when the phase has waited. Own time counts its 48 hours from here. */
  phaseSince: time.default(0),
  /** In autoplay, when a phase ends that has no deadline of its own. */
  movesOnAt: time.optional(),
  /** When anybody last acted. */
  activeAt: time,
  /**
   * Since when the game has waited for the initiator. It becomes null after too long a wait, which allows Take over.
   */
  waitingSince: time.nullable(),
  hurry: ultimatum.nullable(),
  takeover: ultimatum.nullable(),
  /** The initiator got the role by Take over in this phase. */
  tookOver: z.boolean(),
  /** The initiator got the role in this phase without asking for it, and has to be told. */
  inherited: z.boolean(),
  kicks: z.array(kick),
  /** How often the links for browsers were voided. Only those of the present edition open the game. */
  linkEdition: count.optional(),
  /** Those of the present edition that are waiting or were declined. */
  seatRequests: z.array(seatRequest).optional(),
  /**
   * True in the phase in which the initiator is pinged about a request for a seat, and false afterwards. They are not
   * pinged again until they approve one or void the link, so that a stranger cannot nag.
   */
  isCalledForSeat: z.boolean().optional(),
  /** The game of which Play again has made this one. Corrections, phones and the big screen follow by it. */
  follows: z.string().optional(),
  /** A deadline of this phase was renewed because the bot was away. */
  reopened: z.boolean(),
  /** Goes up whenever the board must be posted anew within a phase, usually because players have to be pinged. */
  pingCount: count,
  /** Hashes of the entries that are hidden in this game. */
  hidden: z.array(z.string()),
  /** Counts the changes to rounds that were already scored, so that their messages are redrawn. */
  revision: count,
  /** Goes up with every correction, also of a round whose board is still the live one. */
  corrections: count.optional(),
});

export interface Game extends z.infer<typeof progress> {
  id: string;
  scope: Scope;
  /** Where it is shown, by a name that the front end has chosen. A venue has one live game at most. */
  venueId: string;
  settings: Settings;
  /** In the order of joining. Those who have left stay in both lists. */
  members: Member[];
  addedSides: AddedSide[];
  /** What has happened in the step under way. `decide` returns these separately, so a saved game has none. */
  events: readonly GameEvent[];
}

export interface Person {
  userId: string;
  name: string;
}

export interface Actor extends Person {
  /** May moderate the game's venue. */
  moderator: boolean;
  /** Set if they act from a browser: the hash of its secret. */
  holder?: string | undefined;
}
