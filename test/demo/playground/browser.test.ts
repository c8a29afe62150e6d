import { text } from 'node:stream/consumers';
import type { Browser, BrowserContextOptions, Locator } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { wordsIn } from '../../../src/locales/index.ts';
import { findChromium, launchChromium } from './chromium.ts';
import { EPHEMERAL, fileOf, scriptedBot, V2 } from './scripted-bot.ts';
import { startSite } from './site.ts';
import { type Site, visit } from './visit.ts';

const HOSTILE = 'M<img src=x onerror=alert(1)> **b** <@1>';
const OPTIONS = ['Salt', 'Pepper', 'Chili'].map((label) => ({ label, value: label.toLowerCase() }));
const row = (...components: object[]) => ({ type: 1, components });
const shows = (locator: Locator) => expect.poll(async () => (await locator.allTextContents()).join('\n'));

describe.runIf(findChromium())('the playground in Chromium', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  async function open(site: Site, options?: BrowserContextOptions) {
    const visiting = await visit(browser, site, options);
    const { page, faults } = visiting;
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    const keys = async (...names: string[]) => {
      for (const name of names) await page.keyboard.press(name);
    };
    return { ...visiting, keys, focused: page.locator(':focus') };
  }

  it('moves the clock of the bot, of its tokens and of the page together', async () => {
    const demo = await startSite();
    onTestFinished(demo.close);
    const { page, acting, ada, bob } = await open(demo);
    const forward = (label: string) => acting(() => page.getByRole('button', { name: label }).click());
    for (const seat of [ada, bob]) await seat.tab('Group').click();
    await ada.command('/slf create rounds:1 letters:M categories:City');
    await bob.press('Join');
    await ada.press('Play in our own time');
    await ada.press('Start');
    await ada.press('Write');
    await ada.fill(['Mainz']);
    await ada.submit();
    await shows(bob.root).toContain('in 2 days');
    const before = await page.locator('.clock time').textContent();

    await forward('+1 day');
    await shows(page.locator('.clock time')).not.toContain(before?.slice(0, 3));
    await shows(bob.newest).toContain('folded away');
    await bob.press('Show');
    await shows(bob.root).toContain('in 24 hours');
    await bob.press('Write');
    // The bot is led through the end of Bob's clock, and so does not take it for an outage.
    await forward('+1 day');
    await bob.fill(['Minsk']);
    await bob.submit();
    await shows(bob.root).toContain('after your time was up');

    await ada.tab('#games').click();
    await ada.command('/slf daily time:23 zone:UTC');
    await forward('+1 minute');
    await ada.press('Write');
    const letter = /Letter (\w)/.exec(await ada.dialog.innerText())?.[1];
    await ada.fill([`${letter}anda`]);
    await ada.submit();
    await forward('+1 day');
    await shows(ada.newest).toContain(`Letter: ${letter}`);
  });

  it('plays a whole game, with a conflict ruled in the DMs and hostile text kept as text', async () => {
    const demo = await startSite();
    onTestFinished(demo.close);
    const { page, ada, bob, cy } = await open(demo);
    await shows(page.locator('.hint')).toContain('/slf create');
    await ada.command('/slf create rounds:1 letters:M categories:City, River grace:0');
    await bob.press('Join');
    await ada.press('Start');

    await ada.press('Write');
    await ada.fill(['Mainz', 'Main']);
    await bob.press('Write');
    await bob.fill([HOSTILE, 'Main']);
    await bob.submit();
    await ada.submit();
    await shows(bob.root).toContain('onerror');
    for (const other of [ada, cy]) await shows(other.root).not.toContain('onerror');
    await ada.press('Stop!');

    await ada.press('City');
    await ada.press('Invalid', 'onerror');
    await ada.press('Confirm');
    await bob.press('Confirm');
    expect(await ada.tab('DMs').getAttribute('aria-label')).toBe('DMs, 1 unread, 1 for you');
    expect(await bob.tab('DMs').getAttribute('aria-label')).toBe('DMs');
    await ada.tab('DMs').click();
    await ada.press('Invalid');
    await ada.root.getByRole('link', { name: 'Back to the game' }).click();

    for (const seat of [ada, cy]) await shows(seat.newest).toMatch(/Ada 25.*Bob 5/s);
    expect((await cy.picture()).alt).toContain(HOSTILE);
    await cy.press('As text');
    expect((await cy.newest.textContent()).replaceAll('\u200b', '')).toContain(HOSTILE);
    expect(await page.locator('img[src="x"]').count()).toBe(0);
  });

  it('plays a Polish game with seats in Polish, French and Russian, who each get their own help', async () => {
    const demo = await startSite();
    onTestFinished(demo.close);
    const { ada, bob, cy } = await open(demo);
    const table = [
      { seat: ada, language: 'pl', entries: ['Łódź', 'Łoś'] },
      { seat: bob, language: 'fr', entries: ['łódź', 'Łabędź'] },
      { seat: cy, language: 'ru', entries: ['Łomża', ''] },
    ] as const;
    for (const { seat, language } of table) await seat.setLocale(language);
    const { labels, board, sheet } = wordsIn('pl');
    await ada.command('/slf create rounds:1 letters:Ł categories:Miasto, Zwierzę grace:0');
    for (const seat of [bob, cy]) await seat.press(labels.join);
    await ada.press(labels.start);

    for (const { seat, entries } of table) {
      await seat.press(labels.write);
      await seat.fill([...entries]);
      await seat.submit();
      await shows(seat.newest).toContain(sheet.yourSheet);
    }
    await ada.press(labels.stop);
    for (const { seat } of table) await seat.press(labels.confirm);

    for (const { seat, language } of table) {
      await shows(seat.root).toContain(board.winners('Ada, Bob'));
      await shows(seat.root).toMatch(/Ada 15.*Bob 15.*Cy 10/s);
      await seat.command('/slf help');
      await shows(seat.newest).toContain(wordsIn(language).board.title);
    }
  });

  it('is usable by keyboard alone, and keeps the focus through redraws', async () => {
    const bot = await scriptedBot();
    const { page, ada, acting, keys, focused } = await open(bot);
    const panel = (label: string) => ({ components: [row({ type: 2, style: 1, label, custom_id: 'go' })] });
    // The clock, two tools, the seat's two settings, its tabs and its messages come first.
    await keys(...Array(9).fill('Tab'));
    for (const typed of ['/or', 'gu', 'b', 'note:hi @c']) {
      await page.keyboard.type(typed);
      await keys('Enter');
    }
    await page.keyboard.type('dish:s');
    await shows(ada.root.getByRole('listbox')).toContain('Soup of the day');
    await keys('ArrowDown', 'Tab');
    bot.willAnswer(4, panel('First'));
    await acting(() => keys('Enter'));
    const [, bob, cy] = bot.room.seats.map(({ person }) => person);
    expect(bot.heard.at(-1).data.options.map(({ value }) => value)).toEqual([
      bob.id,
      `hi ${cy.mention}`,
      'soup',
    ]);

    bot.willAnswer(7, panel('Second'));
    await acting(() => keys('Shift+Tab', 'Enter'));
    await shows(focused).toBe('Second');
    await shows(ada.root.getByRole('status')).toBe('Second');

    const components = [
      { type: 18, label: 'Name', component: { type: 4, style: 1, custom_id: 'name' } },
      { type: 18, label: 'Spice', component: { type: 3, custom_id: 'spice', options: OPTIONS } },
    ];
    for (const custom_id of ['one', 'two']) bot.willAnswer(9, { custom_id, title: 'Details', components });
    await acting(() => keys('Enter'));
    await acting(() => keys('Escape'));
    await shows(focused).toBe('Second');
    await acting(() => keys('Enter'));
    await acting(() => keys('A', 'Enter'));
    await shows(ada.dialog.getByRole('alert')).toContain('1 to 1');
    await keys('Tab', 'Enter', 'ArrowDown', 'Enter');
    await shows(focused).toBe('Pepper');
    bot.willAnswer(4, { content: 'Thanks', flags: EPHEMERAL });
    await acting(() => keys('Tab', 'Enter'));
    expect(bot.heard.at(-1).data.components).toMatchObject([
      { component: { value: 'A' } },
      { component: { values: ['pepper'] } },
    ]);
    await shows(ada.newest).toContain('Thanks');
    await acting(() => keys('Tab', 'Enter'));
    await shows(ada.root.getByRole('tabpanel')).not.toContain('Thanks');
  });

  it('draws menus, pictures, files, spoilers and live times, and notes a failed interaction', async () => {
    const bot = await scriptedBot();
    const { page, ada, acting } = await open(bot);
    const png = await page.screenshot({ clip: { x: 0, y: 0, width: 30, height: 20 } });
    const pictures = [
      { media: { url: 'attachment://a.png' }, description: 'Lunch' },
      { media: { url: `${bot.url}b.png` } },
    ];
    bot.post(
      [
        { type: 10, content: `<script>alert(1)</script> ||hidden|| <t:${Math.round(Date.now() / 1000)}:R>` },
        { type: 12, items: pictures },
        { type: 13, file: { url: 'attachment://menu.csv' } },
        row({ type: 3, custom_id: 'spices', placeholder: 'Spices', options: OPTIONS, max_values: 2 }),
        row({ type: 5, custom_id: 'who', placeholder: 'Who' }),
      ],
      [fileOf('a.png', png), fileOf('menu.csv', Buffer.from('a,b'), 1)],
    );
    await shows(ada.newest).toContain('<script>alert(1)</script>');
    const time = await ada.newest.locator('time').textContent();
    await expect.poll(() => ada.root.getByAltText('Lunch').evaluate((img) => img.naturalWidth)).toBe(30);
    expect(await ada.newest.locator('img').count()).toBe(1);
    expect(await ada.newest.getByText('hidden').isVisible()).toBe(false);
    await ada.button('Spoiler').click();
    expect(await ada.newest.getByText('hidden').isVisible()).toBe(true);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      ada.root.getByText('menu.csv').click(),
    ]);
    expect([download.suggestedFilename(), await text(await download.createReadStream())]).toEqual([
      'menu.csv',
      'a,b',
    ]);

    await ada.button('Spices').click();
    for (const { label } of OPTIONS) await ada.dialog.getByLabel(label).check();
    expect(await ada.button('Done').isDisabled()).toBe(true);
    await ada.dialog.getByLabel('Pepper').uncheck();
    bot.willAnswer(6);
    await ada.press('Done');
    await ada.button('Who').click();
    await ada.press('Cy');
    expect(bot.heard.map(({ data }) => data.values)).toEqual([
      ['salt', 'chili'],
      [bot.room.seats[2].person.id],
    ]);
    await shows(ada.root.getByRole('alert')).toContain('This interaction failed.');
    await shows(ada.newest.locator('time')).not.toBe(time);
    await acting(() => page.getByRole('button', { name: 'Add a seat' }).click());
    await shows(page.locator('.seat').nth(3)).toContain('menu.csv');
  });

  it('draws command mentions, masked links, struck text and a menu with options ticked', async () => {
    const bot = await scriptedBot();
    const { ada } = await open(bot);
    const options = OPTIONS.map((option) => ({ ...option, default: option.value !== 'pepper' }));
    bot.post([
      { type: 10, content: `Try </order:1> for ~~Soup~~ or [Stew \\*](${bot.url}?q=Stew%2a)` },
      row({ type: 3, custom_id: 'spices', placeholder: 'Spices', options, min_values: 0, max_values: 3 }),
    ]);
    await shows(ada.newest.locator('.markdown')).toBe('Try /order for Soup or Stew \\*');
    const struck = ada.newest.getByText('Soup', { exact: true });
    expect(await struck.evaluate((text) => getComputedStyle(text).textDecorationLine)).toBe('line-through');
    expect(await ada.newest.getByRole('link', { name: 'Stew \\*' }).getAttribute('href')).toBe(
      `${bot.url}?q=Stew%2a`,
    );
    await ada.button('/order').click();
    expect(await ada.composer.inputValue()).toBe('/order ');
    // Its suggestions would cover the menu.
    await ada.composer.fill('');

    await shows(ada.newest.locator('.menu')).toBe('Salt, Chili');
    bot.willAnswer(6);
    await ada.tick(0, ['Pepper']);
    expect(bot.heard.at(-1).data.values).toEqual(['salt', 'pepper', 'chili']);
  });

  it('keeps the seat, its tab and an open form through a reload, and forgets a closed form', async () => {
    const bot = await scriptedBot();
    const { page, bob, acting, settle } = await open(bot, { viewport: { width: 390, height: 800 } });
    const components = [
      { type: 18, label: 'Name', component: { type: 4, style: 1, custom_id: 'name' } },
      { type: 18, label: 'Spice', component: { type: 3, custom_id: 'spice', options: OPTIONS } },
    ];
    const openForm = () => {
      bot.willAnswer(9, { custom_id: 'details', title: 'Details', components });
      return bob.command('/order');
    };
    await page.getByRole('tab', { name: 'Bob' }).click();
    await bob.tab('#lounge').click();
    await openForm();
    await bob.fill(['Half a thou']);
    await bob.dialog.locator('.menu').click();
    await bob.dialog.locator('.option', { hasText: 'Chili' }).click();

    await page.reload();
    await settle();
    await shows(page.locator('.seat:visible h2')).toBe('Bob');
    expect(await bob.dialog.getByRole('textbox').inputValue()).toBe('Half a thou');
    await shows(bob.dialog.locator('.menu')).toContain('Chili');

    await acting(() => bob.dialog.locator('.cross').click());
    await shows(bob.root.getByRole('tab', { selected: true })).toBe('#lounge');
    await openForm();
    expect(await bob.dialog.getByRole('textbox').inputValue()).toBe('');
  });

  it('shows one seat at a time on a phone, each with its own language, rights and marks', async () => {
    const bot = await scriptedBot();
    const { page, bob, acting } = await open(bot, { viewport: { width: 390, height: 800 } });
    const names = page.locator('.seat:visible h2');
    await shows(names).toBe('Ada');
    bot.post([{ type: 10, content: bot.room.seats[1].person.mention }], [], 1);
    await page.getByRole('tab', { name: 'Bob, 1 unread, 1 for you' }).click();
    await shows(names).toBe('Bob');
    await bob.tab('#lounge, 1 unread').click();
    await shows(bob.newest.locator('.mention')).toBe('@Bob');

    await bob.setLocale('de');
    await acting(() => bob.root.getByLabel('Moderation').check());
    await bob.composer.fill('/');
    await shows(bob.root.getByRole('listbox')).toContain('Essen bestellen');
    bot.willAnswer(4, { flags: V2, components: [{ type: 10, content: 'Gern' }] });
    await bob.command('/order');
    const [{ locale, member, channel_id }] = bot.heard;
    const [manageMessages, manageGuild] = [13n, 5n].map((bit) => (BigInt(member.permissions) >> bit) & 1n);
    expect([locale, channel_id, manageMessages, manageGuild]).toEqual([
      'de',
      bot.room.channels[1].id,
      1n,
      0n,
    ]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
