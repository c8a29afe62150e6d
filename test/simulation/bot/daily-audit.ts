import { groupBy } from '../../../src/game/lookup.ts';
import { findMember } from '../../../src/game/roster.ts';
import { seasonRanks } from '../../../src/store/schema.ts';
import { ensure } from '../findings.ts';
import type { Referee } from '../referee.ts';
import { keysIn } from '../words.ts';
import { DAY, HOUR } from './course.ts';
import type { Scene } from './mishaps.ts';
import { pingedBy } from './pings.ts';
import type { Post } from './posts.ts';
import type { Stage } from './stage.ts';
import type { Visit } from './visit.ts';

/** Nine o'clock in Berlin, in summer time. */
const SET_HOUR = 7 * HOUR;
const APRIL = Date.parse('2026-03-31T22:00Z');
const SEASON_POINTS = [10, 8, 6, 5, 4, 3, 2];
/** A post is drawn a few slow statements before it is sent. */
const DRAWING_MS = 15_000;

/** When rounds are due, as the manual says: at the first set hour that is more than 12 hours after the last opened. */
export class Calendar {
  /** Each round so far. It cannot have opened before it was due. */
  readonly rounds: { dueAt: number; openedAt: number }[] = [];
  nextHour: number;

  constructor(now: number) {
    this.nextHour = 0;
    this.turn(now);
  }

  turn(now: number) {
    this.rounds.push({ dueAt: this.nextHour, openedAt: now });
    this.nextHour = (Math.floor((now + 12 * HOUR - SET_HOUR) / DAY) + 1) * DAY + SET_HOUR;
  }
}

/** The posts that have brought a message about, by the round that they open. */
function postsByRound({ posts }: Stage) {
  const opening = posts.all.filter(
    ({ body, messageId, nonce }) => messageId && nonce && body.includes('do=dayWrite'),
  );
  return [...groupBy(opening, ({ body }) => /do=dayWrite&game=(\w+)/.exec(body)[1])];
}

/** For when the faults have stopped: each round that was due has had one post, and each post is true. */
export function auditDailyPosts(scene: Scene, { rounds }: Calendar) {
  const { stage, deleted } = scene;
  const posted = postsByRound(stage);
  ensure(posted.length === rounds.length, 'daily post', () => `${posted.length} for ${rounds.length} days`);
  for (const [index, [id, posts]] of posted.entries()) {
    // The bot cannot find an earlier attempt again if somebody has deleted it.
    const kept = posts.filter(({ messageId }) => !deleted.has(messageId));
    ensure(kept.length <= 1, 'daily post', () => `round ${id} has ${kept.length}`);
    ensure(posts[0].at >= rounds[index].dueAt, 'daily post', () => `that of round ${id} came early`);
    const message = stage.general.messages.find((each) => each.id === kept[0]?.messageId);
    ensure(message || kept.length === 0, 'daily post', () => `that of round ${id} is gone`);
    const isOffered = !!message?.buttons.some(({ customId }) => customId.startsWith('do=dayWrite'));
    ensure(!message || isOffered === (index === posted.length - 1), 'converged', () => String(message));
    const closed = stage.ledger.referees.get(posted[index - 1]?.[0]);
    if (message && closed?.game.scoredRounds) auditResult(scene, closed, message.text);
  }
  auditReminders(scene, posted.at(-1)[1][0]);
  stage.observer.coverage.count('day:posts');
}

function auditResult({ stage, people }: Scene, referee: Referee, text: string) {
  const { game, totals } = referee;
  const best = Math.max(...totals.map(({ points }) => points));
  const line = /🏆.*/.exec(text)?.[0] ?? '';
  const winners = totals.filter(({ points }) => points === best && best > 0);
  const named = people.filter(({ name }) => line.includes(name));
  const due = people.filter(({ id }) => winners.some(({ seat }) => seat === findMember(game, id)?.seat));
  // A post that AutoMod has blocked stays without its names until it next changes.
  const hasNames = named.join() === due.join() && named.every((person) => due.includes(person));
  const isTrue =
    (best === 0 || line.includes(`**${best} point`)) && (hasNames || (!named.length && stage.wasFiltered));
  ensure(isTrue, 'converged', () => `${due.map(({ name }) => name)} won with ${best}:\n${text}`);
  const stored = referee.storedEntries.map(({ key }) => key);
  for (const key of keysIn(text))
    ensure(stored.includes(key), 'hidden entry', () => `${key} is still in\n${text}`);
  stage.observer.coverage.count('day:results');
}

/** A post pings those who have asked for it and not taken that back, and nobody else. */
function auditReminders({ stage, people }: Scene, post: Post) {
  const visits = [...stage.ledger.visits.values()].filter(({ arrivals }) => arrivals[0] <= post.at);
  const isConfirmed = (visit: Visit) =>
    stage.ledger.wasConfirmed(visit) && visit.arrivals[0] < post.at - DRAWING_MS;
  for (const { id, name } of people) {
    const [asked, stopped] = [/^do=remind.*yes/, /^do=(remind(?!.*yes)|forget)/].map((pattern) =>
      visits.filter(({ userId, packet }) => userId === id && pattern.test(packet.data.custom_id ?? '')),
    );
    const isAfter = (visit: Visit, others: Visit[], by = 0) =>
      others.every(
        (other) => visit.arrivals.at(-1) + by >= other.arrivals.at(by > 0 ? 0 : -1) + (by ? 0 : DRAWING_MS),
      );
    const mayWant = asked.some((visit) => isAfter(visit, stopped.filter(isConfirmed), DRAWING_MS));
    const wants = asked.some((visit) => isConfirmed(visit) && isAfter(visit, stopped));
    const isPinged = pingedBy(post).includes(id);
    ensure(!isPinged || mayWant, 'pings', () => `${name} has not asked for a reminder`);
    ensure(isPinged || !wants, 'pings', () => `${name} has asked for a reminder, and got none`);
    stage.observer.coverage.count(isPinged ? 'day:reminded' : 'day:leftAlone');
  }
}

/** For the end: every day is final, and March is ranked as the model has scored it and announced once. */
export async function auditSeason(stage: Stage, { rounds }: Calendar) {
  const { ledger, posts, line, observer } = stage;
  for (const { id, stage: state } of ledger.games)
    ensure(state.phase === 'finished', 'stuck', () => `round ${id} is in the phase ${state.phase}`);
  const march = postsByRound(stage).filter((_, index) => rounds[index].openedAt < APRIL);
  const counted = march.map(([id]) => ledger.referees.get(id).totals).filter(({ length }) => length > 1);
  const due = new Map<string, number>();
  for (const totals of counted) {
    for (const { userId, points } of totals.filter((each) => each.userId !== null)) {
      const ahead = totals.filter((other) => other.points > points).length;
      due.set(userId, (due.get(userId) ?? 0) + (points > 0 ? (SEASON_POINTS[ahead] ?? 1) : 1));
    }
  }
  const rows = (await line.db.select().from(seasonRanks)).filter(({ month }) => month === '2026-03');
  const [is, shouldBe] = [rows.map(({ userId, points }) => [userId, points]), [...due]].map((all) =>
    all.sort().join(' '),
  );
  ensure(is === shouldBe, 'season', () => `March has ${is}, not ${shouldBe}`);

  const announcements = posts.all.filter(
    ({ body, messageId }) => messageId && body.includes('The season is over'),
  );
  const once = announcements.filter(
    (post, index) =>
      index === announcements.length - 1 ||
      !(posts.lateRepeatsOf(post).length > 0 && posts.wasDisturbed(post)),
  );
  ensure(once.length === Math.min(1, counted.length), 'season', () => `${once.length} announcements`);
  if (once.length > 0) observer.coverage.count('day:season');
  for (const post of posts.all.filter(({ body }) => !body.includes('do=dayWrite')))
    ensure(pingedBy(post).length === 0, 'pings', () => `somebody is pinged in ${post.body}`);
}
