import type { ShownDm } from '../store/shown.ts';
import { drawDm, dueDm, isDue } from './draw.ts';
import type { Job } from './job.ts';
import { payloadOf, printOf } from './payload.ts';

/** Keeps one DM with the open conflicts up to date, and closes it when they are settled or passed on. */
export async function showDm(job: Job): Promise<void> {
  const { game, shown } = job;
  if (shown.dm) await refresh(job, shown.dm);
  if (shown.dm && !isDue(game, shown.dm)) shown.dm = null;
  const due = dueDm(game);
  if (!due || shown.dm) return;
  const dm: ShownDm = { ...due, sent: await send(job, due) };
  shown.dm = dm;
  shown.posts.dms += 1;
  await job.save();
  await refresh(job, dm);
}

async function send(job: Job, due: Omit<ShownDm, 'sent'>): Promise<ShownDm['sent']> {
  const { game, messenger, shown } = job;
  const channel = await messenger.openDm(due.userId);
  if (channel.obstacle) return null;
  const screen = drawDm(game, due);
  const print = printOf(screen);
  // A nonce is remembered per author, so another addressee needs another.
  const nonce = `${game.id}:dm:${shown.posts.dms}:${due.userId.slice(-8)}`;
  const sent = await messenger.post(channel.value, payloadOf(screen, print), nonce);
  if (sent.obstacle) return null;
  return { channelId: channel.value, messageId: sent.value.messageId, print: sent.value.print ?? print };
}

async function refresh(job: Job, dm: ShownDm): Promise<void> {
  const { sent } = dm;
  if (!sent) return;
  const screen = drawDm(job.game, dm);
  const print = printOf(screen);
  if (print === sent.print) return;
  sent.print = null;
  const { obstacle } = await job.messenger.edit(sent.channelId, sent.messageId, payloadOf(screen, print));
  if (obstacle) dm.sent = null;
  else sent.print = print;
}
