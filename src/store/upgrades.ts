import { z } from 'zod';

/** The layout of the stored JSON that this version writes. A change to a released layout adds an upgrade below. */
export const FORMAT = 4;

/** Turns each kind of stored JSON from one format into the next. */
interface Upgrade {
  settings: z.ZodType;
  /** It finds the game's settings in its field `settings`. */
  state: z.ZodType;
  shown: z.ZodType;
}

/** Keeps an object's fields, upgrades those of `inner`, and adds `added`. */
function adding(added: object, inner: z.ZodRawShape = {}): z.ZodType {
  return z.looseObject(inner).transform((fields) => ({ ...added, ...fields }));
}

const precedent1 = z
  .looseObject({ print: z.string() })
  .transform(({ print, ...rest }) => ({ ...rest, hash: print }));

const round1 = adding(
  { declined: [], skipDraw: 0, startedAt: 0, seed: 0 },
  {
    sheets: z.array(adding({ formOpen: false, alliterations: [], memberForms: [] })),
    precedents: z.array(precedent1),
  },
);

const POINTS_1 = { solo: 20, unique: 10, duplicate: 5 };

const judging1 = adding(
  { changes: 0, byMajority: false },
  { ratings: z.array(adding({ ownChanges: 0, hasResetOthers: false, favourite: null })) },
);

const stage1 = z
  .looseObject({
    round: round1.optional(),
    judging: judging1.optional(),
    result: adding({ points: POINTS_1, stopCaller: null, picks: [] }, { round: round1 }).nullish(),
  })
  .transform((stage) => ({ ...stage, stopFrom: null, computerStop: null }));

const message1 = z
  .looseObject({ print: z.int().nullable() })
  .transform(({ print, ...rest }) => ({ ...rest, fingerprint: print }));

const shown1 = z.looseObject({
  boards: z.array(message1),
  dm: z.looseObject({ sent: message1.nullable() }).nullable(),
});

/** Each player was their own side, and every round had the categories of the settings. */
const state1 = z
  .looseObject({
    stage: stage1,
    scoredRounds: z.int(),
    seats: z.array(
      z
        .looseObject({ seat: z.int() })
        .transform((player) => ({ ...player, side: player.seat, kind: 'person', sponsor: null })),
    ),
    settings: z.object({ categories: z.array(z.string()) }),
  })
  .transform((state) => ({
    ...state,
    place: 'channel',
    inherited: false,
    kicks: [],
    categoriesByRound: Array.from(
      { length: state.scoredRounds + (state.stage.round ? 1 : 0) },
      () => state.settings.categories,
    ),
  }));

const FROM_FORMAT_1: Upgrade = {
  settings: adding({ points: POINTS_1, fresh: 0, houseRules: [], teams: 0, computers: 0, level: 'normal' }),
  state: state1,
  shown: shown1,
};

/** Keeps an object's fields, and gives the keys of `names` their new names. */
function renaming(names: Record<string, string>): (fields: object) => object {
  return (fields) =>
    Object.fromEntries(Object.entries(fields).map(([key, value]) => [names[key] ?? key, value]));
}

const round2 = z
  .looseObject({
    number: z.int(),
    calls: z.int(),
    sheets: z.array(adding({ authors: [] }, { memberForms: z.array(adding({ clashes: [] })) })),
    late: z.array(adding({ authors: [] })),
  })
  .transform(({ calls, ...round }) => ({ ...round, pingCount: calls }));

const stage2 = z.looseObject({
  round: round2.optional(),
  ending: z
    .looseObject({ by: z.int().nullable() })
    .transform((ending) => ({ ...ending, byMember: ending.by }))
    .optional(),
  result: z
    .looseObject({ round: round2 })
    .transform(renaming({ lessons: 'precedentChanges' }))
    .nullish(),
});

/** Nothing said who was in which round, so whoever took part, or owns a score, counts as having been in all. */
const state2 = z
  .looseObject({
    stage: stage2,
    categoriesByRound: z.array(z.unknown()),
    tookPart: z.array(z.int()),
    seats: z.array(z.looseObject({ seat: z.int(), side: z.int(), status: z.string() })),
  })
  .transform((state) => {
    const all = state.categoriesByRound.map((_, index) => index + 1);
    const live = state.stage.round ? [state.stage.round.number] : [];
    const seats = state.seats.map((player) => {
      const isInAll = player.seat === player.side || state.tookPart.includes(player.seat);
      return { ...player, rounds: isInAll ? all : player.status === 'playing' ? live : [] };
    });
    return { ...state, seats: seats.map(renaming({ lastSerial: 'lastRequestNumber' })) };
  })
  .transform(renaming({ calls: 'pingCount', drawn: 'usedLetters' }));

const FROM_FORMAT_2: Upgrade = { settings: z.unknown(), state: state2, shown: adding({ byTokens: false }) };

/** Format 4 may keep a state's long lists in `game_parts`, where an older version would not look for them. */
const FROM_FORMAT_3: Upgrade = { settings: z.unknown(), state: z.unknown(), shown: z.unknown() };

/** The first leads from format 1 to 2, the second from 2 to 3, and so on. A released one is never edited. */
const UPGRADES: readonly Upgrade[] = [FROM_FORMAT_1, FROM_FORMAT_2, FROM_FORMAT_3];

/** Stored by a later version of the bot. Nothing here may change or delete it. */
export class NewerFormat extends Error {
  override readonly name = 'NewerFormat';
}

/** Brings JSON that was stored in `format` up to date. */
export function upgraded(kind: keyof Upgrade, format: number, stored: unknown): unknown {
  if (format > FORMAT) throw new NewerFormat(`Format ${format} is from a newer version of slf-bot`);
  return UPGRADES.slice(format - 1).reduce((json, upgrade) => upgrade[kind].parse(json), stored);
}

const tagged = z.looseObject({ format: z.int().positive().default(1) });

/** For JSON that is saved apart from a game's row, and so names its own format. Format 1 did not name it. */
export function upgradedByTag(kind: keyof Upgrade, stored: unknown): unknown {
  const { format, ...json } = tagged.parse(stored);
  return upgraded(kind, format, json);
}

export function withTag<Json extends object>(json: Json): Json & { format: number } {
  return { ...json, format: FORMAT };
}
