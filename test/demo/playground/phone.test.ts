import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { Browser, Page } from 'playwright-core';
import { beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { LANGUAGES, localeOf, wordsIn } from '../../../src/locales/index.ts';
import { Random } from '../../simulation/random.ts';
import { findChromium, launchChromium } from './chromium.ts';
import { fourSheetsIn, handIn } from './sheets.ts';
import { startSite } from './site.ts';
import { type Visit, visit } from './visit.ts';

const PHONE = { width: 390, height: 700 };

/** Of two letters, this always draws the first. */
const random = new Random(1);
const firstHalf = () => random.next() / 2;

/** Android's font, whichever the machine has, since heights depend on it. */
async function useRoboto(page: Page) {
  const { resolve } = createRequire(import.meta.url);
  for (const subset of ['cyrillic', 'latin-ext', 'latin']) {
    for (const weight of ['400', '500', '700']) {
      const file = await readFile(
        resolve(`@fontsource/roboto/files/roboto-${subset}-${weight}-normal.woff2`),
      );
      await page.evaluate(
        async ({ base64, descriptors }) => {
          const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
          document.fonts.add(await new FontFace('Phone', bytes, descriptors).load());
          document.documentElement.style.fontFamily = 'Phone';
        },
        { base64: file.toString('base64'), descriptors: { weight } },
      );
    }
  }
}

describe.runIf(findChromium())('a round of four players and six categories on a phone', () => {
  let browser: Browser;
  let demo: Awaited<ReturnType<typeof startSite>>;
  let phone: Visit;
  beforeAll(async () => {
    browser = await launchChromium();
    return () => browser.close();
  });
  // In one channel, so many quick games would use up the follow-ups that bring the panels.
  beforeEach(async () => {
    demo = await startSite({ random: firstHalf });
    demo.room.addSeat();
    phone = await visit(browser, demo, { viewport: PHONE });
    await useRoboto(phone.page);
    return async () => {
      await phone.page.close();
      await demo.close();
    };
  });

  /** Of the newest message with this button, with its author and its footer. */
  async function sizeOfMessageWith(label: string, entries: string[]) {
    await phone.settle();
    const has = phone.page.getByRole('button', { name: label });
    const message = phone.ada.root.locator('article', { has }).last();
    // The record has only some of its categories if they do not fit Discord's limits.
    const [picture] = await message.locator(`img[alt*="${entries[0]}"]`).all();
    await picture?.evaluate((image: HTMLImageElement) => image.decode());
    const text = await (picture?.getAttribute('alt') ?? message.textContent());
    for (const entry of entries) expect(text).toContain(entry);
    return message.evaluate(({ scrollWidth, scrollHeight }) => ({
      width: scrollWidth,
      height: scrollHeight,
    }));
  }

  it.each(LANGUAGES)('has an overview and a record that each fit 390 × 700 px (%s)', async (language) => {
    const { labels } = wordsIn(language);
    const sheets = fourSheetsIn(language);
    const letters = language === 'ru' ? 'М С' : 'M S';
    const people = demo.room.seats.map(({ person }) => person);
    const [ada, ...others] = people;
    const inTurn = async (players, act) => {
      for (const [index, person] of players.entries()) {
        demo.linger();
        await act(person, index);
        await demo.idle();
      }
    };
    await inTurn([ada], () => ada.command('/slf create', { language, letters, rounds: 2 }));
    await inTurn(others, (person) => person.press(labels.join));
    await inTurn([ada], () => ada.press(labels.start));
    await inTurn(people, (person, index) => handIn(person, language, sheets[index], demo));
    const overview = await sizeOfMessageWith(labels.confirm, sheets.flat());
    await inTurn(people, (person) => person.press(labels.confirm));
    const record = await sizeOfMessageWith(labels.more, sheets.flat());
    await inTurn([ada], () => ada.command('/slf end'));
    await inTurn([ada], () => ada.press(labels.reallyEnd));

    console.info(`${language}: overview ${overview.height} px, record ${record.height} px`);
    for (const { width, height } of [overview, record]) {
      expect(width).toBeLessThanOrEqual(PHONE.width);
      expect(height).toBeLessThanOrEqual(PHONE.height);
    }
  });

  it('has help whose every topic fits 390 × 700 px, in every language', async () => {
    const { person } = demo.room.seats[0];
    const tooTall = [];
    for (const language of LANGUAGES) {
      const { help, helpTopics } = wordsIn(language);
      person.setLocale(localeOf(language).discordLocales[0]);
      await person.command('/slf help');
      for (const { title } of Object.values(helpTopics).toReversed()) {
        await person.choose(help.menu, [title]);
        await phone.settle();
        const height = await phone.ada.newest.evaluate(({ scrollHeight }) => scrollHeight);
        if (height > PHONE.height) tooTall.push(`${language}, ${title}: ${height} px`);
      }
    }
    expect(tooTall).toEqual([]);
  });
});
