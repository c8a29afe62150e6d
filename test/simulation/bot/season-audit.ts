import type { ServerRole } from '../../../src/demo/stand-in/index.ts';
import { seasonRanks, seasons } from '../../../src/store/schema.ts';
import { ensure } from '../findings.ts';
import type { Referee } from '../referee.ts';
import type { Calendar } from './calendar.ts';
import { MINUTE } from './course.ts';
import { postsByRound } from './daily-audit.ts';
import type { Scene } from './mishaps.ts';
import { pingedBy } from './pings.ts';
import type { Stage } from './stage.ts';

const SEASON_POINTS = [10, 8, 6, 5, 4, 3, 2];

export const MARCH = { id: '2026-03', name: 'March 2026', from: 0, until: Date.parse('2026-03-31T22:00Z') };
export const APRIL = {
  id: '2026-04',
  name: 'April 2026',
  from: MARCH.until,
  until: Date.parse('2026-04-30T22:00Z'),
};

/** For the season that has ended last: it is ranked as the model has scored it, and only its winners have the role. */
export async function auditSeason(scene: Scene, { rounds }: Calendar, month: typeof MARCH, role: ServerRole) {
  const { stage, people } = scene;
  const { ledger, line, observer } = stage;
  const days = postsByRound(stage)
    .filter((_, index) => rounds[index].openedAt >= month.from && rounds[index].openedAt < month.until)
    .map(([id]) => ledger.referees.get(id));
  for (const { game } of days)
    ensure(
      game.stage.phase === 'finished',
      'stuck',
      () => `round ${game.id} is in the phase ${game.stage.phase}`,
    );
  const ranking = rankingOf(days);
  const rows = (await line.db.select().from(seasonRanks)).filter((row) => row.month === month.id);
  const [is, shouldBe] = [rows, ranking].map((all) =>
    all
      .map(({ userId, points, wins }) => [userId, points, wins])
      .sort()
      .join(' '),
  );
  ensure(is === shouldBe, 'season', () => `${month.name} has ${is}, not ${shouldBe}`);

  // Nobody moves up in a frozen season when its winner deletes their data.
  const frozenAt = (await line.db.select().from(seasons)).find((row) => row.month === month.id)?.frozenAt;
  const mayHaveLostWinner = [...ledger.visits.values()].some(
    ({ packet, arrivals }) =>
      packet.data.custom_id === 'do=forget' && arrivals.at(-1) > Number(frozenAt) - MINUTE,
  );
  const [best] = ranking;
  const winners = ranking
    .filter(({ points, wins }) => points === best.points && wins === best.wins)
    .map(({ userId }) => people.find(({ id }) => id === userId).name);
  const { holders } = role;
  ensure(
    holders.join() === winners.sort().join() || (holders.length === 0 && mayHaveLostWinner),
    'role',
    () => `[${holders}] have it, and [${winners}] have won ${month.name}`,
  );
  observer.coverage.count(holders.length > 0 ? 'role:held' : 'role:free');
  const count = announcementsOf(stage, month.name);
  ensure(
    count === Number(!!best) || (count === 1 && mayHaveLostWinner),
    'season',
    () => `${count} announcements`,
  );
  if (count > 0) observer.coverage.count('day:season');
  for (const post of stage.posts.all.filter(({ body }) => !body.includes('do=dayWrite')))
    ensure(pingedBy(post).length === 0, 'pings', () => `somebody is pinged in ${post.body}`);
}

/** The best come first. */
function rankingOf(days: Referee[]) {
  const sums = new Map<string, { userId: string; points: number; wins: number }>();
  for (const { totals } of days.filter((day) => day.totals.length > 1)) {
    for (const { userId, points, wins } of totals.filter((each) => each.userId !== null)) {
      const ahead = totals.filter((other) => other.points > points).length;
      const sum = sums.get(userId) ?? { userId, points: 0, wins: 0 };
      sum.points += points > 0 ? (SEASON_POINTS[ahead] ?? 1) : 1;
      sum.wins += wins;
      sums.set(userId, sum);
    }
  }
  return [...sums.values()].sort((a, b) => b.points - a.points || b.wins - a.wins);
}

/** One that a fault has kept the bot from noting until Discord had forgotten its nonce does not count. */
function announcementsOf({ posts }: Stage, name: string) {
  const all = posts.all.filter(
    ({ body, messageId }) => messageId && body.includes('The season is over') && body.includes(name),
  );
  return all.filter(
    (post) => post === all.at(-1) || !(posts.lateRepeatsOf(post).length > 0 && posts.wasDisturbed(post)),
  ).length;
}
