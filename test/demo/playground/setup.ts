import { exec } from 'node:child_process';
import { promisify } from 'node:util';
import type { TestProject } from 'vitest/node';
import { findChromium, NO_CHROMIUM } from './chromium.ts';

export default async function setup(project: TestProject) {
  await promisify(exec)('npm run build:page', { cwd: project.config.root }).catch((error) => {
    if (process.env.CI) throw error;
    console.warn(`The page did not build, so tests of the playground may fail:\n${error.stdout}`);
  });
  if (findChromium()) return undefined;
  if (process.env.REQUIRE_CHROMIUM === '1') throw new Error(`REQUIRE_CHROMIUM is set. ${NO_CHROMIUM}`);
  const warn = () => console.warn(`\n${NO_CHROMIUM}\nThis run skips the playground's tests in a browser.\n`);
  warn();
  return warn;
}
