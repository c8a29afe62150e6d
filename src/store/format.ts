import { z } from 'zod';
import { findBySeat } from '../game/lookup.ts';
import { memoised } from '../game/memo.ts';
import { type AddedSide, type Game, type Member, progress, storedMember, storedSide } from '../game/state.ts';
import { cut, joined, NO_PARTS, type Parts } from './parts.ts';
import { storedSettings } from './settings.ts';
import { type Shown, shownSchema } from './shown.ts';
import { FORMAT, NewerFormat, upgraded, upgradedByTag } from './upgrades.ts';

export interface StoredGame {
  game: Game;
  version: number;
  shownVersion: number;
  shown: Shown;
  /** The rows that this version has in `game_parts`, by which a save knows what to write and what to delete. */
  parts: Parts;
}

/** A game with more seats than this is stored in parts. */
const SEATS_IN_ONE_ROW = 40;

const state = progress.extend({ seats: z.array(z.discriminatedUnion('kind', [storedMember, storedSide])) });

const row = z.object({
  id: z.string(),
  scope: z.string(),
  venueId: z.string(),
  version: z.int(),
  shownVersion: z.int(),

  settings: storedSettings,
  state,
  shown: shownSchema,
  people: z.array(z.object({ seat: z.int(), userId: z.string().nullable(), name: z.string() })).nullable(),
});

const compiledRow = z.compile(row, { strict: true });
/** Every interaction parses this. */
const compiledShown = z.compile(shownSchema, { strict: true });

const json = z.looseObject({
  format: z.int().positive(),
  settings: z.unknown(),
  state: z.looseObject({}),
  shown: z.unknown(),
  parts: z.record(z.string(), z.array(z.unknown())).nullish(),
});

/** The row is damaged. One that is merely too new is a `NewerFormat`. */
export class UnreadableGame extends Error {
  override readonly name = 'UnreadableGame';
}

export function parseRow(id: string, raw: unknown): StoredGame {
  try {
    const { format, settings, state: rest, shown, parts, ...columns } = json.parse(raw);
    const stored = toStored({
      ...columns,
      settings: upgraded('settings', format, settings),
      state: upgraded('state', format, {
        ...(parts ? joined(rest, new Map(Object.entries(parts))) : rest),
        settings,
      }),
      shown: upgradedByTag('shown', shown),
    });
    return { ...stored, parts: parts ? partsAsRead(stored.game, Object.keys(parts), format) : NO_PARTS };
  } catch (cause) {
    if (cause instanceof NewerFormat) throw cause;
    throw new UnreadableGame(`Game ${id} cannot be read`, { cause });
  }
}

/** Parsing has made new objects, and the next save compares with those. Parts of an older format equal none. */
function partsAsRead(game: Game, names: string[], format: number): Parts {
  const parts = format === FORMAT ? layoutOf(game).parts : NO_PARTS;
  return new Map(names.map((name) => [name, parts.get(name) ?? []]));
}

const delivery = z.object({ shownVersion: z.int(), shown: z.unknown() });

/** For a game that is known already: only what Discord shows of it is taken from the row. */
export function withDelivery(
  { game, version, parts }: Pick<StoredGame, 'game' | 'version' | 'parts'>,
  raw: unknown,
): StoredGame {
  const { shownVersion, shown } = delivery.parse(raw);
  return { game, version, parts, shownVersion, shown: compiledShown.parse(upgradedByTag('shown', shown)) };
}

function toStored(raw: unknown): Omit<StoredGame, 'parts'> {
  const { id, scope, venueId, settings, people, version, shownVersion, shown, ...parsed } =
    compiledRow.parse(raw);
  const { seats, ...rest } = parsed.state;
  const members: Member[] = [];
  const addedSides: AddedSide[] = [];
  for (const seated of seats) {
    const known = people && findBySeat(people, seated.seat);
    if (!known) throw new Error(`Game ${id} has nobody in seat ${seated.seat}`);
    if (seated.kind === 'person') members.push({ ...seated, userId: known.userId, name: known.name });
    else addedSides.push({ ...seated, name: known.name });
  }
  if (!rest.daily && !members.some(({ seat }) => seat === rest.initiator))
    throw new Error(`Game ${id} has no initiator`);
  return {
    game: { id, scope, venueId, settings, members, addedSides, events: [], ...rest },
    version,
    shownVersion,
    shown,
  };
}

/** Leaves out who the players are, so that the `players` table alone knows. */
export function stateOf(game: Game): z.infer<typeof state> {
  const {
    id: _id,
    scope: _scope,
    venueId: _venueId,
    settings: _settings,
    events: _events,
    members,
    addedSides,
    ...rest
  } = game;
  return {
    ...rest,
    seats: [
      ...members.map((member) => namelessMember(member)),
      ...addedSides.map((side) => namelessSide(side)),
    ],
  };
}

// A seat that has not changed must stay the same object, or its part would be written again.
const namelessMember = memoised(({ userId: _userId, name: _name, ...member }: Member) => member);
const namelessSide = memoised(({ name: _name, ...side }: AddedSide) => side);

/** What goes into `game_parts`, and the rest for the column `state`. */
export function layoutOf(game: Game): { rest: object; parts: Parts } {
  const whole = stateOf(game);
  return whole.seats.length > SEATS_IN_ONE_ROW ? cut(whole) : { rest: whole, parts: NO_PARTS };
}
