import { createHmac, hkdfSync } from 'node:crypto';
import { refuse } from '../../game/refusal.ts';
import { knownId } from '../../game/roster.ts';
import type { Game } from '../../game/state.ts';
import { insertMails, lockMailCounts, type MailCount, relatedCounts } from '../../store/mail.ts';
import { type Admission, type Hold, MAIL_LIMITS, type Mailing } from '../../store/mailing.ts';
import type { App, Caller } from '../app.ts';
import { mailboxOf } from './addresses.ts';

export const DAY_MS = 24 * 3_600_000;
/** A report can only follow the command's own answer, which has this long. */
const ANSWER_MS = 3_000;

export interface Order extends Omit<Mailing, 'recipients' | 'toldOfDelay'> {
  game: Game;
  caller: Caller;
  addresses: string[];
}

/** Queues a mail for each address that the limits allow. The key of the hashes is derived from `secret`. */
export function admit({ db, clock, turns }: App, secret: string, order: Order): Promise<Admission[]> {
  const { game, caller, addresses, ...content } = order;
  const { serial, userId } = caller;
  const now = clock.now();
  const hash = hasher(secret);
  const shared = { serial, userId, gameId: game.id, createdAt: new Date(now) };
  const source = { ...shared, guildId: game.guildId, senderHash: hash(userId) };
  const wanted = addresses.map((address, index) => ({
    address,
    count: {
      ...source,
      number: index + 1,
      mailboxHash: hash(mailboxOf(address)),
      addressHash: hash(`${knownId(game)} ${address.toLowerCase()}`),
    },
  }));

  return turns.take('mail', () =>
    db.transaction(async (tx) => {
      await lockMailCounts(tx);
      const mailboxes = wanted.map(({ count }) => count.mailboxHash);
      const earlier = await relatedCounts(tx, source, mailboxes, now - DAY_MS);
      if (earlier.some((count) => count.serial === serial)) refuse({ code: 'repeated' });
      const added: MailCount[] = [];
      const admissions = wanted.map(({ address, count }) => {
        const hold = holdOf(count, [...earlier, ...added], now - DAY_MS);
        if (!hold) added.push(count);
        return { number: count.number, address, hold };
      });
      const mailing: Mailing = {
        ...content,
        toldOfDelay: false,
        recipients: admissions
          .filter(({ hold }) => !hold)
          .map(({ number, address }) => ({ number, address, state: 'waiting' })),
      };
      const row = { ...shared, dueAt: new Date(now + ANSWER_MS), content: mailing };
      if (added.length > 0) await insertMails(tx, row, added);
      return admissions;
    }),
  );
}

function holdOf(mail: MailCount, earlier: MailCount[], since: number): Hold | undefined {
  const recent = earlier.filter(({ createdAt }) => createdAt.getTime() > since);
  const sharing = (counts: MailCount[], field: keyof MailCount): number =>
    counts.filter((count) => count[field] === mail[field]).length;
  if (sharing(earlier, 'addressHash') > 0) return 'invited';
  if (sharing(earlier, 'gameId') >= MAIL_LIMITS.game) return 'game';
  if (sharing(recent, 'senderHash') >= MAIL_LIMITS.person) return 'person';
  if (sharing(recent, 'guildId') >= MAIL_LIMITS.server) return 'server';
  if (sharing(recent, 'mailboxHash') >= MAIL_LIMITS.recipient) return 'recipient';
  return undefined;
}

function hasher(secret: string): (text: string) => string {
  const key = Buffer.from(hkdfSync('sha256', secret, '', 'slf-bot mail limits', 32));
  return (text) => createHmac('sha256', key).update(text).digest('base64url');
}
