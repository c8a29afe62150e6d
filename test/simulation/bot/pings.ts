import { ensure } from '../findings.ts';
import type { Post } from './posts.ts';
import type { Stage } from './stage.ts';

/** Whoever comes to lead the game is told that as well. */
const NEWS_OF_ROLE = /👑.*?\\n/g;

/** Who was notified of a post. */
export function pingedBy({ body, messageId }: Post): string[] {
  const allowed = messageId ? (JSON.parse(body).allowed_mentions?.users ?? []) : [];
  return allowed.filter((id: string) => body.includes(`<@${id}>`));
}

/**
 * In own time and autoplay, nobody is pinged twice for one round's writing or rating, unless there is news for them or
 * a fault has doubled the board. Only those who have played are pinged at all.
 */
export function auditPings({ posts, ledger, observer }: Stage) {
  const calls = new Map<string, Post[]>();
  for (const post of posts.all) {
    const [, kind, id, round] = /do=(write|rate|confirm)&game=(\w+)&round=(\d+)/.exec(post.body) ?? [];
    const referee = ledger.referees.get(id);
    const { pace, autoplay } = referee?.game.settings ?? {};
    if (pace !== 'own-time' && !autoplay) continue;
    for (const userId of pingedBy({ ...post, body: post.body.replace(NEWS_OF_ROLE, '') })) {
      const hasPlayed = [...ledger.visits.values()].some(
        (visit) => visit.userId === userId && visit.sentAt <= post.at,
      );
      ensure(hasPlayed, 'pings', () => `${userId} has done nothing, and is pinged in ${post.body}`);
      const name = `${userId} ${id} ${round} ${kind === 'write' ? 'writing' : 'rating'}`;
      const earlier = calls.get(name) ?? [];
      calls.set(name, [...earlier, post]);
      const told = earlier.filter((each) => !posts.wasDisturbed(each)).length;
      const news = ledger.newsIn(id, Number(round), kind === 'write');
      ensure(
        told <= news,
        'told once',
        () => `${name}: ${[...earlier, post].map(({ body }) => body).join('\n')}`,
      );
      observer.coverage.count(autoplay ? 'autoplay:told' : 'ownTime:told');
    }
  }
}
