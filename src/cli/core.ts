import { Alarm, AWAKE_AFTER_PRESS_MS } from '../app/alarm.ts';
import type { AppDependencies } from '../app/app.ts';
import { createApp } from '../app/app.ts';
import { deadlineFirer } from '../app/deadlines.ts';
import type { ShardLease } from '../app/lease.ts';
import { type MailSetup, Outbox } from '../app/mail/outbox.ts';
import { News } from '../app/news.ts';
import type { Observer } from '../app/observer.ts';
import { oldDataDeleter } from '../app/retention.ts';
import { DailyRounds } from '../app/schedule/daily-rounds.ts';
import { tokenExpirer } from '../app/tokens.ts';
import { commands } from '../commands/slf.ts';
import type { Client } from '../discord/client/client.ts';
import { subscribe } from '../discord/client/events.ts';
import { onGlobalLimit } from '../discord/client/rate-limits.ts';
import { foldMessages } from '../discord/delivery/boards/folding.ts';
import { followVenue, VENUE_EVENTS } from '../discord/delivery/channel-events.ts';
import { Delivery } from '../discord/delivery/delivery.ts';
import { Budget } from '../discord/delivery/requests/budget.ts';
import { Messenger } from '../discord/delivery/requests/messenger.ts';
import { greet } from '../discord/greeting.ts';
import { discordForMail } from '../discord/mail.ts';
import { followMembership, MEMBERSHIP_EVENTS } from '../discord/membership.ts';
import type { Painter } from '../discord/pictures/painter.ts';
import { dmScope } from '../game/scope.ts';
import { createRouter } from '../interactions/router.ts';
import type { Serving, Site } from '../web/site.ts';

export interface Core {
  lease: ShardLease;
  /** Takes this process's shards and keeps it awake for a while. The client must be able to answer. Never rejects. */
  wake(): Promise<void>;
  /** Does all that is due, unless the bot is asleep. To be called at least once a second. Never rejects. */
  sweep(): Promise<void>;
  /** Resolves when every event so far is dealt with and no delivery is under way. */
  idle(): Promise<void>;
  /** With the id that Discord gave `/slf`, the commands named in answers can be tapped. */
  useCommandId(id: string | undefined): void;
  /** Lets browsers play. Like `wake`, it is for when the client can answer. */
  serve(site: Site): void;
  /** Takes no more events. */
  detach(): void;
}

interface CoreOptions extends AppDependencies {
  mail?: MailSetup | undefined;
  /** This process's share of Discord's global limit. Without it, requests are not paced. */
  requestsPerSecond?: number | undefined;
}

/** Makes the bot answer the client's interactions. Connecting the client is left to the caller. */
export function attachCore(
  client: Client,
  { mail, requestsPerSecond, ...appOptions }: CoreOptions,
  observer?: Observer,
  painter?: Painter,
): Core {
  const app = createApp(appOptions);
  const budget = new Budget(app.clock, requestsPerSecond);
  onGlobalLimit(client.rest, (waitMs) => budget.pause(waitMs));
  const messenger = new Messenger(client.rest, app.log, budget, (id) => client.guilds.cache.has(id));
  const delivery = new Delivery(app, messenger, observer, painter);
  const dailyRounds = new DailyRounds(app, delivery.poster);
  const outbox = new Outbox(app, discordForMail({ rest: client.rest, messenger, log: app.log }), mail);
  const answer = createRouter({ app, outbox, messenger, painter }, commands, delivery);
  const fireDeadlines = deadlineFirer(app, (work) =>
    track(work, 'could not fire the deadline of a daily round'),
  );
  const tidy = oldDataDeleter(app);
  const expireTokens = tokenExpirer(
    app,
    (token) => void track(foldMessages(app, messenger, token), 'could not fold a board'),
  );
  const alarm = new Alarm(app, outbox.sendsMail);
  let browsers: Serving | undefined;
  const answering = new Set<Promise<void>>();
  const news = new News(app.log);
  const catchUp = (): void => void noteUnderWay(news.catchUp());

  async function sweep(): Promise<void> {
    catchUp();
    if (alarm.asleep) return observer?.swept();
    const beganAt = app.clock.elapsed();
    await app.lease.renew();
    await fireDeadlines();
    await delivery.sweep();
    await dailyRounds.sweep();
    observer?.swept();
    await outbox.sweep();
    await expireTokens();
    const isTidy = await tidy();
    // After the tidying, so that no page goes on showing a deleted game while the bot sleeps.
    await browsers?.sweep();
    // A process that stands by stays awake, so that it notices when the newer one stops.
    const standsBy = app.lease.taken.length > 0;
    // A phone may be connected to any process, and so change this one's games without a word from Discord.
    const sharesPhones = browsers && app.shards && app.shards.ids.length < app.shards.count;
    const isDone = isTidy && delivery.isDone && dailyRounds.isDone && outbox.isDone;
    if (isDone && !standsBy && !sharesPhones) await alarm.set(beganAt);
  }

  const underWay = new Set<Promise<void>>();
  const noteUnderWay = (work: Promise<void>): Promise<void> => {
    const noted = work.finally(() => underWay.delete(noted));
    underWay.add(noted);
    return noted;
  };
  const track = (work: Promise<void>, failure: string): Promise<void> =>
    noteUnderWay(work.catch((err: unknown) => app.log.error({ err }, failure)));

  function wake(): Promise<void> {
    alarm.wake(AWAKE_AFTER_PRESS_MS);
    return track(app.lease.renew(), 'could not renew the lease');
  }

  /** Nothing waits for the lease, so that the first answer after a sleep takes no longer than another. */
  function notePress(): void {
    if (alarm.asleep) void wake();
    else alarm.wake(AWAKE_AFTER_PRESS_MS);
  }

  function follow(item: () => Promise<void>): void {
    news.add(() => item().finally(() => alarm.wake()));
    catchUp();
  }

  const unsubscribe = subscribe(client, {
    onInteraction(interaction) {
      notePress();
      // Discord sends it to every process on the shard, so the newer one has it too.
      if (app.lease.isTaken(interaction.guildId ?? dmScope(interaction.channelId ?? ''))) return;
      const answered = track(answer(interaction), 'could not read an interaction');
      answering.add(answered);
      void answered.then(() => answering.delete(answered));
    },
    onAddedTo: (server) => void track(greet(messenger, server), 'could not greet a server'),
    onEvent(name, data) {
      // Another process may have opened a game while this one had no connection.
      if (name === 'READY') alarm.wake(AWAKE_AFTER_PRESS_MS);
      if (MEMBERSHIP_EVENTS.has(name)) follow(() => followMembership(app, name, data));
      // The database is not woken for news of a channel that can change nothing.
      const { asleep } = alarm;
      const matters = !asleep || asleep.hasBlockedGames || (asleep.hasLiveGames && name.endsWith('_DELETE'));
      if (VENUE_EVENTS.has(name) && matters) follow(() => followVenue(app, delivery.queues, name, data));
    },
  });

  return {
    lease: app.lease,
    wake,
    sweep: () => track(sweep(), 'could not sweep'),
    async idle() {
      do {
        await Promise.all(underWay);
        await outbox.idle();
        await dailyRounds.idle();
        await delivery.idle();
        await browsers?.idle();
      } while (underWay.size > 0);
    },
    useCommandId(id) {
      messenger.commandId = id;
    },
    serve(site) {
      browsers = site.serve({ app, wake: notePress, answers: () => [...answering] });
    },
    detach() {
      if (browsers) void track(browsers.stop(), 'could not take leave of the browsers');
      outbox.stop();
      unsubscribe();
    },
  };
}
