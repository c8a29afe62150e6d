import { defineConfig } from 'vitest/config';

/**
 * `npm test` leaves these to `npm run test:long`: the largest games, faults, what starts programs, a mail server or
 * a browser, and the slowest of the rest.
 */
const LONG = [
  'test/simulation/{crashes,simulation,ways}.test.ts',
  'test/play/{largest,largest-languages,largest-with-rules}.test.ts',
  'test/play/{every-pack,mishaps,discord-faults,stale-copy,round-trips,takeover,news,readings}.test.ts',
  'test/app/answers/every-pack.test.ts',
  'test/app/mail/invite.test.ts',
  'test/process/*.test.ts',
  'test/web/browser.test.ts',
  'test/cli/{bot,damage,data-notice,doctor,first-start,hold-on-78,hosting,monitor,privacy,start}.test.ts',
  'test/store/{create-cluster,database,outage,server-variables,server-commits,syncing}.test.ts',
  'test/store/backup/{moving,refusals,round-trip}.test.ts',
  'test/demo/playground/{browser,demo,mail,newcomer,phone}.test.ts',
];

const SHARED = {
  // Loading discord.js and a database anew for each file would take a quarter of the run.
  isolate: false,
  // These only end a hang: no test measures speed.
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 15_000, interval: 20 } },
};

export default defineConfig({
  test: {
    // The projects do not extend this configuration, since each would then run the set-up once more.
    globalSetup: ['test/support/global-setup.ts', 'test/demo/playground/setup.ts'],
    // An embedded database takes a core and several hundred megabytes.
    maxWorkers: 2,
    projects: [
      { test: { ...SHARED, name: 'quick', include: ['test/**/*.test.ts'], exclude: LONG } },
      { test: { ...SHARED, name: 'long', include: LONG } },
    ],
  },
});
