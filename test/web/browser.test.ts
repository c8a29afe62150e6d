import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { findChromium, launchChromium } from '../demo/playground/chromium.ts';
import { openPage, phoneOf, TELEVISION } from '../support/browser-page.ts';
import { confirmAll, write } from '../support/moves.ts';
import { linkShownTo } from '../support/phone.ts';
import { phoneEvening } from '../support/phones.ts';

const HOSTILE = 'M<img src=x onerror=alert(1)> **b** \\`c`';

describe.runIf(findChromium())('the page in Chromium', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  /** Typing is committed once the bot's clock has moved on a little. */
  async function saved(evening: { wait(seconds: number): Promise<void> }, { page }, status = '✓ Saved') {
    const statusAfterAMoment = () => evening.wait(0.25).then(() => page.locator('.status').textContent());
    await expect.poll(statusAfterAMoment, { interval: 100 }).toBe(status);
  }

  it('is accessible on every leaf of an evening, from the door to Delete my data', {
    timeout: 300_000,
  }, async () => {
    const evening = await phoneEvening();
    const { ada } = evening;
    const link = await evening.lobby({
      categories: 'City, River',
      rounds: 1,
      letters: 'M',
      rules: 'favourite',
    });
    await ada.press('Big screen');
    const television = await openPage(browser, linkShownTo(ada), TELEVISION);
    const tim = await openPage(browser, link, phoneOf(320));
    await tim.shows('Your name');
    await tim.expectAccessible();
    await tim.join('**Tim** <b>');
    await tim.expectAccessible();
    await television.expectAccessible();

    await ada.press('Start');
    await write(ada, { City: 'Minsk', River: HOSTILE });
    await tim.write({ City: 'Mordor', River: 'Nile' });
    await tim.press('Stop!');
    await tim.shows('Must start with M: River');
    await tim.expectAccessible();
    await ada.press('Stop!');
    await tim.shows('Ada called Stop!');
    await tim.expectAccessible();
    await tim.press('Pass');

    await tim.choose(`Invalid: ${HOSTILE}`);
    await tim.choose('Favourite: Minsk');
    await tim.press('Same: Mordor');
    await tim.shows(/not in our lists.*Mordor is the same as …/);
    await tim.expectAccessible();
    await tim.press('Minsk');
    await tim.shows('same as Minsk');
    await tim.press('Confirm');
    await television.shows('Done: 1 of 2');
    await television.expectAccessible();
    await confirmAll([ada]);
    await tim.shows(`Does ${HOSTILE} count?`);
    await ada.press('Resolve');
    await ada.press('Invalid');
    await tim.shows('Are Minsk and Mordor the same?');
    await tim.expectAccessible();
    await ada.press('Same');

    await tim.shows('Ada wins!');
    await tim.shows('📱 **Tim** <b>');
    await tim.expectAccessible();
    // Slides turn by themselves, but the last one stays, and so does one that is turned back to.
    await television.page.locator('.slides').waitFor();
    for (const _ of [1, 2]) await television.page.keyboard.press('ArrowRight');
    for (const slide of ['Ada wins!', /River.*Nile/, /City.*Minsk/]) {
      await television.shows(slide);
      await television.expectAccessible();
      await television.page.keyboard.press('ArrowLeft');
    }
    await tim.press('My sheet');
    await tim.shows(/Total: 5.*Mordor/);
    await ada.press('Play again');
    await tim.shows('Ada starts when everyone is in.');
    await tim.press('My data');
    await tim.press('Delete my data');
    await tim.expectAccessible();
    await tim.press('Delete for good');
    await tim.shows('Your data is deleted.');
  });

  it('gives a seat back to another browser, and moves a Discord player’s writing into one', async () => {
    const evening = await phoneEvening();
    const { ada } = evening;
    const link = await evening.lobby();
    await evening.seat(link, 'Tim');
    const tim = await openPage(browser, link, phoneOf(320));
    await tim.field('Your name').fill('Tim');
    await tim.press('Join');
    await tim.shows('If that is you');
    await tim.press('I already have a seat');
    const number = await tim.page.locator('.figure').textContent();
    await tim.expectAccessible();
    await evening.tick();
    expect((await ada.press('Seat requests')).text).toContain(`number **${number}**`);
    await ada.press('Approve');
    await tim.shows('Ada starts when everyone is in.');

    await ada.press('Phones');
    await ada.press('Write in browser');
    const own = await openPage(browser, linkShownTo(ada));
    await own.press('Continue here');
    await own.press('My data');
    await own.press('Disconnect this browser');
    await own.shows('This browser has given up its seat.');
  });

  it('never replaces the field that a player is in, whatever a teammate writes', async () => {
    const evening = await phoneEvening();
    const link = await evening.lobby({ categories: 'City, River', rounds: 1, letters: 'M', teams: 2 });
    const gran = await evening.seat(link, 'Gran');
    const tim = await openPage(browser, link);
    await tim.join('Tim');
    await tim.press('Team 2');
    await tim.shows('You are in Team 2.');
    await evening.ada.press('Start');
    await gran.until(() => gran.sheet);
    await tim.field('City').focus();

    await evening.type(gran, 0, 'Madrid');
    await evening.type(gran, 1, 'Main');
    await expect.poll(() => tim.field('River').inputValue()).toBe('Main');
    expect(await tim.field('City').inputValue()).toBe('');
    await tim.page.keyboard.type('Mainz');
    await saved(evening, tim);
    await tim.shows(/A teammate was quicker.*Mainz · Madrid/);
    expect(await tim.field('City').inputValue()).toBe('Mainz');
    await tim.field('River').focus();
    await expect.poll(() => tim.field('City').inputValue()).toBe('Madrid');
    await tim.write({ River: 'Mosel' });
    await saved(evening, tim);
    await gran.until(() => gran.sheet.fields[1].text === 'Mosel');
  });

  it('sends no letter before Write in own time, counts by the bot’s clock, and hands back what came late', async () => {
    const evening = await phoneEvening();
    const { ada } = evening;
    const link = await evening.lobby({
      categories: 'City, River',
      rounds: 1,
      letters: 'Q',
      pace: 'own-time',
    });
    const tim = await openPage(browser, link);
    await tim.join('Tim');
    await ada.press('Start');
    await tim.shows('Write when it suits you');
    expect(tim.received.join()).not.toMatch(/\bQ\b/);
    await tim.press('Write');
    await tim.shows(/Letter: Q.*(2:00|1:[45]\d)/);
    await tim.write({ City: 'Quito' });
    await saved(evening, tim);

    // This text is on the phone only, as if it had slept through the end of its time.
    await tim.page.evaluate(() => {
      WebSocket.prototype.send = () => {};
    });
    await tim.write({ River: 'Quinn' });
    await evening.wait(180);
    await tim.page.reload();
    await saved(evening, tim, '');
    await tim.shows(/did not arrive in time.*River · Quinn/);
    await tim.expectAccessible();
    await tim.press('Send it as a late sheet');
    await tim.shows('Who decides: Ada');
  });
});
