import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { findChromium, launchChromium } from '../demo/playground/chromium.ts';
import { openPage, phoneOf, readQrCode, TELEVISION } from '../support/browser-page.ts';
import { confirmAll, standingsOn, write } from '../support/moves.ts';
import { linkShownTo } from '../support/phone.ts';
import { freePort, listen } from '../support/ports.ts';
import { venue } from './venue.ts';

/** The Wi-Fi between the phones and the bot. While it is down, pages still load, but no socket stays open. */
async function wifiTo(port: number) {
  const sockets = new Set<Socket>();
  let isDown = false;
  const server = createServer((phone) => {
    const bot = connect(port, '127.0.0.1');
    for (const end of [phone, bot]) {
      sockets.add(end);
      end.on('error', () => {}).on('close', () => [phone, bot].map((each) => each.destroy()));
    }
    phone.on('data', (data) => isDown && data.includes('GET /live') && phone.destroy());
    phone.pipe(bot).pipe(phone);
  });
  const cut = () => {
    isDown = true;
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(async () => {
    cut();
    await once(server.close(), 'close');
  });
  const mend = () => {
    isDown = false;
  };
  return { url: `http://127.0.0.1:${await listen(server)}`, cut, mend };
}

test.runIf(findChromium())(
  'two phones play with Discord through a reload, a cut connection and kill -9',
  { timeout: 400_000 },
  async () => {
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const { launch, table } = await venue();
    const { players, boardWith } = table(['Ada', 'Bob']);
    const [ada, bob] = players;
    const port = await freePort();
    const wifi = await wifiTo(port);
    const env = { WEB_PORT: String(port), WEB_HOST: '127.0.0.1', PUBLIC_URL: wifi.url };
    const bot = await launch(env);

    await ada.command('/slf create', { categories: 'City, River', rounds: 1, letters: 'M', grace: 120 });
    await boardWith('Players (1)');
    await bob.press('Join');
    await ada.press('Phones');
    const link = linkShownTo(ada);
    const picture = () => ada.messages.findLast(({ text }) => text.includes(link))?.attachments[0];
    await expect.poll(picture).toBeDefined();
    expect(await readQrCode(picture().data)).toBe(link);
    await ada.press('Big screen');
    const television = await openPage(browser, linkShownTo(ada), { ...TELEVISION, colorScheme: 'dark' });
    await television.shows('Scan this');
    expect(await readQrCode(await television.page.screenshot())).toBe(link);

    const gran = await openPage(browser, link, phoneOf(390));
    const tim = await openPage(browser, link, phoneOf(320));
    await gran.join('Gran');
    await tim.join('Tim');
    await boardWith('Players (4)');
    await ada.press('Start');
    await boardWith('Still writing');
    await write(bob, { City: 'Minsk', River: 'Mekong' });

    await gran.field('City').pressSequentially('Madrid');
    await gran.shows('✓ Saved');
    await gran.page.reload();
    await expect.poll(() => gran.field('City').inputValue()).toBe('Madrid');

    // Text that the bot has never seen outlasts a reload without a connection.
    wifi.cut();
    await tim.write({ City: 'Manila' });
    await tim.shows('Kept on this phone');
    await tim.page.reload();
    wifi.mend();
    await tim.shows('✓ Saved');
    expect(await tim.field('City').inputValue()).toBe('Manila');

    // The field keeps its keyboard and its caret while the bot dies and comes back.
    await gran.field('River').pressSequentially('Mi');
    await bot.kill();
    await gran.page.keyboard.type('ssis');
    await gran.shows('No connection');
    await launch(env);
    await gran.shows('✓ Saved');
    await gran.page.keyboard.type('sippi');
    await gran.press('Stop!');

    await tim.shows('Gran called Stop!');
    await television.shows('Gran called Stop!');
    await tim.write({ River: 'Mordor' });
    await tim.shows('✓ Saved');
    expect(gran.received.join()).toMatch(/Madrid/);
    expect(gran.received.join()).not.toMatch(/Minsk|Mekong|Manila|Mordor/);
    expect(tim.received.join()).not.toMatch(/Minsk|Mekong|Madrid|Missis/);
    await tim.press('Pass');
    await boardWith('called Stop');
    await ada.press('Pass');

    for (const phone of [gran, tim]) await phone.press('Confirm');
    await boardWith('Time to rate');
    await confirmAll([bob]);
    await television.shows('Done: 3 of 4');
    expect(television.received.join()).not.toMatch(/Minsk|Mekong|Manila|Mordor|Madrid|Missis/);
    await confirmAll([ada]);
    const board = await boardWith('A shared win');
    expect(standingsOn(board).map((line) => line.replace(/📱\s/u, '📱'))).toEqual([
      '1. Bob 20 (+20)',
      '1. 📱Gran 20 (+20)',
      '1. 📱Tim 20 (+20)',
      '4. Ada 0 (+0)',
    ]);
    await tim.shows(/A shared win.*Mississippi/);
    await television.shows(/City.*Manila/);
  },
);
