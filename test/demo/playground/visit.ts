import { setTimeout } from 'node:timers/promises';
import type { Browser, BrowserContextOptions, Locator } from 'playwright-core';

export interface Site {
  url: string;
  idle?(): Promise<void>;
  /** Lets the second elapse that a human takes between two actions. */
  linger?(): void;
}

const TIMEOUT_MS = 20_000;

/** Any space matches, since the browser reads the no-break space of a French label as a plain one. */
const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s/g, '\\s');
/** What may stand before a label, such as an emoji. `\W` alone would take in accented and Cyrillic letters. */
const SIGNS = '[^\\wÀ-ӿ]*';

/** The playground in a browser. Each action of a seat returns when every seat shows all that follows from it. */
export async function visit(browser: Browser, site: Site, options: BrowserContextOptions = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 930 }, ...options });
  /** Script errors, breaches of the content security policy, and requests to other addresses. */
  const faults: string[] = [];
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('request', (request) => request.url().startsWith(site.url) || faults.push(request.url()));
  page.setDefaultTimeout(TIMEOUT_MS);

  const get = async (path: string) => (await fetch(new URL(path, site.url))).json();
  const isUpToDate = async () => {
    await site.idle?.();
    const { seats } = await get('/seats');
    const versions = await Promise.all(seats.map(async ({ id }) => (await get(`/seats/${id}`)).version));
    return page.evaluate(
      (wanted) => wanted.every((version) => document.querySelector(`[data-version="${version}"]`)),
      versions,
    );
  };
  /** The server is asked anew each time, since a deadline or a mail can replace the view that the page is behind. */
  const settle = async () => {
    const until = performance.now() + TIMEOUT_MS;
    while (!(await isUpToDate())) {
      if (performance.now() > until) throw new Error('The page does not show what the playground has.');
      await setTimeout(20);
    }
  };
  const acting = async (gesture: () => Promise<unknown>) => {
    site.linger?.();
    const answered = page.waitForResponse((response) => {
      const request = response.request();
      return request.method() === 'POST' && request.postDataJSON().do !== 'autocomplete';
    });
    await Promise.all([answered, gesture()]);
    await settle();
  };

  const seat = (name: string) => {
    const root = page.locator(`.seat[aria-label="${name}"]`);
    const button = (label: string, within: Locator = root) =>
      within.getByRole('button', { name: new RegExp(`^${SIGNS}${literal(label)}( \\(.*\\))?$`) }).last();
    const dialog = root.getByRole('dialog').last();
    const composer = root.locator('.composer input');
    const newest = root.locator('article').last();
    const openMenu = (index: number) => newest.locator('.menu').nth(index).click();
    return {
      name,
      root,
      dialog,
      composer,
      button,
      newest,
      openMenu,
      tab: (label: string) => root.getByRole('tab', { name: label }),
      /** The newest button with this label or, with `under`, the one in the row below that text in bold. */
      press: (label: string, under?: string) => {
        // Not the whole text, since a line's notes can name another line.
        const has = page.locator('strong, b', { hasText: under });
        const row = under && root.locator('.markdown', { has }).locator('+ .row').last();
        return acting(() => button(label, row || root).click());
      },
      /** Picks the option that begins with this text, in a menu of the newest message. */
      async choose(menu: number, option: string) {
        await openMenu(menu);
        await acting(() =>
          dialog.locator('.option', { hasText: new RegExp(`^${SIGNS}${literal(option)}`) }).click(),
        );
      },
      /** Ticks these options too, in a menu of the newest message that takes several. */
      async tick(menu: number, options: string[]) {
        await openMenu(menu);
        for (const option of options) await dialog.getByLabel(option).first().check();
        await acting(() => dialog.locator('footer button').click());
      },
      /** Waits until the newest message has a picture and it is decoded, since drawing follows the answer. */
      async picture() {
        const image = newest.locator('img').last();
        const width = await image.evaluate(async (img: HTMLImageElement) => {
          await img.decode();
          return img.naturalWidth;
        });
        return { width, alt: await image.getAttribute('alt') };
      },
      async command(line: string) {
        await composer.fill(line);
        await acting(() => composer.press('Enter'));
      },
      /** Types into the open form's fields, in their order. */
      async fill(texts: string[]) {
        for (const [index, text] of texts.entries()) await dialog.getByRole('textbox').nth(index).fill(text);
      },
      submit: () => acting(() => dialog.locator('footer button').click()),
      setLocale: (locale: string) => acting(() => root.locator('select').selectOption(locale)),
    };
  };

  await page.goto(site.url);
  await settle();
  return { page, faults, settle, acting, seat, ada: seat('Ada'), bob: seat('Bob'), cy: seat('Cy') };
}

export type Visit = Awaited<ReturnType<typeof visit>>;
export type SeatOnPage = Visit['ada'];
