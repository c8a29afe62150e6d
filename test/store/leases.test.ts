import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { minutesUntilLeasesEnd, saveLease } from '../../src/store/leases.ts';
import { DATABASE_KINDS, openTestDatabase } from '../support/databases.ts';

const ALL = { ids: [0], count: 1 };
const OLDER = '00000000-0000-4000-8000-000000000001';
const NEWER = '00000000-0000-4000-8000-000000000002';

test.runIf(DATABASE_KINDS.includes('server'))(
  'a process that only announces itself takes no shard, not even for an instant',
  async () => {
    const { db, close } = await openTestDatabase('server');
    onTestFinished(close);
    await saveLease(db, OLDER, ALL, { isAwake: true });
    // The server's clock stands still in a transaction. Half of all moments would be rounded up when they are stored.
    for (let tries = 0; tries < 30; tries++)
      await db.transaction(async (instant) => {
        await saveLease(instant, NEWER, ALL, { isAwake: false });
        expect(await saveLease(instant, OLDER, ALL, { isAwake: true })).toEqual([]);
      });
    await saveLease(db, NEWER, ALL, { isAwake: true });
    expect(await saveLease(db, OLDER, ALL, { isAwake: true })).toEqual([ALL]);
  },
);

test.runIf(DATABASE_KINDS.includes('server'))(
  'a lease that is renewed during a transaction lasts no longer than any other',
  async () => {
    const { db, close } = await openTestDatabase('server');
    onTestFinished(close);
    await db.transaction(async (restore) => {
      // Leases are stored to the millisecond, so the server's clock has to move on by one.
      await restore.execute(sql`select pg_sleep(0.002)`);
      await saveLease(db, OLDER, ALL, { isAwake: true });
      expect(await minutesUntilLeasesEnd(restore)).toBe(40);
    });
  },
);
