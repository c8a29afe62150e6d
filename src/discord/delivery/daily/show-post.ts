import type { App } from '../../../app/app.ts';
import { forgetPost, notePost, noteTrouble, type OwedPost, settlePost } from '../../../app/schedule/posts.ts';
import type { PostTrouble } from '../../../game/schedule.ts';
import { makeCustomId } from '../../intents/intents.ts';
import { leadingIntent, postScreens, reminderScreen } from '../../views/schedule/post.ts';
import type { Screen } from '../../views/screen.ts';
import type { Messenger, RequestFailure, Sent } from '../requests/messenger.ts';
import { fingerprintOf, payloadOf, plainPayloadOf } from '../requests/payload.ts';
import { showOverflow } from './overflow.ts';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/** One attempt to make Discord show a post. A post that somebody has deleted is not made again. */
export async function showPost(app: App, messenger: Messenger, owed: OwedPost): Promise<void> {
  const { post, isLatest } = owed;
  const age = app.clock.now() - post.createdAt.getTime();
  const isRecent = age < DAY_MS;
  const isWanted = isLatest ? owed.opened !== undefined || isRecent : post.kind === 'ends' && isRecent;
  let failure = post.messageId === null ? await findEarlier(app, messenger, owed) : undefined;
  if (!failure && post.messageId === null) {
    if (!isWanted) return forgetPost(app, post);
    failure = await publish(app, messenger, owed);
  }
  if (!failure && post.messageId !== null) failure = await redraw(app, messenger, owed, post.messageId);
  if (failure !== 'channelGone' && post.messageId !== null)
    failure = (await showOverflow(app, messenger, owed)) ?? failure;

  const isGone = failure === 'channelGone' || (failure === 'messageGone' && post.overflow.length === 0);
  if (failure && failure !== 'messageGone') await noteTrouble(app, owed, troubleOf(failure));
  else if (owed.trouble !== 'mentionsFiltered') await noteTrouble(app, owed, null);
  if (isGone || (!failure && !isLatest && post.closedId === null)) return forgetPost(app, post);
  if (!failure || failure === 'messageGone') return settlePost(app, post);
  // The post of the day before would otherwise go on offering its round beside the new one.
  return settlePost(app, post, isWanted || age < 7 * DAY_MS ? HOUR_MS : DAY_MS);
}

function troubleOf(failure: RequestFailure): PostTrouble {
  return failure === 'channelGone' || failure === 'archived' || failure === 'filtered'
    ? failure
    : 'forbidden';
}

/** Discord honours a nonce for a few minutes only, so a post whose answer never came is looked for in its channel. */
async function findEarlier(
  app: App,
  messenger: Messenger,
  owed: OwedPost,
): Promise<RequestFailure | undefined> {
  const { post } = owed;
  if (post.sentAt === null) return undefined;
  const found = await messenger.find(
    post.channelId,
    post.sentAt.getTime(),
    makeCustomId(leadingIntent(post)),
  );
  if (!found.failure && found.value !== undefined) await notePost(app, post, { messageId: found.value });
  return found.failure;
}

async function publish(app: App, messenger: Messenger, owed: OwedPost): Promise<RequestFailure | undefined> {
  const { post, opened } = owed;
  const [people = []] = owed.mentions;
  const isRetry = post.sentAt !== null;
  if (!isRetry) await notePost(app, post, { sentAt: new Date(app.clock.now()) });
  // A post that pings is made plain, so that its notification has text, and is then edited into shape.
  const ping = opened && people.length > 0 && plainPayloadOf(reminderScreen(post.language, opened, people));
  const pinged = ping ? await messenger.post(post.channelId, ping, post.id) : undefined;
  const isPingBlocked = pinged?.failure === 'filtered';
  const { sent, screen } =
    pinged && !isPingBlocked
      ? { sent: pinged, screen: undefined }
      : await firstAllowed(postScreens({ ...owed, mentions: [] }), (each) =>
          messenger.post(post.channelId, payloadOf(each), post.id),
        );
  if (sent.failure) {
    if (!isRetry) await notePost(app, post, { sentAt: null });
    return sent.failure;
  }
  // On a second attempt, the nonce may have brought back a message that shows something else.
  const fingerprint = screen && !isRetry ? fingerprintOf(screen) : null;
  await notePost(app, post, { messageId: sent.value.messageId, fingerprint });
  await noteTrouble(app, owed, isPingBlocked ? 'mentionsFiltered' : null);
  return undefined;
}

async function redraw(
  app: App,
  messenger: Messenger,
  owed: OwedPost,
  messageId: string,
): Promise<RequestFailure | undefined> {
  const { post } = owed;
  const screens = postScreens(owed.trouble === 'mentionsFiltered' ? { ...owed, mentions: [] } : owed);
  const { sent, screen } = await firstAllowed(screens, async (each) =>
    fingerprintOf(each) === post.fingerprint
      ? { value: undefined }
      : messenger.edit(post.channelId, messageId, payloadOf(each)),
  );
  if (!sent.failure && fingerprintOf(screen) !== post.fingerprint)
    await notePost(app, post, { fingerprint: fingerprintOf(screen) });
  if (sent.failure !== 'archived') return sent.failure;
  // Nothing can be edited in an archived thread, but a message there can be removed. The next post opens it again.
  return (await messenger.remove(post.channelId, messageId)).failure ?? 'messageGone';
}

/** Tries ever barer screens while the server's filter blocks them. */
async function firstAllowed<Value>(
  [screen, ...barer]: [Screen, ...Screen[]],
  send: (screen: Screen) => Promise<Sent<Value>>,
): Promise<{ sent: Sent<Value>; screen: Screen }> {
  const sent = await send(screen);
  const [next, ...rest] = barer;
  return sent.failure === 'filtered' && next ? firstAllowed([next, ...rest], send) : { sent, screen };
}
