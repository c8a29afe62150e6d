import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { eq, sql } from 'drizzle-orm';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createApp } from '../../src/app/app.ts';
import { forgetPerson } from '../../src/app/privacy.ts';
import { createLogger } from '../../src/cli/log.ts';
import { hashOfEntry } from '../../src/game/text/hash.ts';
import { rulesOf } from '../../src/locales/index.ts';
import { restoreCommand } from '../../src/store/backup/commands.ts';
import { dump } from '../../src/store/backup/dump.ts';
import { UnreadableGame } from '../../src/store/format.ts';
import { readGame } from '../../src/store/games.ts';
import { countHistory } from '../../src/store/history.ts';
import { gameParts, games } from '../../src/store/schema.ts';
import { deleteFinishedGames } from '../../src/store/servers.ts';
import { fakeClock } from '../support/clock.ts';
import { openCrowd, seatsUpTo } from '../support/crowd.ts';
import { DATABASE_KINDS, type DatabaseKind, freshLocation, openTestDatabase } from '../support/databases.ts';
import { freshFolder } from '../support/folders.ts';
import { inDatabase } from './backup/rows.ts';

const PEOPLE = 120;
const cityOf = (seat: number) => `Mx${[...String(seat)].map((digit) => 'bcdfghjklm'[+digit]).join('a')}town`;

/** A round under way, which person 0 hosts. */
async function largeGame(kind: DatabaseKind, people = PEOPLE) {
  const database = await openTestDatabase(kind);
  onTestFinished(() => database.close());
  const { db } = database;
  const clock = fakeClock();
  const startProcess = () =>
    createApp({ db, clock, log: createLogger('silent'), random: Math.random, shards: undefined });
  const app = startProcess();
  const crowd = await openCrowd(app, { categories: 'City', letters: 'M', host: true });
  const players = seatsUpTo(people).slice(1);
  await Promise.all(players.map(crowd.join));
  await crowd.press(0, { type: 'start', draw: 0 });
  const rows = () =>
    db
      .select({ name: gameParts.name, text: sql<string>`items::text`, writtenBy: sql<string>`xmin::text` })
      .from(gameParts);
  return {
    ...crowd,
    database,
    db,
    app,
    players,
    startProcess,
    rows,
    storedText: async () => JSON.stringify([await rows(), await db.select().from(games)]),
    expectStoredAsKnown: async () =>
      expect((await readGame(db, crowd.id))?.game).toEqual(app.games.lastKnown(crowd.id)?.game),
    async partsWrittenBy(step: () => Promise<unknown>) {
      const before = new Set((await rows()).map(({ writtenBy }) => writtenBy));
      await step();
      return (await rows()).flatMap(({ name, writtenBy }) => (before.has(writtenBy) ? [] : name)).sort();
    },
  };
}

describe.each(DATABASE_KINDS)('a large game (%s)', (kind) => {
  test('writes only the parts of the seat that acts, also after a restart', async () => {
    const game = await largeGame(kind);
    await Promise.all(game.players.map((seat) => game.submit(seat, [cityOf(seat)])));
    const ownParts = ['seats/2', 'stage.round.sheets/2'];
    expect(await game.partsWrittenBy(() => game.submit(20, ['Madrid']))).toEqual(ownParts);
    await game.expectStoredAsKnown();
    expect(await game.partsWrittenBy(() => game.submit(20, ['Munich'], game.startProcess()))).toEqual(
      ownParts,
    );
    expect(await game.partsWrittenBy(() => game.join(PEOPLE))).toEqual(['seats/15']);
    const [{ state }] = await game.db.select({ state: games.state }).from(games);
    expect(JSON.stringify(state).length).toBeLessThan(2500);
  });

  test('loses no sheet when two processes write neighbouring seats at once', async () => {
    const game = await largeGame(kind);
    const other = game.startProcess();
    await Promise.all(
      game.players.map((seat) => game.submit(seat, [cityOf(seat)], seat % 2 ? other : game.app)),
    );
    const stage = (await readGame(game.db, game.id))?.game.stage;
    expect(stage).toMatchObject({
      round: { sheets: game.players.map((seat) => ({ entries: [cityOf(seat)] })) },
    });
  });

  test('is read anew after another process has saved it, and not while this one does', async () => {
    const game = await largeGame(kind);
    const { games: live } = game.app;
    const saved = new Set([live.lastKnown(game.id)?.game]);
    game.app.games.listen(() => saved.add(live.lastKnown(game.id)?.game));
    let isWriting = true;
    const writing = (async () => {
      for (const seat of game.players.slice(0, 10)) await game.submit(seat, [cityOf(seat)]);
      isWriting = false;
    })();
    const parsedAnew: boolean[] = [];
    while (isWriting) parsedAnew.push(!saved.has((await live.read(game.id))?.game));
    await writing;
    expect(parsedAnew).not.toContain(true);

    await game.submit(20, ['Munich'], game.startProcess());
    expect(JSON.stringify((await live.read(game.id))?.game)).toContain('Munich');
  });

  test('keeps no hidden or deleted text, and is in the history of its host', async () => {
    const game = await largeGame(kind);
    await Promise.all(game.players.map((seat) => game.submit(seat, [cityOf(seat)])));
    await game.press(0, { type: 'close', round: 1 });
    await game.expectStoredAsKnown();
    await game.press(0, { type: 'hide', hashes: [hashOfEntry(cityOf(30), rulesOf('en'))] });
    await game.press(0, { type: 'finishRating', round: 1 });
    await forgetPerson(game.app, game.callerAt(40).userId);
    await game.expectStoredAsKnown();

    const stored = (await game.storedText()).toLowerCase();
    const isStored = (seat: number) => stored.includes(cityOf(seat).toLowerCase());
    expect(game.players.filter((seat) => !isStored(seat))).toEqual([30, 40]);
    expect(await countHistory(game.db, { ...game.callerAt(0), venueId: 'elsewhere' })).toBe(1);
  });

  test('comes back whole from a backup, and retention deletes its parts', async () => {
    const game = await largeGame(kind, 50);
    await Promise.all(game.players.map((seat) => game.submit(seat, [cityOf(seat)])));
    const file = join(freshFolder(), 'backup.gz');
    await dump(game.database, createWriteStream(file), { now: game.app.clock.now() });
    const copy = await freshLocation(kind);
    await restoreCommand(copy, file, { force: false, log: createLogger('silent') });
    const restored = await inDatabase(copy, (db) => readGame(db, game.id));
    expect(restored?.game).toEqual(game.app.games.lastKnown(game.id)?.game);

    await game.press(0, { type: 'end' });
    expect(await game.rows()).not.toEqual([]);
    expect(await deleteFinishedGames(game.db, game.app.clock.now(), 10)).toBe(1);
    expect(await game.rows()).toEqual([]);
  });

  test('is unreadable without one of its parts, and deleting data then drops the others', async () => {
    const game = await largeGame(kind);
    await game.submit(5, ['Madrid']);
    await game.db.delete(gameParts).where(eq(gameParts.name, 'stage.round.sheets/14'));
    await expect(readGame(game.db, game.id)).rejects.toThrow(UnreadableGame);
    await forgetPerson(game.startProcess(), game.callerAt(5).userId);
    expect(await game.rows()).toEqual([]);
  });
});

test('a game of 25 stays in one row', async () => {
  const game = await largeGame('embedded', 25);
  expect(await game.rows()).toEqual([]);
});
