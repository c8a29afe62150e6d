import { expect, it, onTestFinished } from 'vitest';
import { startDemo } from '../../src/playground/demo.ts';
import { findChromium, launchChromium } from './chromium.ts';
import { visit } from './visit.ts';

it.runIf(findChromium())(
  'a newcomer picks a pack, invites by mail, and plays with whoever got it',
  async () => {
    const [browser, demo] = await Promise.all([launchChromium(), startDemo()]);
    onTestFinished(demo.close);
    onTestFinished(() => browser.close());
    const { ada, bob, acting, settle, faults } = await visit(browser, demo);
    const choose = async (menu: number, option: string) => {
      await ada.newest.locator('.menu').nth(menu).click();
      await acting(() => ada.dialog.locator('.option', { hasText: new RegExp(`^\\W*${option}`) }).click());
    };
    await ada.command('/slf create');
    await ada.press('Settings');
    await choose(0, 'Food');
    await choose(1, '1 round');

    await ada.command('/slf invite emails:Bob <bob@example.org>, cy@example.org');
    await ada.root.locator('article', { hasText: '2 of 2 mails sent' }).waitFor();
    await settle();
    expect(await bob.tab('Mail').getAttribute('aria-label')).toBe('Mail, 2 unread');
    await bob.tab('Mail').click();
    const mail = await bob.root.locator('article', { hasText: 'to bob@example.org' }).innerText();
    expect(mail).toContain('Ada invites you');
    await bob.tab('#lounge').click();
    await bob.command(/\/slf join id:\w+/.exec(mail)[0]);
    await bob.tab('#games').click();

    await ada.press('Start');
    const [, letter] = /Letter: (\w)/.exec(await bob.root.innerText());
    for (const [seat, texts] of [
      [ada, [`${letter}ango`, `${letter}oussaka`]],
      [bob, [`${letter}elon`]],
    ] as const) {
      await seat.press('Write');
      await seat.fill([...texts]);
      await seat.submit();
      await seat.press('Pass');
    }
    for (const seat of [ada, bob]) {
      await seat.press('Rate');
      await seat.press('Confirm');
    }
    expect(await bob.root.textContent()).toMatch(/Fruit or vegetable.*Ada 30.*Bob 10/s);
    expect(await bob.root.textContent()).toContain('Ada wins');
    expect(faults).toEqual([]);
  },
);
