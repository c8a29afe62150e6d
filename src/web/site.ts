import type { App } from '../app/app.ts';
import { passTime } from '../app/change.ts';
import { knownFailure } from '../app/failure.ts';
import { refuse } from '../game/refusal.ts';
import { Audiences } from './audiences.ts';
import { createDoor, type Door, type DoorOptions } from './door/door.ts';
import { allowanceOf, DOOR } from './door/limits.ts';
import { Pusher } from './pusher.ts';
import type { Services } from './services.ts';
import { Session } from './session.ts';

/** When the database is away, every phone fails at once, and again at each retry. */
const LOGGED_FAILURES = { uses: 10, ms: 60_000 };

/** The front end for browsers. It serves the page before the bot has started, and games once `serve` is called. */
export interface Site extends Omit<Door, 'sockets' | 'giveWayTo'> {
  serve(bot: SiteBot): Serving;
}

/** What the site needs from the running bot. */
export interface SiteBot {
  app: App;
  wake(): void;
  /** The answers to Discord that are under way. */
  answers(): Promise<void>[];
}

export interface Serving {
  /** Finds what other processes have changed. It sends no statement while no browser has a game open. */
  sweep(): Promise<void>;
  /** Resolves when every view that is due has been sent. */
  idle(): Promise<void>;
  /** Saves and answers what has been received, and then tells every browser to connect again. */
  stop(): Promise<void>;
}

export async function createSite(options: DoorOptions): Promise<Site> {
  const { sockets, giveWayTo, ...door } = await createDoor(options);
  return {
    ...door,
    serve(bot) {
      const services = servicesFor(bot);
      giveWayTo(() => services.pusher.letDiscordAnswer());
      const sessions = new Set<Session>();
      sockets.welcome = (connection) => {
        const session = new Session(services, connection, () => sessions.delete(session));
        sessions.add(session);
        return session;
      };
      return {
        sweep: () => services.audiences.sweep(),
        idle: () => services.pusher.idle(),
        async stop() {
          sockets.welcome = undefined;
          const writingIn = new Set([...sessions].flatMap((session) => session.busyWith ?? []));
          const finishing = [...sessions].map((session) => session.finish());
          // Typing waits for others to share its commit, until any other change comes.
          const saving = [...writingIn].map((id) => passTime(bot.app, id).catch(services.report));
          await Promise.all([...finishing, ...saving]);
        },
      };
    },
  };
}

function servicesFor({ app, wake, answers }: SiteBot): Services {
  const { clock, log } = app;
  const pusher = new Pusher(clock, answers);
  const joinsOfBrowser = allowanceOf(clock, DOOR.joinsPerBrowser);
  const joinsOfAddress = allowanceOf(clock, DOOR.joinsPerAddress);
  const failures = allowanceOf(clock, LOGGED_FAILURES);
  return {
    app,
    wake,
    pusher,
    audiences: new Audiences(app, pusher),
    countJoin({ browser, address }) {
      if (!joinsOfBrowser.take(browser.holder) || !joinsOfAddress.take(address)) refuse({ code: 'tooFast' });
    },
    report(err) {
      const failure = knownFailure(err);
      if (!failures.take(failure ?? '')) return;
      if (failure === 'unavailable') log.warn({ err }, 'the database is unavailable');
      else log.error({ err }, 'could not serve a browser');
    },
  };
}
