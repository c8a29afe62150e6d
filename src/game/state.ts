import { z } from 'zod';
import type { GameEvent } from './events.ts';
import { pointsSchema } from './house-rules.ts';
import { STYLES } from './known-answers.ts';
import type { Settings } from './settings.ts';

const count = z.int().nonnegative();
/** Milliseconds since 1970. */
const time = z.number();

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

/** Names the server, or else the DM or group, whose precedents, packs and leaderboard apply to a game. */
export type Scope = string;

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

/**
 * How one category is judged. Each line has null if it is struck, or else the number of its group. Lines in one
 * group count as the same answer.
 */
const verdict = z.array(count.nullable());
export type Verdict = z.infer<typeof verdict>;

const round = z.object({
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

/**
 * A line is one thing to rate: the entries of one category that are spelt alike, and so have the same `key`. Its
 * index in the category is its id, and never changes.
 */
const line = z.object({
  key: z.string(),
  text: z.string(),
  writers: z.array(sideId),
  hidden: z.boolean(),
  /** What the lists of known answers say. */
  hint: z
    .discriminatedUnion('kind', [
      z.object({ kind: z.enum(['known', 'unknown', 'noWord']) }),
      z.object({ kind: z.literal('near'), name: z.string() }),
      // It is well known as an answer to the category of this name, and not known as one to its own.
      z.object({ kind: z.literal('otherKind'), name: z.string() }),
      // Only a leading word has the round's letter, and the thing is known by this name: "River Nile" for R.
      z.object({ kind: z.literal('otherLetter'), name: z.string() }),
    ])
    .optional(),
  /** It has the letter only as its category reads it: Albert Einstein has E among people. */
  fitsByName: z.boolean().optional(),
  /** Another line that the lists know as a name of the same thing. */
  twin: count.optional(),
  /** Kept when a line's text is hidden, so that a late entry can still be compared with it. */
  erased: z.object({ fitsLetter: z.boolean(), aliases: z.array(z.string()) }).optional(),
});
export type Line = z.infer<typeof line>;

const lineRef = z.object({ category: count, line: count });
export type LineRef = z.infer<typeof lineRef>;

/** A rater's answer on one line of their share. */
export const vote = lineRef.extend({ valid: z.boolean() });
export type Vote = z.infer<typeof vote>;

const rating = z.object({
  seat: sideId,
  confirmed: z.boolean(),
  /** By category; null where the player left the suggestion untouched. */
  verdicts: z.array(verdict.nullable()),
  /** In a room, the lines that they were dealt. It takes the place of `verdicts`. */
  share: z.array(vote).default([]),
  favourite: lineRef.nullable(),
  /**
   * With table scoring, how many of the judging's `changes` this side need not see before it confirms: its own, and
   * those for which it was not asked to confirm again.
   */
  ownChanges: count,
  /** A change of theirs has already made the others confirm again. */
  hasResetOthers: z.boolean(),
  /** Set if an admitted sheet has taken their confirmation back. It then still holds for all but these lines. */
  newLines: z.array(lineRef).nullable().default(null),
});
export type Rating = z.infer<typeof rating>;

/** "Is `line` valid?" or, with `other`, "are the two the same?" */
const question = z.object({ category: count, line: count, other: count.nullable() });
export type Question = z.infer<typeof question>;

/** The initiator's answer to a conflict. It is `wholesale` if one press settled all the remaining conflicts. */
const ruling = z.object({ question, yes: z.boolean(), by: sideId, wholesale: z.boolean() });

const judging = z.object({
  /** By category. */
  lines: z.array(z.array(line)),
  /** The marks that stand unless someone objects, by category. With table scoring, everyone edits these directly. */
  suggested: z.array(verdict),
  ratings: z.array(rating),
  rulings: z.array(ruling),
  /** The majority of raters decides, and only ties are conflicts. */
  byMajority: z.boolean(),
  /** Set in a room: how many raters must object to change a line, and when the rating closes by itself. */
  shares: z.object({ quorum: count, deadline: time.nullable() }).optional(),
  /**
   * Nobody is asked about a conflict. Without a ruling, the suggestion stays unless at least `quorum` raters object
   * and they outnumber the others.
   */
  restByMajority: z.object({ quorum: count }).optional(),
  /**
   * Counts the changes that a rater has to see before confirming: admitted sheets, and marks made with table
   * scoring.
   */
  changes: count,
});
export type Judging = z.infer<typeof judging>;

const ending = z.object({
  cause: z.enum(['stop', 'timeout', 'closed', 'passed']),
  by: sideId.nullable(),
  /** The person who ended it for that side. They alone get no grace. */
  byMember: memberId.nullable(),
  at: time,
});
/** How the writing ended. */
export type Ending = z.infer<typeof ending>;

/** A change to the server's precedents. With `yes: null`, it removes the precedent on that question. */
const precedentChange = z.object({ question, yes: z.boolean().nullable() });
export type PrecedentChange = z.infer<typeof precedentChange>;

const result = z.object({
  round,
  lines: z.array(z.array(line)),
  verdicts: z.array(verdict),
  /** As the round was first scored, before any correction. */
  firstVerdicts: z.array(verdict),
  /** The precedents that its scoring, or else its latest correction, sets or takes back. */
  precedentChanges: z.array(precedentChange),
  /** The lines that a ruling was about. */
  disputed: z.array(lineRef).default([]),
  ownRulings: z.array(z.object({ category: count, line: count, by: sideId })),
  points: pointsSchema,
  /** Who called Stop, if that costs a penalty for a struck entry. */
  stopCaller: sideId.nullable(),
  /** What the raters picked as their favourite, without who picked which. */
  picks: z.array(lineRef),
  /** In a daily round, the lines that count although no list knows them, and whether people have accepted each. */
  unlisted: z.array(lineRef.extend({ isAccepted: z.boolean() })).optional(),
});
/** The round scored last. */
export type RoundResult = z.infer<typeof result>;

const finishCause = z.enum(['played', 'ended', 'deserted', 'idle', 'untouched', 'unwritten']);
export type FinishCause = z.infer<typeof finishCause>;

/** The longer wait for the forms that were open at Stop. */
const extension = z.object({
  /** Who had a form open then, and has opened none since. */
  members: z.array(memberId),
  deadline: time,
  /** The usual grace is over, and only those forms are still in time. */
  hasBegun: z.boolean(),
});
export type Extension = z.infer<typeof extension>;

/** A member's form, or a side's admitted sheet, that came after the usual grace, and how long after Stop. */
export const slowForm = z.object({ round: count, seat: anySeat, seconds: count });
export type SlowForm = z.infer<typeof slowForm>;

const stage = z.discriminatedUnion('phase', [
  z.object({
    phase: z.literal('lobby'),
    /** In autoplay, the random number for the first round, since no press brings one. */
    draw: z.number().optional(),
  }),
  z.object({
    phase: z.literal('writing'),
    round,
    deadline: time.nullable(),
    stopFrom: time.nullable(),
    /** When a computer has finished, and calls Stop if its sheet is full. */
    computerStop: z.object({ by: sideId, at: time }).nullable(),
  }),
  z.object({
    phase: z.literal('grace'),
    round,
    ending,
    deadline: time,
    pending: z.array(sideId),
    extension: extension.optional(),
  }),
  z.object({ phase: z.literal('typing'), round, ending }),
  z.object({ phase: z.literal('rating'), round, ending, judging }),
  z.object({ phase: z.literal('ruling'), round, ending, judging }),
  z.object({ phase: z.literal('scored'), result }),
  z.object({ phase: z.literal('finished'), cause: finishCause, at: time, result: result.nullable() }),
]);
export type Stage = z.infer<typeof stage>;
export type Phase = Stage['phase'];
export type StageOf<P extends Phase> = Extract<Stage, { phase: P }>;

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

/** What the games before this one have left, if Play again has opened it. `after` is the ID of the last of them. */
const evening = z.object({
  after: z.string(),
  games: count,
  wins: z.array(z.object({ seat: anySeat, count })),
});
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
  /** The game from which Play again has carried browsers over. */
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
