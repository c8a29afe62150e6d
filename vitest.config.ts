import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/global-setup.ts', 'test/demo/playground/setup.ts'],
    // An embedded database takes a core and several hundred megabytes.
    maxWorkers: 2,
    // Loading discord.js and a database anew for each file would take a quarter of the run.
    isolate: false,
    // These only end a hang: no test measures speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 15_000, interval: 20 } },
  },
});
