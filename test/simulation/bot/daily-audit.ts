import { groupBy } from '../../../src/game/lookup.ts';
import { findMember } from '../../../src/game/roster.ts';
import { ensure } from '../findings.ts';
import type { Referee } from '../referee.ts';
import { keysIn } from '../words.ts';
import type { Calendar } from './calendar.ts';
import { listsOf } from './lists.ts';
import type { Scene } from './mishaps.ts';
import { pingedBy } from './pings.ts';
import type { Post } from './posts.ts';
import type { Stage } from './stage.ts';
import type { Visit } from './visit.ts';

const NEARLY_COMPLETE = ['Country', 'City', 'Capital', 'Chemical element'];
/** A post is drawn a few slow statements before it is sent. */
const DRAWING_MS = 15_000;

/** The posts that have brought a message about, by the round that they open. */
export function postsByRound({ posts }: Stage) {
  const opening = posts.all.filter(
    ({ body, messageId, nonce }) => messageId && nonce && body.includes('do=dayWrite'),
  );
  return [...groupBy(opening, ({ body }) => /do=dayWrite&game=(\w+)/.exec(body)[1])];
}

/** For when the faults have stopped: each round that was due has had one post, and each post is true. */
export function auditDailyPosts(scene: Scene, calendar: Calendar) {
  const { rounds, isPaused } = calendar;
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
    const isOpen = index === posted.length - 1 && !isPaused;
    ensure(!message || isOffered === isOpen, 'converged', () => String(message));
    const closed = stage.ledger.referees.get(posted[index - 1]?.[0]);
    if (message && closed?.game.scoredRounds) auditResult(scene, closed, message.text);
  }
  auditReminders(scene, posted.at(-1)[1][0]);
  auditPauses(scene, calendar);
  stage.observer.coverage.count('day:posts');
}

/** Each pause has had one post, which offers Resume for as long as the pause lasts. */
function auditPauses({ stage, deleted }: Scene, { pauses, isPaused }: Calendar) {
  const all = stage.posts.all.filter(
    ({ body, messageId, nonce }) => messageId && nonce && body.includes('do=resumeDaily'),
  );
  const posted = [...groupBy(all, ({ nonce }) => nonce).values()];
  ensure(posted.length === pauses, 'pause', () => `${posted.length} posts for ${pauses} pauses`);
  const offers = stage.general.messages.filter(({ buttons }) =>
    buttons.some(({ customId }) => customId === 'do=resumeDaily'),
  );
  const isDue = isPaused && posted.at(-1).some(({ messageId }) => !deleted.has(messageId));
  ensure(offers.length === Number(isDue), 'pause', () => `${offers.length} posts offer Resume`);
  if (isPaused) stage.observer.coverage.count('day:paused');
}

/** Every round has had its post, no letter comes twice in eleven days, and the usual mix is as the manual says. */
export function auditDraws(stage: Stage) {
  const days = postsByRound(stage).flatMap(([id]) => stage.ledger.referees.get(id)?.game ?? []);
  const drawn = stage.ledger.games.length;
  ensure(drawn === days.length, 'draw', () => `${days.length} of ${drawn} rounds have a post`);
  for (const [index, day] of days.entries()) {
    const [letter] = day.usedLetters;
    const isNew = days
      .slice(0, index)
      .slice(-10)
      .every(({ usedLetters }) => !usedLetters.includes(letter));
    ensure(isNew, 'draw', () => `${letter} has come again in ${day.id}`);
    const { packHash, categories } = day.settings;
    if (packHash) continue;
    const isFit =
      new Set(categories).size === 5 &&
      categories.filter((each) => NEARLY_COMPLETE.includes(each)).length === 3 &&
      listsOf(day).every((list) => list.wellKnownFor(letter).length > 0);
    ensure(isFit, 'draw', () => `${letter} has the categories ${categories}`);
    stage.observer.coverage.count('day:mix');
  }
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
