import { z } from 'zod';
import { FORMS, LEVELS, SCORINGS } from '../../game/settings.ts';
import { anySeat, sideId } from '../../game/state.ts';
import { LANGUAGES } from '../../locales/index.ts';

/** The fields that custom ids are made of. Discord hands an id back as text, and anyone can forge one. */
export function digits(most: number): z.ZodType<number, string> {
  return z
    .string()
    .regex(new RegExp(`^\\d{1,${most}}$`))
    .transform(Number);
}

export const smallNumber = digits(3);
export const side = smallNumber.pipe(sideId);
export const seat = smallNumber.pipe(anySeat);
export const longNumber = digits(12);
export const gameId = z.string().regex(/^[A-Z0-9]{6}$/);
export const page = smallNumber.optional();
export const flag = z.literal('1').optional();
export const yesOrNo = z.enum(['yes', 'no']);
/** Marks a form. iOS shows a remembered form again if its id was seen before, so each opening has its own. */
export const opening = z.string().regex(/^\d{1,20}$/);

/** Zod types an empty object as one that forbids every key, even the name of the intent. */
export const noFields = { none: z.never().optional() };
export const inGame = { game: gameId };
export const inRound = { ...inGame, round: smallNumber };

/** `page` only sets apart the menus of one message, whose ids must differ. */
export const inMenu = { ...inGame, page };

/** `drawn` counts the letters drawn so far, since a skipped letter's round keeps its number. */
export const onLetter = { ...inRound, drawn: smallNumber.optional() };

/** The seat of the guest whose sheet it is about. */
export const guest = side.optional();

/** How many changes by others the overview showed when the player last read it. See `editionFor`. */
export const seen = digits(5).optional();
/** Sets apart the second of two menus that share a page's lines, since their ids must differ. */
export const second = flag;
/**
 * A panel's buttons serve the rating and, with `fix`, the correction of a scored round. With `all`, it shows the whole
 * rating to someone who is asked only about new entries.
 */
export const onPanel = { ...inRound, fix: flag, all: flag };
export const inCategory = { ...onPanel, category: digits(2), seen };

export const onQuestion = {
  ...inRound,
  category: smallNumber,
  line: smallNumber,
  other: smallNumber.optional(),
};

/** A page number for lists that grow with every game, and so may need more than three digits. */
export const farPage = longNumber.optional();

/** A search of the precedents travels in custom ids, so it is cut to this many characters. */
export const SEARCH_LENGTH = 30;

export const inList = {
  search: z
    .string()
    .regex(/^[\p{L}\p{M}\p{N}]{1,30}$/u)
    .optional(),
  page,
};

const whole = z
  .string()
  .regex(/^\d{1,4}$/)
  .transform(Number);

/** What the menus under Settings send, by the option that each is for. */
export const chosenOption = z
  .object({
    rounds: whole,
    timeout: whole.transform((seconds) => seconds || null),
    grace: whole.or(z.literal('unset').transform(() => null)),
    scoring: z.enum(SCORINGS),
    language: z.enum(LANGUAGES),
    form: z.enum(FORMS),
    points: z.string(),
    fresh: whole,
    rules: z.string(),
    teams: whole,
    computers: whole,
    level: z.enum(LEVELS),
    host: z.stringbool(),
    private: z.stringbool(),
  })
  .partial();

export const MENUS = ['pack', 'ownPack', ...chosenOption.keyof().options] as const;

/** A search of a round's entries has less room in its custom ids than one of the precedents. */
export const ENTRY_SEARCH_LENGTH = 20;
export const entrySearch = z.string().regex(/^[\p{L}\p{M}\p{N}]{1,20}$/u);
export const findsFor = z.enum(['correct', 'hide']);
