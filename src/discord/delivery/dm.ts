import type { ShownDm } from '../../app/showing.ts';
import { type Addressee, drawDm, dueDm, isDue } from './draw.ts';
import type { Pass } from './pass.ts';
import { fingerprintOf, payloadOf, plainPayloadOf } from './payload.ts';

/** Keeps one DM with the open conflicts up to date, and closes it when they are settled or passed on. */
export async function showDm(pass: Pass): Promise<void> {
  const { game, shown } = pass;
  // A post that got no answer is repeated even if the ruling is over. Its nonce brings back the DM's id, which
  // is needed to take the buttons away.
  if (shown.postingDm) await post(pass, shown.postingDm);
  else if (shown.dm) await refresh(pass, shown.dm);
  if (shown.dm && !isDue(game, shown.dm)) shown.dm = null;
  const due = dueDm(game);
  if (!due || shown.dm) return;
  // This is saved first, so that a restart knows that the DM may have been posted.
  shown.postingDm = due;
  await pass.save();
  await post(pass, due);
}

async function post(pass: Pass, addressee: Addressee): Promise<void> {
  const { shown } = pass;
  const dm: ShownDm = { ...addressee, sent: await send(pass, addressee) };
  shown.dm = dm;
  shown.postingDm = undefined;
  shown.posts.dms += 1;
  await pass.save();
  await refresh(pass, dm);
}

async function send(pass: Pass, due: Addressee): Promise<ShownDm['sent']> {
  const { game, shown } = pass;
  const { messenger } = pass.tools;
  const channel = await messenger.openDm(due.userId);
  // A game in the bot's own DM has its board there already.
  if (channel.obstacle || channel.value === game.channelId) return null;
  // Discord remembers a nonce for the bot as a whole, so each round and addressee needs its own.
  const nonce = `${game.id}:d${due.round}:${shown.posts.dms}:${due.userId.slice(-8)}`;
  const sent = await messenger.post(channel.value, plainPayloadOf(drawDm(pass.snapshot, due)), nonce);
  if (sent.obstacle) return null;
  // It was posted plain so that its notification has text. Having no fingerprint, it is edited into shape next.
  return { channelId: channel.value, messageId: sent.value.messageId, fingerprint: null };
}

async function refresh(pass: Pass, dm: ShownDm): Promise<void> {
  const { sent } = dm;
  if (!sent) return;
  const screen = drawDm(pass.snapshot, dm);
  const fingerprint = fingerprintOf(screen);
  if (fingerprint === sent.fingerprint) return;
  sent.fingerprint = null;
  const { obstacle } = await pass.tools.messenger.edit(
    sent.channelId,
    sent.messageId,
    payloadOf(screen, fingerprint),
  );
  if (obstacle) dm.sent = null;
  else sent.fingerprint = fingerprint;
}
