import { and, eq, inArray, sql } from 'drizzle-orm';
import { z } from 'zod';
import { lastResult } from '../game/roster.ts';
import type { Game, Player } from '../game/state.ts';
import { dueAt } from '../game/time.ts';
import { isPrivateChange } from '../game/visibility.ts';
import type { Db } from './database.ts';
import { eraseHidden, replaceResult, saveResult } from './entries.ts';
import { parseRow, type StoredGame, stateOf } from './format.ts';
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

const selectForUpdate = statement<{ id: string }>(sql`
  select ${COLUMNS}, version = (select version from ${games} where id = ${ID}) as "isCurrent"
  from ${games} where id = ${ID} for update`);

const current = z.object({ isCurrent: z.literal(true) });

export async function readGame(db: Db, id: string): Promise<StoredGame | undefined> {
  const [row] = await select(db, { id });
  return row === undefined ? undefined : parseRow(id, row);
}

export async function lockGame(tx: Db, id: string): Promise<StoredGame | undefined> {
  const [row] = await selectForUpdate(tx, { id });
  if (row === undefined) return undefined;
  // After waiting for the lock, the row is the new one, but subqueries still see the time before the wait.
  return current.safeParse(row).success ? parseRow(id, row) : readGame(tx, id);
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
  await savePlayers(tx, id, [], game.players);
  return { game, version: 1, shownVersion: 0, shown: NOTHING_SHOWN };
}

const value = sql.placeholder;

// As text first, since the two drivers would encode a JSON parameter differently.
const update = statement(sql`
  update ${games} set
    version = ${value('version')}, shown_version = ${value('shownVersion')}, channel_id = ${value('channelId')},
    format = ${FORMAT}, settings = ${value('settings')}::text::jsonb, state = ${value('state')}::text::jsonb,
    due_at = ${value('dueAt')}::text::timestamptz, finished_at = ${value('finishedAt')}::text::timestamptz
  where id = ${ID}`);

const updateShown = statement(sql`
  update ${games} set
    shown = ${value('shown')}::text::jsonb || jsonb_strip_nulls(jsonb_build_object('invitations', shown->'invitations')),
    shown_version = greatest(shown_version, ${value('shownVersion')})
  where id = ${ID}`);

export async function saveGame(tx: Db, before: StoredGame, game: Game): Promise<StoredGame> {
  const version = before.version + 1;
  // A change that no board or DM shows needs no delivery.
  const isShown = before.shownVersion === before.version && isPrivateChange(before.game, game);
  const shownVersion = isShown ? version : before.shownVersion;
  const { settings, state, dueAt: due, finishedAt } = columnsOf(game);
  await update(tx, {
    id: game.id,
    channelId: game.channelId,
    version,
    shownVersion,
    settings: JSON.stringify(settings),
    state: JSON.stringify(state),
    dueAt: due?.toISOString() ?? null,
    finishedAt: finishedAt?.toISOString() ?? null,
  });
  await savePlayers(tx, game.id, before.game.players, game.players);
  const result = lastResult(game);
  if (result && game.scoredRounds > before.game.scoredRounds) await saveResult(tx, game.id, result);
  else if (result && result !== lastResult(before.game)) await replaceResult(tx, game.id, result);
  if (game.hidden !== before.game.hidden) await eraseHidden(tx, game);
  const { stage } = game;
  // A result that changes after the end has been corrected.
  const isNews = before.game.stage.phase !== 'finished' || (result && result !== lastResult(before.game));
  if (stage.phase === 'finished' && isNews) await sumUp(tx, game, stage.at);
  return { ...before, game, version, shownVersion };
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

async function savePlayers(tx: Db, gameId: string, before: Player[], after: Player[]): Promise<void> {
  const notIn = (others: Player[]) => (player: Player) =>
    !others.some(
      ({ seat, userId, name }) => seat === player.seat && userId === player.userId && name === player.name,
    );
  const gone = before.filter(notIn(after)).map(({ seat }) => seat);
  if (gone.length > 0)
    await tx.delete(players).where(and(eq(players.gameId, gameId), inArray(players.seat, gone)));
  const come = after.filter(notIn(before)).map(({ seat, userId, name }) => ({ gameId, seat, userId, name }));
  if (come.length > 0) await tx.insert(players).values(come);
}
