// Plays real games in the playground and photographs them. See docs/playground.md.
import { mkdir, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Browser } from 'playwright-core';
import { LANGUAGES } from '../src/locales/index.ts';
import { launchChromium } from '../test/demo/playground/chromium.ts';
import { secondGame } from './screenshot/sequel.ts';
import { openStage, type Shot } from './screenshot/stage.ts';
import { firstGame, tellingMoments } from './screenshot/story.ts';

import { otherTables } from './screenshot/tables.ts';

const README_PICTURE = 'docs/images/playground.png';
const SHOTS_PER_SHEET = 6;
const USAGE = `Usage: npm run screenshot -- [--all FOLDER [--language CODE]]

Without options, it redraws ${README_PICTURE}.
  --all FOLDER     Photographs every screen into the folder.
  --language CODE  Does so only for one of ${LANGUAGES.join(', ')}.`;

async function readmePicture(browser: Browser) {
  const stage = await openStage(browser, 'en');
  try {
    await tellingMoments(stage);
    // Each seat's shot is laid over its place on the page, so that one picture shows three moments.
    const layers = [image(await stage.page.screenshot(), 'position:absolute;left:0;top:0')];
    for (const [index, seat] of [stage.ada, stage.bob, stage.cy].entries()) {
      const { x, y } = await seat.root.boundingBox();
      layers.push(image(stage.shots[index].png, `position:absolute;left:${x}px;top:${y}px`));
    }
    const page = await browser.newPage({ viewport: stage.page.viewportSize() });
    await page.setContent(layers.join(''));
    await page.screenshot({ path: README_PICTURE });
    console.log(`${README_PICTURE}: ${Math.round((await stat(README_PICTURE)).size / 1000)} kB`);
  } finally {
    await stage.close();
  }
}

async function allScreens(browser: Browser, folder: string, only: string | undefined) {
  const languages = LANGUAGES.filter((language) => language === (only ?? language));
  if (languages.length === 0) throw new Error(`--language takes one of ${LANGUAGES.join(', ')}.`);
  await mkdir(folder, { recursive: true });
  for (const language of languages) {
    const stage = await openStage(browser, language);
    try {
      await firstGame(stage);
      await secondGame(stage);
      await otherTables(stage);
    } finally {
      // Also after a failure, since the last pictures show how far the story got.
      const { shots } = stage;
      for (const { name, png } of shots) await writeFile(join(folder, `${language}-${name}.png`), png);
      for (let from = 0; from < shots.length; from += SHOTS_PER_SHEET) {
        const path = join(folder, `sheet-${language}-${from / SHOTS_PER_SHEET + 1}.png`);
        await contactSheet(browser, shots.slice(from, from + SHOTS_PER_SHEET), path);
      }
      for (const shot of shots) console.log(`${language}-${caption(shot)}`);
      await stage.close();
    }
  }
}

function image(png: Buffer, style = '') {
  return `<img style="${style}" src="data:image/png;base64,${png.toString('base64')}">`;
}

function caption({ name, height, room }: Shot) {
  return `${name}: ${height} px${height > room ? `, scrolls by ${height - room}` : ''}`;
}

async function contactSheet(browser: Browser, shots: Shot[], path: string) {
  const figures = shots.map((shot) => `<div>${caption(shot)}<br>${image(shot.png)}</div>`);
  const page = await browser.newPage({ viewport: { width: 1230, height: 800 } });
  const style = 'display:flex;flex-wrap:wrap;gap:15px;margin:15px;font:16px/28px sans-serif;background:#ccc';
  await page.setContent(`<body style="${style}">${figures.join('')}`);
  await page.screenshot({ path, fullPage: true });
  await page.close();
}

function optionsOrExit() {
  try {
    const { values } = parseArgs({
      options: {
        all: { type: 'string' },
        language: { type: 'string' },
        help: { type: 'boolean', short: 'h' },
      },
    });
    if (!values.help) return values;
  } catch (error) {
    console.error(`${error.message}\n\n${USAGE}`);
    process.exit(2);
  }
  console.log(USAGE);
  process.exit(0);
}

const values = optionsOrExit();
const browser = await launchChromium();
try {
  await (values.all ? allScreens(browser, values.all, values.language) : readmePicture(browser));
} finally {
  await browser.close();
}
