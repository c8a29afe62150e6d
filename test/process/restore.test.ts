import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { describe, expect, onTestFinished, test } from 'vitest';
import { execute } from '../../src/cli/program.ts';
import { backupCommand, restoreCommand } from '../../src/store/backup/commands.ts';
import { apply, releasedMigrations } from '../../src/store/backup/migrations.ts';
import { openDatabase } from '../../src/store/database.ts';
import { leases } from '../../src/store/schema.ts';
import { log } from '../store/backup/rows.ts';
import { HAS_PGBOUNCER, startPgBouncer } from '../store/pgbouncer.ts';
import { freshFolder } from '../support/folders.ts';
import { venue } from './venue.ts';

const MAY_BE_RUNNING = {
  exitCode: 78,
  message: expect.stringMatching(/Nothing was changed.*After a crash.*wait 40 min.*--bot-is-stopped/),
};

async function behindPooler() {
  const { discord, location, launch, spawn, table } = await venue('server');
  const { url } = await startPgBouncer(location.url);
  const pooled = { kind: 'server', url } as const;
  const tool = await openDatabase(location, log, { asTool: true });
  onTestFinished(tool.close);
  const file = join(freshFolder(), 'backup');
  return {
    ...table(),
    discord,
    db: tool.db,
    file,
    url,
    spawn: () => spawn({ DATABASE_URL: url }),
    launch: () => launch({ DATABASE_URL: url }),
    backUp: () => backupCommand(pooled, file, { force: true, log }),
    restore: (options = {}) => restoreCommand(pooled, file, { force: true, log, ...options }),
  };
}

describe.runIf(HAS_PGBOUNCER)('a forced restore behind PgBouncer', () => {
  test('refuses beside an idle or a busy bot, and goes ahead as soon as that has stopped', async () => {
    const { launch, backUp, restore, players, boardWith } = await behindPooler();
    const bot = await launch();
    await backUp();
    await expect(restore()).rejects.toMatchObject(MAY_BE_RUNNING);
    await players[0].command('/slf create');
    for (const count of [2, 1, 2, 1, 2]) {
      await players[1].command(count === 2 ? '/slf join' : '/slf leave');
      await expect(restore()).rejects.toMatchObject(MAY_BE_RUNNING);
      await boardWith(`Players (${count})`);
    }
    await bot.stop();
    expect(await restore()).toContain('Restored 0 games');
  });

  test('goes ahead after a crash on the host’s word, or once the lease is 40 minutes old', async () => {
    const { launch, backUp, restore, db, file, url } = await behindPooler();
    await (await launch()).kill();
    await backUp();
    await expect(restore()).rejects.toMatchObject(MAY_BE_RUNNING);
    const invocation = { env: { DATABASE_URL: url }, cwd: freshFolder() };
    expect(await execute(['restore', file, '--force', '--bot-is-stopped'], invocation)).toBe(0);

    await (await launch()).kill();
    const age = (by: string) =>
      db.execute(sql`update shard_leases set awake_until = awake_until - ${by}::interval`);
    await age('31 minutes');
    await expect(restore()).rejects.toThrow('wait 9 min');
    await age('9 minutes');
    expect(await restore()).toContain('Restored');
  });

  test('refuses while a bot waits to log in, but not after that was stopped or has failed', async () => {
    const { discord, spawn, backUp, restore } = await behindPooler();
    discord.gateway.setSessionStartLimit({ remaining: 50 });
    const waiting = spawn();
    await expect.poll(() => waiting.output.stdout, { timeout: 60_000 }).toContain('logins remain');
    await backUp();
    await expect(restore()).rejects.toMatchObject(MAY_BE_RUNNING);
    expect(await waiting.stop()).toMatchObject({ code: 0, stderr: '' });
    expect(await restore()).toContain('Restored');

    discord.faults.add({ kind: 'ban', retryAfter: 3600 });
    expect(await spawn().exited).toMatchObject({ code: 1 });
    expect(await restore()).toContain('Restored');
  });

  test('that is pushed through beside a bot is not overwritten by a copy with the same version', async () => {
    const { launch, backUp, restore, db, players, boardWith, expectBoards } = await behindPooler();
    const [ada, bob, cy] = players;
    await launch();
    await ada.command('/slf create', { rounds: 3 });
    await bob.command('/slf join');
    await boardWith('Players (2)');
    // The backup then differs from the bot's copy, as one from another course of the game would.
    await db.execute(sql`update games set settings = settings || '{"rounds": 7}'`);
    await backUp();
    await restore({ botIsStopped: true });

    await cy.command('/slf join');
    await boardWith('Players (3)');
    await expectBoards(1);
    expect([...(await db.execute(sql`select settings->>'rounds' as rounds from games`))]).toEqual([
      { rounds: '7' },
    ]);
    await expect.poll(() => db.$count(leases)).toBe(1);
  });

  test('asks for the host’s word if the database is from a version without leases', async () => {
    const { backUp, restore, db } = await behindPooler();
    await apply(db, releasedMigrations().slice(0, 5));
    await backUp();
    await expect(restore()).rejects.toThrow(/older version.*--bot-is-stopped/);
    expect(await restore({ botIsStopped: true })).toContain('Restored');
  });
});
