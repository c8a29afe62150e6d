// A round and its sheets.

import { z } from 'zod';
import { STYLES } from '../known-answers.ts';
import { verdict } from './judging.ts';
import { count, time } from './numbers.ts';
import { anySeat, memberId, sideId } from './seats.ts';

/** What one member of a team last had in their form, so that their submit changes only what they changed. */
const memberForm = z.object({
  member: memberId,
  entries: z.array(z.string()),
  unreadBox: z.string().nullable(),
  isOpen: z.boolean(),
  /** What their last submit did not save, because a teammate had filled that category meanwhile. */
  clashes: z.array(z.object({ category: count, text: z.string() })),
});
export type MemberForm = z.infer<typeof memberForm>;

/** By category: the member of a team who wrote the entry, where that is known. Other sides have an empty list. */
const authors = z.array(memberId.nullable());

/** A side's time to write in own time. */
const sheetClock = z.object({
  /**
   * It is `offered` until its form is known to have opened, and `interrupted` if it ran out while the bot was away.
   * In both states the next Write starts it anew.
   */
  state: z.enum(['offered', 'running', 'interrupted', 'over']),
  endsAt: time,
  /** The members who have had the form, and so know the letter. */
  seenBy: z.array(memberId),
});
export type SheetClock = z.infer<typeof sheetClock>;

const sheet = z.object({
  seat: sideId,
  entries: z.array(z.string()),
  authors,
  /** The form's box as typed, kept while part of it could not be read. */
  unreadBox: z.string().nullable(),
  /** The categories whose entry counts double, if the house rule says so. */
  alliterations: z.array(count),
  /** The side has pressed Pass or, for a guest, the sheet has been typed in. In own time, the side has written. */
  passed: z.boolean(),
  memberForms: z.array(memberForm),
  /** Its form was opened and has not come back. Nobody tells the game when a form is dismissed. */
  formOpen: z.boolean(),
  clock: sheetClock.optional(),
  /** When each member last typed on it in a browser. */
  typed: z.array(z.object({ member: memberId, at: time })).optional(),
});
export type Sheet = z.infer<typeof sheet>;

/** Submitted after the writing was over. It counts only if the initiator admits it. */
const lateSheet = z.object({
  seat: sideId,
  entries: z.array(z.string()),
  authors,
  lateByMs: count,
  /** Its place in the order in which the round's late sheets arrived. */
  number: count.default(0),
});
export type LateSheet = z.infer<typeof lateSheet>;

/** The server's earlier answer to a question: whether an entry is valid or, with `other`, whether two are the same. */
const precedent = z.object({
  category: count,
  hash: z.string(),
  other: z.string().nullable(),
  yes: z.boolean(),
});
export type Precedent = z.infer<typeof precedent>;

export const round = z.object({
  number: count,
  letter: z.string(),
  /** One for each side that was in the game when the round began. */
  sheets: z.array(sheet),
  /** When the letter was drawn. */
  startedAt: time,
  /**
   * A random number from 0 up to 1. All that computers do in the round follows from it, so a restart changes none of
   * it.
   */
  seed: z.number(),
  /** The people who have done anything in this round, and their sides. The others count as absent afterwards. */
  acted: z.array(anySeat),
  late: z.array(lateSheet),
  /** The number of the newest late sheet, even if that has been decided. */
  lastLateNumber: count.default(0),
  admitted: z.array(sideId),
  declined: z.array(sideId),
  /** Who wants another letter. */
  skipVotes: z.array(sideId),
  /**
   * The random number that picks the next letter. It is stored because the votes can also become enough when someone
   * leaves, and that action brings no random number.
   */
  skipDraw: z.number(),
  /** How each category's entries are read. It is empty until the first sheet is submitted. */
  styles: z.array(z.enum(STYLES)).default([]),
  /** The articles of another language that the server's pack brings. */
  articles: z.array(z.string()).optional(),
  /** The precedents on this round's entries, as they stood when the rating opened. */
  precedents: z.array(precedent),
  /** The game's `pingCount` when the round began. While the two are equal, the round still has its first board. */
  pingCount: count,
  /** The letter that was skipped just before this one was drawn. */
  skipped: z.string().nullable(),
  /** In the first round of autoplay, the players who have waited for it in the lobby. */
  awaitedBy: z.array(memberId).optional(),
  /** In own time, a phase has gone on without somebody whom it had waited for. */
  hasLapsed: z.boolean().optional(),
  /** Set when the rating opens, if computers play. */
  contest: z
    .object({
      /** The marks that were suggested at first. Table scoring edits those of the judging. */
      suggested: z.array(verdict),
      /** The categories in which the computers knew an answer. */
      categories: z.array(count),
    })
    .optional(),
});
export type Round = z.infer<typeof round>;
