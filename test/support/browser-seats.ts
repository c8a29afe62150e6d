import type { App } from '../../src/app/app.ts';
import { arrivalIn, askForSeat, joinByLink, takeOwnSeat } from '../../src/app/browser/arrive.ts';
import { gameOfCode } from '../../src/app/browser/codes.ts';
import { playInSeat, type SeatAction, type Typing, typeInSeat } from '../../src/app/browser/play.ts';
import { type BrowserSeat, lookFromSeat, snapshotFor } from '../../src/app/browser/seat.ts';
import { browserOf, newBrowserSecret } from '../../src/app/browser/secrets.ts';
import type { Person } from '../../src/demo/stand-in/index.ts';
import { Refused, refuse } from '../../src/game/refusal.ts';
import { type EveningOptions, gameEvening } from './evening.ts';

/** The code of the link on a person's newest private message. */
export function codeShownTo(person: Person) {
  return /\/#([\w.-]+)/.exec(person.messages.findLast(({ ephemeral }) => ephemeral).text)[1];
}

/** The refusal's code, or undefined if it went through. */
export function refusalOf(attempt: Promise<unknown>) {
  return attempt.then(
    (outcome) => outcome?.refusal?.code,
    (error) => (error instanceof Refused ? error.refusal.code : Promise.reject(error)),
  );
}

/** An evening whose browsers call the running bot's `app/` as `web/` does, so that a test sees whole views and codes. */
export async function seatsEvening({
  url = 'https://slf.example.org',
  ...options
}: EveningOptions & { url?: string } = {}) {
  let app: App;
  const nothing = async () => {};
  const site = {
    publicUrl: () => url,
    serve(bot: { app: App }) {
      app = bot.app;
      return { sweep: nothing, idle: nothing, stop: nothing };
    },
  };
  const evening = await gameEvening({ ...options, bot: { ...options.bot, site } });
  const delivered = <Value>(work: Promise<Value>) => work.finally(evening.tick);

  function newBrowser() {
    const secret = newBrowserSecret();
    const known = browserOf(secret);
    const browser = {
      secret,
      seat: undefined as BrowserSeat | undefined,
      async open(code: string) {
        const snapshot = await snapshotFor(app, gameOfCode(code));
        const arrival = arrivalIn(app, snapshot, code, known) ?? refuse({ code: 'deadLink' });
        if (arrival.kind === 'seat') browser.seat = arrival.seat;
        return arrival;
      },
      async join(code: string, name: string) {
        browser.seat = await delivered(joinByLink(app, code, known, name));
      },
      async takeOwn(code: string) {
        browser.seat = await delivered(takeOwnSeat(app, code, known));
      },
      ask: (code: string, name: string) => delivered(askForSeat(app, code, known, name)),
      view: async () => (await lookFromSeat(app, browser.seat)).game,
      play: (action: SeatAction) => delivered(playInSeat(app, browser.seat, action)),
      /** Sends these fields of the first round. The clock stands still, so they wait for the next commit. */
      send: (fields: Record<number, string>, rest: Partial<Typing> & { was?: string } = {}) =>
        typeInSeat(app, browser.seat, {
          round: 1,
          lettersDrawn: 1,
          fields: Object.entries(fields).map(([at, text]) => ({ category: Number(at), text, was: rest.was })),
          ...rest,
        }),
      async type(fields: Record<number, string>, rest = {}) {
        const typed = browser.send(fields, rest);
        evening.clock.advance(300);
        return delivered(typed);
      },
    };
    return browser;
  }

  return {
    ...evening,
    app: () => app,
    newBrowser,
    async seat(code: string, name: string) {
      const browser = newBrowser();
      await browser.join(code, name);
      return browser;
    },
    /** Ada creates a game and presses Phones. Returns the link's code. */
    async lobby(settings = {}) {
      await evening.ada.command('/slf create', {
        categories: 'City, River',
        letters: 'M',
        rounds: 1,
        ...settings,
      });
      await evening.ada.press('Phones');
      return codeShownTo(evening.ada);
    },
  };
}
