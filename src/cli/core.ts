import { type Client, Events, type Interaction } from 'discord.js';
import { z } from 'zod';
import type { App, Host } from '../app/app.ts';
import { type MailSetup, Outbox } from '../app/mail/outbox.ts';
import type { Observer } from '../app/observer.ts';
import { followMembership, MEMBERSHIP_EVENTS, tidier } from '../app/retention.ts';
import { Turns } from '../app/turns.ts';
import { runCommand, suggest } from '../commands/slf.ts';
import { Budget } from '../discord/delivery/budget.ts';
import { Delivery } from '../discord/delivery/delivery.ts';
import { Messenger } from '../discord/delivery/messenger.ts';
import { sweeper } from '../discord/delivery/sweep.ts';
import { followVenue, VENUE_EVENTS } from '../discord/delivery/venues.ts';
import type { Painter } from '../discord/pictures/painter.ts';
import { autocomplete } from '../interactions/autocomplete.ts';
import { Doorman } from '../interactions/doorman.ts';
import { route } from '../interactions/router.ts';

export interface Core {
  /** To be called every second. Never rejects. */
  sweep(): Promise<void>;
  /** Resolves when every event so far is dealt with and no delivery is under way. */
  idle(): Promise<void>;
  /** Takes no more events. */
  detach(): void;
}

interface Parts extends Omit<App, 'turns' | 'host'> {
  host?: Host;
  mail?: MailSetup | undefined;
  /** This process's share of Discord's global limit. Without it, requests are not paced. */
  requestsPerSecond?: number | undefined;
}

const dispatch = z.object({ t: z.string(), d: z.unknown() });

/** All that the bot does with a client, however that is connected. */
export function attachCore(
  client: Client,
  { mail, requestsPerSecond, ...parts }: Parts,
  observer?: Observer,
  painter?: Painter,
): Core {
  const app: App = { ...parts, host: parts.host ?? {}, turns: new Turns() };
  const messenger = new Messenger(client.rest, app.log, new Budget(app.clock, requestsPerSecond));
  const delivery = new Delivery(app, messenger, observer, painter);
  const outbox = new Outbox(app, { rest: client.rest, messenger }, mail);
  const services = { app, delivery, outbox, doorman: new Doorman(app.clock) };
  const sweep = sweeper(app, delivery);
  const tidy = tidier(app);

  const underWay = new Set<Promise<void>>();
  const track = (work: Promise<void>, failure: string): Promise<void> => {
    const tracked = work
      .catch((err: unknown) => app.log.error({ err }, failure))
      .finally(() => underWay.delete(tracked));
    underWay.add(tracked);
    return tracked;
  };
  const onInteraction = (interaction: Interaction): void => {
    const work = interaction.isAutocomplete()
      ? autocomplete(services, suggest, interaction)
      : route(services, runCommand, interaction);
    void track(work, 'could not read an interaction');
  };
  // Raw, since discord.js passes over a thread that it has not cached.
  const onRaw = (packet: unknown): void => {
    const { data } = dispatch.safeParse(packet);
    if (!data) return;
    if (MEMBERSHIP_EVENTS.has(data.t))
      void track(followMembership(app, data.t, data.d), 'could not follow a server');
    if (VENUE_EVENTS.has(data.t))
      void track(followVenue(app, delivery, data.t, data.d), 'could not follow a channel');
  };
  client.on(Events.InteractionCreate, onInteraction).on(Events.Raw, onRaw);

  return {
    sweep: () =>
      track(
        sweep()
          .then(observer?.swept)
          .then(() => outbox.sweep())
          .then(tidy),
        'could not sweep',
      ),
    async idle() {
      do {
        await Promise.all(underWay);
        await outbox.idle();
        await delivery.idle();
      } while (underWay.size > 0);
    },
    detach() {
      outbox.stop();
      client.off(Events.InteractionCreate, onInteraction).off(Events.Raw, onRaw);
    },
  };
}
