// A server on the third day of its daily round, played through app/ with a clock that is set by hand.
import { type App, type Caller, createApp } from '../../src/app/app.ts';
import { act, passTime } from '../../src/app/change.ts';
import { systemClock } from '../../src/app/clock.ts';
import { enterDay } from '../../src/app/daily/play.ts';
import { listsOf } from '../../src/app/lists.ts';
import { configureSchedule } from '../../src/app/schedule/manage.ts';
import { dailyJobs, forgetPost, notePost, settlePost, takePost } from '../../src/app/schedule/posts.ts';
import { setReminder } from '../../src/app/schedule/reminders.ts';
import { turnDay } from '../../src/app/schedule/turn.ts';
import { timeAt } from '../../src/app/time/calendar.ts';
import { createLogger } from '../../src/cli/log.ts';
import { fingerprintOf, payloadOf } from '../../src/discord/delivery/requests/payload.ts';
import { postScreens } from '../../src/discord/views/schedule/post.ts';
import type { Language } from '../../src/game/language.ts';
import { liveRound } from '../../src/game/roster.ts';
import type { Db } from '../../src/store/database.ts';
import { readSchedule } from '../../src/store/schedules.ts';
import { below, type Random } from './random.ts';
import { writeSheets } from './sheets.ts';

const HOUR_MS = 3_600_000;
const SHARE_OF_KNOWN_ANSWERS = 0.8;
export const PLAYERS = 4;

/** The IDs that a copy replaces. */
export interface Ids {
  scope: string;
  channel: string;
  message: string;
  games: string[];
  people: string[];
}

export interface ModelServer {
  ids: Ids;
  language: Language;
  /** Yesterday's post, as JSON. */
  post: string;
}

interface Order {
  number: number;
  language: Language;
  /** A whole minute, at which its open round closes. */
  hour: number;
  hasReminder: boolean;
}

/** Yesterday's round is provisional, and today's is open. All its people have played both. */
export async function playModelServer(db: Db, order: Order, random: Random): Promise<ModelServer> {
  const { number, language, hour } = order;
  let now = hour - 47 * HOUR_MS;
  const clock = { ...systemClock, now: () => now };
  const app = createApp({ db, clock, random, log: createLogger('silent'), shards: undefined });
  const [scope, channel, message, ...people] = Array.from(
    { length: 3 + PLAYERS },
    (_, index) => `77700000000000${number + 10}${index + 10}`,
  );
  const callers = (): Caller[] =>
    people.map((userId, seat) => ({
      ...{ userId, name: `P${seat + 1}`, scope, venueId: channel, requestNumber: '', receivedAt: now },
      ...{ reachesOwnGames: false, scopeEndsWithGames: false, moderates: true, manages: true },
    }));

  const wishes = { time: timeAt(hour, 'UTC'), zone: 'UTC' };
  await configureSchedule(app, callers()[0], wishes, { language, requireFit() {} });
  if (order.hasReminder) await setReminder(app, callers()[0], true);
  const first = present(await readSchedule(db, scope));
  await writeDay(app, present(first.gameId), callers(), random);

  now = hour - 24 * HOUR_MS;
  const postId = present(await turnDay(app, scope));
  await forgetPost(app, present(await takePost(app, first.postId)).post);
  // This notes the closed day as shown, as a sweep would.
  await dailyJobs(app, 1);
  const owed = present(await takePost(app, postId));
  const [screen] = postScreens(owed);
  const sent = { sentAt: new Date(now), messageId: message, fingerprint: fingerprintOf(screen) };
  await notePost(app, owed.post, sent);
  await settlePost(app, owed.post);
  await writeDay(app, owed.post.gameId, callers(), random);

  const games = [present(first.gameId), owed.post.gameId];
  // The clocks of the sheets have long run out when the hour comes.
  now += HOUR_MS;
  await passTime(app, owed.post.gameId);
  return {
    ids: { scope, channel, message, games, people },
    language,
    post: JSON.stringify(payloadOf(screen)),
  };
}

async function writeDay(app: App, id: string, callers: Caller[], random: Random): Promise<void> {
  const { game } = present(await app.games.read(id));
  const { letter } = present(liveRound(game));
  const known = (await listsOf(app, game, undefined)).map((list) => list?.wellKnownFor(letter) ?? []);
  const madeUp = writeSheets(callers.length, game.settings.categories.length, letter, random);
  for (const [seat, caller] of callers.entries()) {
    const fields = madeUp[seat].map((word, category) => {
      const answers = random() < SHARE_OF_KNOWN_ANSWERS ? known[category] : [];
      return answers[below(answers.length, random)] ?? word;
    });
    await enterDay(app, caller, id);
    const form = { size: fields.length, fields, box: '' };
    const { refusal } = await act(app, caller, id, { type: 'submit', round: 1, form });
    if (refusal) throw new Error(`A model server's sheet was refused: ${refusal.code}`);
  }
}

function present<T>(value: T | null | undefined): T {
  if (value === null || value === undefined) throw new Error("A model server's day did not go as planned.");
  return value;
}
