import { expect, test } from 'vitest';
import { runBatch } from './batch.ts';
import { playBot } from './bot/ways.ts';
import { unusedDatabase } from './database.ts';

const FAULTS = 'crash downtime failedCommit lostAnswer rateLimit slow twice late';

const BATCHES = [
  {
    way: 'own-time',
    seeds: 8,
    wanted: {
      fault: `${FAULTS} databaseAway deletedBoard`,
      ownTime: 'inTime late cutOff lapsed abandoned told',
      letter: 'known secret',
      late: 'admitted declined',
      group: 'evenings boards',
      games: 'played untouched',
      action: 'hide',
    },
  },
  {
    way: 'room',
    seeds: 2,
    wanted: {
      fault: FAULTS,
      autoplay: 'inTime late told',
      room: 'upheld overturned alone',
      games: 'unwritten',
      action: 'hide forget',
    },
  },
  {
    way: 'daily',
    seeds: 4,
    wanted: {
      fault: `${FAULTS} databaseAway deletedBoard`,
      day: 'inTime late cutOff accepted struck posts results reminded leftAlone season mix paused resumed',
      role: 'held forgotten',
      letter: 'known secret',
      action: 'hide forget',
    },
  },
] as const;

test.each(BATCHES)(
  '$way keeps every promise amid faults',
  { timeout: 600_000 },
  async ({ way, seeds, wanted }) => {
    const database = await unusedDatabase('embedded');
    const { coverage, failures } = await runBatch({
      level: `embedded --way ${way}`,
      firstSeed: 1,
      seeds,
      play: (seed, observer) => playBot(seed, database, observer, { way }),
    });
    console.info(String(coverage));
    expect(failures.join('\n\n')).toBe('');
    expect(coverage.missing(wanted)).toEqual([]);
  },
);
