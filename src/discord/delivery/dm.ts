import type { ShownDm } from '../../store/shown.ts';
import { type Addressee, drawDm, dueDm, isDue } from './draw.ts';
import type { Job } from './job.ts';
import { payloadOf, plainPayloadOf, printOf } from './payload.ts';

/** Keeps one DM with the open conflicts up to date, and closes it when they are settled or passed on. */
export async function showDm(job: Job): Promise<void> {
  const { game, shown } = job;
  // Even if the ruling is over: only posting again finds the DM whose buttons have to go.
  if (shown.postingDm) await post(job, shown.postingDm);
  else if (shown.dm) await refresh(job, shown.dm);
  if (shown.dm && !isDue(game, shown.dm)) shown.dm = null;
  const due = dueDm(game);
  if (!due || shown.dm) return;
  shown.postingDm = due;
  await job.save();
  await post(job, due);
}

async function post(job: Job, addressee: Addressee): Promise<void> {
  const { shown } = job;
  const dm: ShownDm = { ...addressee, sent: await send(job, addressee) };
  shown.dm = dm;
  shown.postingDm = undefined;
  shown.posts.dms += 1;
  await job.save();
  await refresh(job, dm);
}

async function send(job: Job, due: Addressee): Promise<ShownDm['sent']> {
  const { game, messenger, shown } = job;
  const channel = await messenger.openDm(due.userId);
  if (channel.obstacle) return null;
  // A nonce is remembered per author, so another round or addressee needs another.
  const nonce = `${game.id}:d${due.round}:${shown.posts.dms}:${due.userId.slice(-8)}`;
  const sent = await messenger.post(channel.value, plainPayloadOf(drawDm(job.snapshot, due)), nonce);
  if (sent.obstacle) return null;
  // It is plain so that its notification has text. Without a print, the next edit gives it its shape.
  return { channelId: channel.value, messageId: sent.value.messageId, print: null };
}

async function refresh(job: Job, dm: ShownDm): Promise<void> {
  const { sent } = dm;
  if (!sent) return;
  const screen = drawDm(job.snapshot, dm);
  const print = printOf(screen);
  if (print === sent.print) return;
  sent.print = null;
  const { obstacle } = await job.messenger.edit(sent.channelId, sent.messageId, payloadOf(screen, print));
  if (obstacle) dm.sent = null;
  else sent.print = print;
}
