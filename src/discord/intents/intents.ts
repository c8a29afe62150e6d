import { z } from 'zod';
import { MARKS } from '../../game/judging/verdict.ts';
import { LEVELS, PACES } from '../../game/settings.ts';
import { PERIODS } from '../../game/statistics.ts';
import {
  entrySearch,
  farPage,
  findsFor,
  flag,
  guest,
  inCategory,
  inGame,
  inList,
  inMenu,
  inRound,
  longNumber,
  MENUS,
  noFields,
  onLetter,
  onPanel,
  onQuestion,
  opening,
  page,
  seat,
  second,
  seen,
  side,
  smallNumber,
  yesOrNo,
} from './fields.ts';

/**
 * Everything that a button, menu or form can ask for. `interactions/table.ts` has a handler for each. Posted buttons
 * live for ever: an intent may gain an optional field, but none is renamed or dropped.
 */
const INTENTS = {
  // Members and sides
  join: z.object(inGame),
  leave: z.object(inGame),
  switchTeam: z.object(inGame),
  nameTeam: z.object(inGame),
  typedTeamName: z.object({ ...inGame, team: side, opening }),
  shuffle: z.object(inGame),
  computers: z.object({ ...inGame, count: smallNumber }),
  addGuest: z.object(inGame),
  typedGuest: z.object({ ...inGame, opening }),
  pickPlayer: z.object({ ...inGame, purpose: z.enum(['askRemove', 'handover']) }),
  askRemove: z.object(inMenu),
  remove: z.object({ ...inGame, seat }),
  handover: z.object(inMenu),

  // Browsers
  phones: z.object(inGame),
  bigScreen: z.object(inGame),
  ownLink: z.object(inGame),
  disconnect: z.object(inGame),
  askVoidLink: z.object(inGame),
  voidLink: z.object({ ...inGame, edition: longNumber, removes: flag }),
  seatRequests: z.object(inGame),
  answerSeat: z.object({ ...inGame, seat, number: longNumber, answer: yesOrNo }),

  // Rounds
  status: z.object(inGame),
  more: z.object(inGame),
  start: z.object({ ...inRound, sure: flag }),
  end: z.object({ ...inRound, sure: flag, during: flag }),
  again: z.object({ ...inGame, level: z.enum(LEVELS).optional() }),

  // Settings
  settings: z.object({ ...inGame, page }),
  set: z.object({ ...inGame, page, option: z.enum(MENUS) }),
  way: z.object(inGame),
  pace: z.object({ ...inGame, pace: z.enum(PACES) }),
  typeSettings: z.object(inGame),
  retypeSettings: z.object(inGame),
  typedSettings: z.object({ ...inGame, opening }),
  saveDefaults: z.object(inGame),

  // Writing
  write: z.object({ ...inRound, page, guest }),
  submit: z.object({ ...onLetter, page, opening, guest }),
  finishTyping: z.object({ ...inRound, guest: side }),
  stop: z.object(inRound),
  pass: z.object(onLetter),
  skip: z.object({ ...inRound, drawn: smallNumber, sure: flag }),
  askClose: z.object(inRound),
  close: z.object({ ...onLetter, withoutGuests: flag }),

  // Rating
  rate: z.object({ ...onPanel, page, near: smallNumber.optional() }),
  category: z.object({ ...inCategory, page }),
  pick: z.object({ ...inCategory, line: smallNumber, page }),
  mark: z.object({ ...inCategory, line: smallNumber, mark: z.enum(MARKS), partner: smallNumber.optional() }),
  strike: z.object({ ...inCategory, page }),
  strikeLines: z.object({ ...onPanel, page, seen, second }),
  favour: z.object({ ...inRound, all: flag, page, seen, second }),
  confirm: z.object({ ...inRound, seen }),
  finishRating: z.object({ ...inRound, sure: flag }),

  // Finding an entry in a room
  find: z.object({ ...inRound, purpose: findsFor }),
  typedFind: z.object({ ...inRound, purpose: findsFor, opening }),
  found: z.object({ ...inRound, search: entrySearch, page }),
  strikeFound: z.object({ ...inRound, search: entrySearch, page }),
  openLine: z.object(inRound),

  // Ruling
  resolve: z.object(inRound),
  rule: z.object({ ...onQuestion, answer: yesOrNo }),
  undo: z.object(onQuestion),
  ruleRest: z.object({ ...inRound, side: z.enum(['objections', 'suggestions', 'own']) }),

  // Hold-ups
  hurry: z.object({ ...inRound, phase: z.enum(['writing', 'typing', 'rating']) }),
  takeOver: z.object(inGame),
  keepRole: z.object(inGame),
  endIdle: z.object({ ...inGame, sure: flag }),
  move: z.object(inGame),
  late: z.object(inRound),
  admit: z.object({ ...inRound, seat: side, ms: longNumber, answer: yesOrNo }),
  admitAll: z.object({ ...inRound, upTo: longNumber, answer: yesOrNo.optional() }),

  // A day of the daily round
  dayWrite: z.object(inGame),
  dayResult: z.object(inGame),
  dayShare: z.object(inGame),
  dayRate: z.object(inGame),
  /** Without `answer`, the rater does not know. `at` is a moderator's place in their list. */
  dayVote: z.object({
    ...inGame,
    category: smallNumber,
    line: smallNumber,
    answer: yesOrNo.optional(),
    at: longNumber.optional(),
  }),

  // Records
  mySheet: z.object({ ...inGame, page }),
  myPlace: z.object({ ...inGame, page }),
  paperTable: z.object({ ...inGame, page }),
  unfold: z.object({ ...inGame, round: smallNumber.optional() }),
  sheets: z.object({ ...inRound, page }),
  recordText: z.object({ ...inRound, page }),

  // Hiding
  hideMenu: z.object({ ...inGame, round: smallNumber.optional(), page, search: entrySearch.optional() }),
  hideRound: z.object({ ...inGame, page }),
  hide: z.object({ ...inRound, page, search: entrySearch.optional() }),

  // Results
  leaderboard: z.object({ period: z.enum(PERIODS), page: farPage }),
  share: z.object({ period: z.enum(PERIODS), page: farPage }),
  season: z.object({
    month: z
      .string()
      .regex(/^\d{4}-\d\d$/)
      .optional(),
    page: farPage,
  }),
  stats: z.object(noFields),
  history: z.object({ page: farPage }),
  pastGame: z.object({ page: farPage }),
  pastRound: z.object({ ...inGame, page }),
  export: z.object(inGame),

  // The daily round's schedule
  daily: z.object(noFields),
  remind: z.object({ answer: yesOrNo }),
  resumeDaily: z.object(noFields),
  changeDaily: z.object({ change: z.enum(['moveHere', 'noPack', 'noRole']) }),
  endDaily: z.object({ sure: flag }),

  // A server's packs and defaults
  newPack: z.object(noFields),
  retypePack: z.object(noFields),
  editPack: z.object(noFields),
  /** `edits` is the hash of the pack that the form was filled with. */
  typedPack: z.object({
    opening,
    edits: z
      .string()
      .regex(/^[0-9a-z]{1,7}$/)
      .optional(),
  }),
  replacePack: z.object(noFields),
  deletePack: z.object(noFields),
  resetDefaults: z.object(noFields),

  // Precedents
  precedents: z.object(inList),
  removePrecedent: z.object(inList),
  askRemovePrecedents: z.object(noFields),
  removePrecedents: z.object(noFields),
  usePrecedents: z.object({ answer: yesOrNo }),

  // Help and privacy
  help: z.object(noFields),
  privacy: z.object(noFields),
  privacyDetails: z.object(noFields),
  download: z.object(noFields),
  askForget: z.object(noFields),
  forget: z.object(noFields),
};

export type IntentName = keyof typeof INTENTS;
export type IntentFields = { [Name in IntentName]: z.infer<(typeof INTENTS)[Name]> };
export type IntentOf<Name extends IntentName> = { [Each in Name]: { do: Each } & IntentFields[Each] }[Name];
export type Intent = IntentOf<IntentName>;

/** The same table, typed so that each schema is known to give the fields of its name. */
const SCHEMAS: { [Name in IntentName]: z.ZodType<IntentFields[Name]> } = INTENTS;

export const INTENT_NAMES = Object.keys(INTENTS).filter(isName);

export function schemaOf(name: IntentName): z.ZodObject {
  return INTENTS[name];
}

/** An intent as the id that Discord hands back with a press. */
export function makeCustomId(intent: Intent): string {
  return Object.entries(intent)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${value}`)
    .join('&');
}

export function parseCustomId(customId: string): Intent | undefined {
  const { do: name = '', ...fields } = Object.fromEntries(new URLSearchParams(customId));
  return isName(name) ? parseAs(name, fields) : undefined;
}

function parseAs<Name extends IntentName>(
  name: Name,
  fields: Record<string, string>,
): IntentOf<Name> | undefined {
  const { data } = SCHEMAS[name].safeParse(fields);
  return data && { do: name, ...data };
}

function isName(name: string): name is IntentName {
  return Object.hasOwn(INTENTS, name);
}
