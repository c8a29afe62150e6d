import { z } from 'zod';
import { MARKS } from '../../game/judging/verdict.ts';
import { PERIODS } from '../../game/results.ts';

const number = z
  .string()
  .regex(/^\d{1,3}$/)
  .transform(Number);
const game = z.string().regex(/^[A-Z0-9]{6}$/);
const inRound = { game, round: number };
const onLetter = { ...inRound, drawn: number.optional() };
const inCategory = { ...inRound, category: number };
/** The panel's buttons serve the rating and, with `fix`, the correction of a scored round. */
const fix = z.literal('1').optional();
/** The edition of the rating that the player has read in the overview. */
const seen = z
  .string()
  .regex(/^\d{1,6}$/)
  .transform(Number)
  .optional();
/** Set on the button that answers "Are you sure?". */
const sure = z.literal('1').optional();
const onQuestion = { ...inCategory, line: number, other: number.optional() };
const page = number.optional();
/** For lists that grow with every game. */
const farPage = z
  .string()
  .regex(/^\d{1,7}$/)
  .transform(Number)
  .optional();
/** iOS shows a remembered form again if its id was seen before, so each opening has its own. */
const opening = z.string().regex(/^\d{1,20}$/);

/** A folded text, short enough for a custom id. */
export const SEARCH_LENGTH = 30;
const search = z
  .string()
  .regex(/^[\p{L}\p{M}\p{N}]{1,30}$/u)
  .optional();

const SETTING_MENUS = [
  'pack',
  'ownPack',
  'rounds',
  'timeout',
  'grace',
  'scoring',
  'language',
  'form',
  'host',
  'private',
] as const;
export type SettingMenu = (typeof SETTING_MENUS)[number];

function kind<Name extends string, Fields extends z.ZodRawShape>(name: Name, fields: Fields) {
  return z.object({ do: z.literal(name), ...fields });
}

/**
 * What a button, menu or form asks for. Posted buttons live for ever:
 * a kind may gain an optional field, but none is renamed or dropped.
 */
const intent = z.discriminatedUnion('do', [
  kind('join', { game }),
  kind('leave', { game }),
  kind('status', { game }),
  kind('start', inRound),
  kind('end', { ...inRound, sure }),
  kind('again', { game }),
  kind('write', { ...inRound, page }),
  kind('submit', { ...onLetter, page, opening }),
  kind('stop', inRound),
  kind('pass', onLetter),
  kind('askClose', inRound),
  kind('close', onLetter),
  kind('rate', { ...inRound, fix, page, near: number.optional() }),
  kind('category', { ...inCategory, fix, seen, page }),
  kind('mark', { ...inCategory, fix, seen, line: number, mark: z.enum(MARKS), partner: number.optional() }),
  kind('pick', { ...inCategory, fix, seen, line: number }),
  kind('strike', { ...inCategory, fix, seen, page }),
  kind('confirm', { ...inRound, seen }),
  kind('finishRating', { ...inRound, sure }),
  kind('resolve', inRound),
  kind('rule', { ...onQuestion, answer: z.enum(['yes', 'no']) }),
  kind('undo', onQuestion),
  kind('ruleRest', { ...inRound, side: z.enum(['objections', 'suggestions']) }),
  kind('mySheet', { game, page }),
  kind('paperTable', { game, page }),
  kind('sheets', { ...inRound, page }),
  kind('hurry', { ...inRound, phase: z.enum(['writing', 'rating']) }),
  kind('takeOver', { game }),
  kind('keepRole', { game }),
  kind('endIdle', { game, sure }),
  kind('move', { game }),
  kind('late', inRound),
  kind('admit', {
    ...inRound,
    seat: number,
    ms: z
      .string()
      .regex(/^\d{1,12}$/)
      .transform(Number),
    answer: z.enum(['yes', 'no']),
  }),
  kind('hideMenu', { game, round: number.optional(), page }),
  kind('hideRound', { game }),
  kind('hide', { ...inRound, page }),
  kind('skip', { ...inRound, drawn: number, sure }),
  kind('settings', { game, page }),
  kind('set', { game, page, option: z.enum(SETTING_MENUS) }),
  kind('typeSettings', { game }),
  kind('typedSettings', { game, opening }),
  kind('retypeSettings', { game }),
  kind('saveDefaults', { game }),
  kind('resetDefaults', {}),
  kind('newPack', {}),
  kind('typedPack', { opening }),
  kind('retypePack', {}),
  kind('replacePack', {}),
  kind('deletePack', {}),
  kind('leaderboard', { period: z.enum(PERIODS), page: farPage }),
  kind('history', { page: farPage }),
  kind('pastGame', { page: farPage }),
  kind('pastRound', { game, page }),
  kind('export', { game }),
  kind('precedents', { search, page }),
  kind('removePrecedent', { search, page }),
  kind('askRemovePrecedents', {}),
  kind('removePrecedents', {}),
  kind('usePrecedents', { answer: z.enum(['yes', 'no']) }),
  kind('privacy', {}),
  kind('download', {}),
  kind('askForget', {}),
  kind('forget', {}),
]);

export type Intent = z.infer<typeof intent>;
export type IntentOf<Name extends Intent['do']> = Extract<Intent, { do: Name }>;

export function makeCustomId(fields: Intent): string {
  return Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${value}`)
    .join('&');
}

export function parseCustomId(customId: string): Intent | undefined {
  return intent.safeParse(Object.fromEntries(new URLSearchParams(customId))).data;
}
