import { eq } from 'drizzle-orm';
import type { Db } from './database.ts';
import { mailingSchema, waitingIn } from './mailing.ts';
import { mailCounts, mails } from './schema.ts';

/** How many of a game's mails count towards its limit, and how many of those have neither failed nor wait. */
export async function tallyMails(db: Db, gameId: string): Promise<{ counted: number; sent: number }> {
  const counts = await db.select().from(mailCounts).where(eq(mailCounts.gameId, gameId));
  const queued = await db.select().from(mails).where(eq(mails.gameId, gameId));
  const waiting = queued.flatMap(({ content }) => waitingIn(mailingSchema.parse(content)));
  const notFailed = counts.filter(({ addressHash }) => addressHash !== null);
  return { counted: counts.length, sent: notFailed.length - waiting.length };
}
