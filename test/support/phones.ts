import { onTestFinished } from 'vitest';
import { createLogger } from '../../src/cli/log.ts';
import { openSite } from '../../src/cli/web.ts';
import type { Person } from '../../src/demo/stand-in/index.ts';
import { fakeClock } from './clock.ts';
import { type EveningOptions, gameEvening } from './evening.ts';
import { linkShownTo, Phone, type PhoneOptions } from './phone.ts';

/** The site on loopback. Its limits have a clock of their own, so that a game's hours do not count as a phone's silence. */
export async function testSite(publicUrl?: string) {
  const doorClock = fakeClock();
  const address = { host: '127.0.0.1', port: 0 };
  const site = await openSite({ address, publicUrl }, doorClock, createLogger('warn'));
  onTestFinished(site.close);
  const { port } = site.server.address() as { port: number };
  return { site, doorClock, port, url: `http://127.0.0.1:${port}` };
}

/** A game evening with browser seats. A real browser can open its links too. */
export async function phoneEvening(options: EveningOptions & { publicUrl?: string } = {}) {
  const door = await testSite(options.publicUrl);
  const evening = await gameEvening({ ...options, bot: { ...options.bot, site: door.site } });
  const open = (link: string, own?: PhoneOptions) => Phone.open(link, { via: door.url, ...own });
  return {
    ...evening,
    ...door,
    open,
    /** Opens the link and joins. */
    async seat(link: string, name: string, own?: PhoneOptions) {
      const phone = await open(link, own);
      const answer = await phone.join(name);
      if (answer.type !== 'done') throw new Error(`${name} could not join: ${answer.text}`);
      await evening.tick();
      return phone;
    },
    /** Ada creates a game, and gets the link for phones. */
    async lobby(settings: Parameters<Person['command']>[1] = { categories: 'City, River', rounds: 2 }) {
      await evening.ada.command('/slf create', settings);
      await evening.ada.press('Phones');
      return linkShownTo(evening.ada);
    },
    /** Types, and lets the moment pass in which typing waits for others. */
    async type(phone: Phone, category: number, text: string) {
      const answer = phone.type(category, text);
      await phone.sync();
      await evening.wait(0.5);
      return answer;
    },
  };
}
