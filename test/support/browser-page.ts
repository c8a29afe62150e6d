import { createCanvas, loadImage } from '@napi-rs/canvas';
import axe from 'axe-core';
import jsQR from 'jsqr';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';

export const phoneOf = (width: number): BrowserContextOptions => ({
  viewport: { width, height: width > 320 ? 760 : 568 },
  isMobile: true,
  hasTouch: true,
});

export const TELEVISION: BrowserContextOptions = { viewport: { width: 1280, height: 720 } };

/** A connection that a test has cut is no fault of the page. */
const CUT = /^WebSocket connection to .* failed/;

/** Opens a link in a browser of its own. The test fails if the page throws, breaks its policy or asks another host. */
export async function openPage(browser: Browser, link: string, options = phoneOf(390)) {
  const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
  const page = await context.newPage();
  const faults: string[] = [];
  /** Every message that the bot has sent. */
  const received: string[] = [];
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('console', (line) => line.type() === 'error' && !CUT.test(line.text()) && faults.push(line.text()));
  page.on(
    'request',
    (request) => request.url().startsWith(new URL(link).origin) || faults.push(request.url()),
  );
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => received.push(String(payload))),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(link);

  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const field = (name: string) => page.getByRole('textbox', { name, exact: true });
  const shows = (text: string | RegExp) =>
    expect.poll(() => page.locator('.paper').textContent(), { timeout: 40_000, interval: 100 }).toMatch(text);
  return {
    page,
    received,
    button,
    field,
    shows,
    press: (name: string) => button(name).click(),
    /** Waits until the button shows as chosen, since that redraw could move the next one from under the finger. */
    async choose(name: string) {
      await page.getByRole('button', { name, pressed: false }).click();
      await page.getByRole('button', { name, pressed: true }).waitFor();
    },
    async join(name: string) {
      await field('Your name').fill(name);
      await button('Join').click();
      await field('Your name').waitFor({ state: 'detached' });
    },
    async write(entries: Record<string, string>) {
      for (const [category, text] of Object.entries(entries)) await field(category).fill(text);
    },
    /** Nothing sticks out at the side, and axe finds nothing in light or in dark. */
    async expectAccessible() {
      const { width } = page.viewportSize();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
      if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
      for (const colorScheme of ['dark', 'light'] as const) {
        await page.emulateMedia({ colorScheme });
        const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
        expect(violations.map(({ id, nodes }) => `${colorScheme}, ${id}: ${nodes[0].html}`)).toEqual([]);
      }
    },
  };
}

export async function readQrCode(png: Uint8Array) {
  const image = await loadImage(Buffer.from(png));
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const { data, width, height } = context.getImageData(0, 0, image.width, image.height);
  return jsQR(data, width, height, { inversionAttempts: 'dontInvert' })?.data;
}
