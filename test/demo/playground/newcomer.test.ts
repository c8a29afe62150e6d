import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import type { Demo } from '../../../src/demo/playground/demo.ts';
import { findChromium, launchChromium } from './chromium.ts';
import { startSite } from './site.ts';
import { visit } from './visit.ts';

describe.runIf(findChromium())('a newcomer in the playground', () => {
  let browser: Browser;
  let demo: Demo;
  beforeAll(async () => {
    [browser, demo] = await Promise.all([launchChromium(), startSite({})]);
  });
  afterAll(async () => {
    await browser.close();
    await demo.close();
  });

  it('follows the hint, and plays against two computers after one command and three taps', async () => {
    const { page, ada, faults, acting } = await visit(browser, demo, {
      viewport: { width: 390, height: 700 },
    });
    const hint = page.locator('.hint');
    expect(await hint.isVisible()).toBe(true);
    expect(await hint.innerText()).toContain('twice');
    const [add, start] = await hint.locator('strong, b').allInnerTexts();
    await ada.command(await hint.locator('code').innerText());
    for (const label of [add, add, start]) await ada.press(label);
    expect(await ada.newest.innerText()).toContain('Letter:');
    await ada.press('Write');
    expect(await ada.dialog.getByRole('textbox').count()).toBeGreaterThan(0);
    await acting(() => page.keyboard.press('Escape'));
    await ada.command('/slf status');
    expect((await ada.newest.innerText()).match(/🤖/g)).toHaveLength(2);
    expect(faults).toEqual([]);
  });

  it('presses Phones, opens the link, and plays a round there', async () => {
    const { page, ada, faults, settle } = await visit(browser, demo);
    expect(await page.locator('.hint').innerText()).toContain('Phones');
    await ada.root.getByRole('tab').nth(1).click();
    await ada.command('/slf create categories:City letters:M grace:0');
    await ada.press('Phones');
    const opening = page.context().waitForEvent('page');
    await ada.root.getByRole('link', { name: /^http:\/\/127\.0\.0\.1:\d+\/#/ }).click();
    const phone = await opening;
    phone.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    await phone.getByLabel('Your name').fill('Dee');
    await phone.getByRole('button', { name: 'Join' }).click();
    await ada.root.getByText('Dee').first().waitFor();
    await settle();
    await ada.press('Start');
    await phone.getByLabel('City').fill('Minsk');
    await phone.getByRole('button', { name: 'Stop!' }).click();
    await phone.getByRole('button', { name: 'Confirm' }).waitFor();
    await settle();
    await ada.press('Rate');
    expect(await ada.newest.innerText()).toContain('Minsk');
    expect(faults).toEqual([]);
  });

  it('plays in the group, where only the first seat has the command', async () => {
    const { ada, bob, faults } = await visit(browser, demo);
    for (const seat of [ada, bob]) await seat.tab('Group').click();
    await bob.composer.fill('/slf create');
    await bob.composer.press('Enter');
    expect(await bob.root.getByRole('alert').innerText()).toContain('no command');

    await ada.command('/slf create categories:City letters:M');
    await bob.press('Join');
    await ada.press('Start');
    await bob.press('Write');
    await bob.fill(['Mainz']);
    await bob.submit();
    expect(await bob.newest.innerText()).toContain('Mainz');
    expect(await ada.newest.innerText()).toContain('Letter: M');
    expect(await ada.root.innerText()).not.toContain('Mainz');
    expect(faults).toEqual([]);
  });
});
