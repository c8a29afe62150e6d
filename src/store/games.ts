import { eq, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Decision } from '../game/decide.ts';
import type { GameEvent } from '../game/events.ts';
import { areSecret } from '../game/events.ts';
import type { Game, Player } from '../game/state.ts';
import { dueAt } from '../game/time.ts';
import type { Db } from './database.ts';
import { eraseHidden, replaceResult, saveResult } from './entries.ts';
import { parseRow, type StoredGame, stateOf } from './format.ts';
import { erasePlayer } from './people.ts';
import { sumUp } from './results.ts';
import { games, players } from './schema.ts';
import { NOTHING_SHOWN, type Shown } from './shown.ts';
import { statement } from './statement.ts';
import { FORMAT, withTag } from './upgrades.ts';

const ID = sql.placeholder('id');

/** One statement, so that a game and its players are from the same moment. */
const COLUMNS = sql`
  id, guild_id as "guildId", channel_id as "channelId", version, shown_version as "shownVersion",
  format, settings, state, shown,
  (select json_agg(json_build_object('seat', seat, 'userId', user_id, 'name', name))
    from ${players} where game_id = ${ID}) as people`;

const select = statement<{ id: string }>(sql`select ${COLUMNS} from ${games} where id = ${ID}`);

export async function readGame(db: Db, id: string): Promise<StoredGame | undefined> {
  const [row] = await select(db, { id });
  return row === undefined ? undefined : parseRow(id, row);
}

/** Returns nothing if the ID or the serial is taken, or the channel has a live game. */
export async function insertGame(
  tx: Db,
  game: Game,
  now: number,
  serial: string,
): Promise<StoredGame | undefined> {
  const { id, guildId, channelId } = game;
  const created = {
    id,
    guildId,
    channelId,
    serial,
    createdAt: new Date(now),
    version: 1,
    shown: withTag(NOTHING_SHOWN),
  };
  const inserted = await tx
    .insert(games)
    .values({ ...created, ...columnsOf(game) })
    .onConflictDoNothing()
    .returning({ id: games.id });
  if (inserted.length === 0) return undefined;
  await savePlayers(tx, id, game.players);
  return { game, version: 1, shownVersion: 0, shown: NOTHING_SHOWN };
}

const value = sql.placeholder;

// As text first, since the two drivers would encode a JSON parameter differently.
const update = statement(sql`
  update ${games} set
    version = version + 1,
    shown_version = shown_version + (shown_version = version and ${value('isSecret')} = 1)::int,
    channel_id = ${value('channelId')},
    format = ${FORMAT}, settings = ${value('settings')}::text::jsonb, state = ${value('state')}::text::jsonb,
    due_at = ${value('dueAt')}::text::timestamptz, finished_at = ${value('finishedAt')}::text::timestamptz
  where id = ${ID} and version = ${value('version')}
  returning shown_version as "shownVersion"`);

const updated = z.object({ shownVersion: z.int() }).optional();

const updateShown = statement(sql`
  update ${games} set
    shown = ${value('shown')}::text::jsonb || jsonb_strip_nulls(jsonb_build_object('invitations', shown->'invitations')),
    shown_version = greatest(shown_version, ${value('shownVersion')})
  where id = ${ID}`);

/** Saves a decision, unless the game has been changed since `before` was read. */
export async function saveGame(
  tx: Db,
  before: StoredGame,
  { game, events }: Decision,
): Promise<StoredGame | undefined> {
  const { settings, state, dueAt: due, finishedAt } = columnsOf(game);
  const [row] = await update(tx, {
    id: game.id,
    channelId: game.channelId,
    version: before.version,
    // A change that no board or DM shows needs no delivery.
    isSecret: Number(areSecret(events)),
    settings: JSON.stringify(settings),
    state: JSON.stringify(state),
    dueAt: due?.toISOString() ?? null,
    finishedAt: finishedAt?.toISOString() ?? null,
  });
  const delivery = updated.parse(row);
  if (!delivery) return undefined;
  for (const event of events) await saveEvent(tx, game, event);
  const changesResults = events.some(({ type }) => type === 'finished' || type === 'corrected');
  if (game.stage.phase === 'finished' && changesResults) await sumUp(tx, game, game.stage.at);
  return { ...before, ...delivery, game, version: before.version + 1 };
}

async function saveEvent(tx: Db, game: Game, event: GameEvent): Promise<void> {
  if (event.type === 'seated') await savePlayers(tx, game.id, [event.player]);
  if (event.type === 'forgotten') await erasePlayer(tx, game.id, event.userId);
  if (event.type === 'scored') await saveResult(tx, game.id, event.result);
  if (event.type === 'corrected') await replaceResult(tx, game.id, event.result);
  if (event.type === 'hidden') await eraseHidden(tx, game);
}

/** Frees the channel of a game that cannot be read. Its row is kept for whoever can mend it. */
export async function setAside(db: Db, id: string, now: number, { dropState = false } = {}): Promise<void> {
  await db
    .update(games)
    .set({
      ...(dropState && { state: {}, shown: {} }),
      finishedAt: new Date(now),
      dueAt: null,
      shownVersion: games.version,
    })
    .where(eq(games.id, id));
}

/** Without a version, the game still counts as undelivered. */
export async function saveShown(db: Db, id: string, shown: Shown, shownVersion = 0): Promise<void> {
  await updateShown(db, { id, shown: JSON.stringify(withTag(shown)), shownVersion });
}

type Columns = Pick<typeof games.$inferInsert, 'format' | 'settings' | 'state' | 'dueAt' | 'finishedAt'>;

function columnsOf(game: Game): Columns {
  const due = dueAt(game);
  return {
    format: FORMAT,
    settings: game.settings,
    state: stateOf(game),
    dueAt: due === undefined ? null : new Date(due),
    finishedAt: game.stage.phase === 'finished' ? new Date(game.stage.at) : null,
  };
}

/** Whoever returns to a seat may have another name by now. */
async function savePlayers(tx: Db, gameId: string, seated: Player[]): Promise<void> {
  await tx
    .insert(players)
    .values(seated.map(({ seat, userId, name }) => ({ gameId, seat, userId, name })))
    .onConflictDoUpdate({ target: [players.gameId, players.seat], set: { name: sql`excluded.name` } });
}
