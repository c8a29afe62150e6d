import type { AppParts } from '../app/app.ts';
import { createApp } from '../app/app.ts';
import { deadlineFirer } from '../app/deadlines.ts';
import { type MailSetup, Outbox } from '../app/mail/outbox.ts';
import type { Observer } from '../app/observer.ts';
import { followMembership, MEMBERSHIP_EVENTS, oldDataDeleter } from '../app/retention.ts';
import { SweepPause } from '../app/sweep-pause.ts';
import { tokenExpirer } from '../app/tokens.ts';
import { commands } from '../commands/slf.ts';
import type { Client } from '../discord/client/client.ts';
import { subscribe } from '../discord/client/events.ts';
import { onGlobalLimit } from '../discord/client/rate-limits.ts';
import { Budget } from '../discord/delivery/budget.ts';
import { Delivery } from '../discord/delivery/delivery.ts';
import { greet } from '../discord/delivery/greeting.ts';
import { discordForMail } from '../discord/delivery/mail.ts';
import { Messenger } from '../discord/delivery/messenger.ts';
import { followVenue, VENUE_EVENTS } from '../discord/delivery/venues.ts';
import type { Painter } from '../discord/pictures/painter.ts';
import { createRouter } from '../interactions/router.ts';

export interface Core {
  /** To be called every second. Never rejects. */
  sweep(): Promise<void>;
  /** Resolves when every event so far is dealt with and no delivery is under way. */
  idle(): Promise<void>;
  gamesInMemory(): number;
  /** With the id that Discord gave `/slf`, the commands named in answers can be tapped. */
  useCommandId(id: string | undefined): void;
  /** Takes no more events. */
  detach(): void;
}

interface Parts extends AppParts {
  mail?: MailSetup | undefined;
  /** This process's share of Discord's global limit. Without it, requests are not paced. */
  requestsPerSecond?: number | undefined;
  /** How long the sweep may leave the database alone while no game is live. */
  longestPauseMs?: number;
}

/** Makes the bot answer the client's interactions. Connecting the client is left to the caller. */
export function attachCore(
  client: Client,
  { mail, requestsPerSecond, longestPauseMs = 0, ...parts }: Parts,
  observer?: Observer,
  painter?: Painter,
): Core {
  const app = createApp(parts);
  const budget = new Budget(app.clock, requestsPerSecond);
  onGlobalLimit(client.rest, (waitMs) => budget.pause(waitMs));
  const messenger = new Messenger(client.rest, app.log, budget, (id) => client.guilds.cache.has(id));
  const delivery = new Delivery(app, messenger, observer, painter);
  const outbox = new Outbox(app, discordForMail({ rest: client.rest, messenger, log: app.log }), mail);
  const answer = createRouter({ app, delivery, outbox }, commands);
  const fireDeadlines = deadlineFirer(app, (id) => delivery.refresh(id));
  const tidy = oldDataDeleter(app);
  const expireTokens = tokenExpirer(app);
  const pause = new SweepPause(app, longestPauseMs);

  async function sweep(): Promise<void> {
    if (pause.isOn) return observer?.swept();
    await fireDeadlines();
    await delivery.sweep();
    observer?.swept();
    await outbox.sweep();
    await expireTokens();
    const isTidy = await tidy();
    if (isTidy && delivery.isDone) await pause.beginIfIdle();
  }

  const underWay = new Set<Promise<void>>();
  const track = (work: Promise<void>, failure: string): Promise<void> => {
    const tracked = work
      .catch((err: unknown) => app.log.error({ err }, failure))
      .finally(() => underWay.delete(tracked));
    underWay.add(tracked);
    return tracked;
  };
  const unsubscribe = subscribe(client, {
    onInteraction: (interaction) =>
      void track(
        answer(interaction).finally(() => pause.end()),
        'could not read an interaction',
      ),
    onAddedTo: (server) => void track(greet(messenger, server), 'could not greet a server'),
    onEvent(name, data) {
      if (MEMBERSHIP_EVENTS.has(name))
        void track(followMembership(app, name, data), 'could not follow a server');
      if (VENUE_EVENTS.has(name) && !pause.ignoresChannels) {
        pause.end();
        void track(followVenue(app, delivery, name, data), 'could not follow a channel');
      }
    },
  });

  return {
    sweep: () => track(sweep(), 'could not sweep'),
    async idle() {
      do {
        await Promise.all(underWay);
        await outbox.idle();
        await delivery.idle();
      } while (underWay.size > 0);
    },
    gamesInMemory: () => app.games.count,
    useCommandId(id) {
      messenger.commandId = id;
    },
    detach() {
      outbox.stop();
      unsubscribe();
    },
  };
}
