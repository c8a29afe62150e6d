import { expect, it, onTestFinished } from 'vitest';
import { findChromium, launchChromium } from './chromium.ts';
import { startSite } from './site.ts';
import { visit } from './visit.ts';

it.runIf(findChromium())(
  'a newcomer picks a pack, invites by mail, plays with whoever got it, and finds the results',
  async () => {
    const [browser, demo] = await Promise.all([launchChromium(), startSite()]);
    onTestFinished(demo.close);
    onTestFinished(() => browser.close());
    const { ada, bob, settle, faults } = await visit(browser, demo);
    await ada.command('/slf create');
    await ada.press('Settings');
    await ada.choose(1, 'Food');
    await ada.choose(2, '1 round');

    await ada.command('/slf invite emails:Bob <bob@example.org>, cy@example.org');
    await ada.root.locator('article', { hasText: '2 of 2 mails sent' }).waitFor();
    await settle();
    expect(await bob.tab('Mail').getAttribute('aria-label')).toBe('Mail, 2 unread');
    await bob.tab('Mail').click();
    expect(await bob.root.locator('article', { hasText: 'to cy@example.org' }).count()).toBe(1);
    const mail = await bob.root.locator('article', { hasText: 'to bob@example.org' }).innerText();
    expect(mail).toContain('Ada invites you');
    await bob.tab('#lounge').click();
    const [joinCommand, gameId] = /\/slf join id:(\w+)/.exec(mail);
    await bob.command(joinCommand);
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
    expect(await bob.root.textContent()).toMatch(/Ada 30.*Bob 10/s);
    expect(await bob.root.textContent()).toContain('Ada wins');

    const record = await bob.picture();
    expect(record.width).toBeGreaterThan(390);
    expect(record.alt).toMatch(/Fruit or vegetable: .*\(Ada, /);
    await bob.press('My sheet');
    await bob.press('As a table');
    const table = await bob.picture();
    expect(table.width).toBeGreaterThan(390);
    expect(table.alt).toContain('The sheet of Bob');

    await bob.command('/slf leaderboard');
    expect(await bob.newest.textContent()).toMatch(/Ada · 1 win in 1 game.*Bob \(you\) · 0 wins in 1 game/s);
    await bob.command('/slf history');
    expect(await bob.newest.textContent()).toMatch(/Ada 30.*2 players · your place: 2/s);
    await bob.choose(0, '1');
    expect(await bob.newest.textContent()).toMatch(new RegExp(`${gameId}.*Ada 30.*Bob 10`, 's'));
    expect(faults).toEqual([]);
  },
);
