// Who is in a game.

import { z } from 'zod';
import { count, time } from './numbers.ts';

/** A member's number within one game. The stored state names these, and never user IDs. */
export const memberId = count.brand<'Member'>();
export type MemberId = z.infer<typeof memberId>;

/** A side's number within one game. A member who plays alone is a side too, under the same number. */
export const sideId = count.brand<'Side'>();
export type SideId = z.infer<typeof sideId>;

/** Members and sides are numbered in one sequence, so a seat can stand for either. */
export const anySeat = z.union([memberId, sideId]);
export type Seat = z.infer<typeof anySeat>;

export const KINDS = ['person', 'team', 'guest', 'computer'] as const;
const status = z.enum(['playing', 'left', 'kicked']);

export const storedMember = z.object({
  seat: memberId,
  kind: z.literal('person'),
  status,
  /** The side that they write and rate for: a team, or else their own. */
  side: sideId,
  /** The rounds in which they could write on a sheet. */
  rounds: z.array(count),
  /** Did nothing for a whole round, or left a Take over unanswered, and is not waited for until they act again. */
  absent: z.boolean(),
  /** Hosts the game without playing. */
  hosts: z.boolean(),
  /** The number of their last request, to recognise one that arrives twice or after a later one. */
  lastRequestNumber: z.string().regex(/^\d+$/).nullable(),
  /** A browser player, who has no account. It stays set when they delete their data. */
  inBrowser: z.literal(true).optional(),
  /** The hash of the secret of the browser that may act in this seat. */
  holder: z.string().optional(),
  /** The edition of the link by which a browser player came. */
  cameBy: count.optional(),
  /** The hash of the one-time code with which a member who has an account lets a browser in. */
  ownLink: z.object({ hash: z.string(), until: time }).optional(),
});

/** A person in a game. Only members act. */
export interface Member extends z.infer<typeof storedMember> {
  /** Whatever their front end knows them by. Null once they have deleted their data. */
  userId: string | null;
  name: string;
}

/** What everyone may know of a member. */
export type MemberView = Pick<
  Member,
  'seat' | 'kind' | 'userId' | 'name' | 'status' | 'side' | 'hosts' | 'inBrowser'
>;

/** Whatever owns a sheet and a score: a person who plays alone, a team, a guest or a computer. */
export interface Side {
  seat: SideId;
  kind: (typeof KINDS)[number];
  /** That of a team or a computer is its number. */
  name: string;
  status: z.infer<typeof status>;
}

export const storedSide = z.object({
  seat: sideId,
  kind: z.enum(KINDS).exclude(['person']),
  status,
  /** Who added this guest. */
  sponsor: memberId.nullable(),
  /** The rounds in which it had a sheet. */
  rounds: z.array(count),
  /** The name that a team goes by in place of its number, and who gave it. */
  given: z.object({ name: z.string(), by: memberId }).nullable().default(null),
});

/** A team, a guest or a computer. Other than a member who plays alone, it has to be added to a game. */
export interface AddedSide extends z.infer<typeof storedSide> {
  name: string;
}
