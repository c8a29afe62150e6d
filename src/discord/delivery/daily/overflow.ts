import type { App } from '../../../app/app.ts';
import { notePost, noteTrouble, type OwedPost } from '../../../app/schedule/posts.ts';
import { reminderScreen } from '../../views/schedule/post.ts';
import type { Messenger, RequestFailure } from '../requests/messenger.ts';
import { fingerprintOf, plainPayloadOf } from '../requests/payload.ts';

/** Posts the mentions that do not fit into the post, keeps them true, and removes them when the round is over. */
export async function showOverflow(
  app: App,
  messenger: Messenger,
  owed: OwedPost,
): Promise<RequestFailure | undefined> {
  const { post, opened } = owed;
  const { channelId } = post;
  const batches = opened && owed.trouble !== 'mentionsFiltered' ? owed.mentions.slice(1) : [];
  for (let index = 0; index < Math.max(batches.length, post.overflow.length); index += 1) {
    const people = batches[index] ?? [];
    const screen = opened && people.length > 0 ? reminderScreen(post.language, opened, people) : undefined;
    const fingerprint = screen ? fingerprintOf(screen) : 0;
    const shown = post.overflow[index];
    if (shown?.messageId === null || shown?.fingerprint === fingerprint) continue;
    let messageId = shown?.messageId ?? null;
    let failure: RequestFailure | undefined;
    if (messageId !== null) {
      if (screen) ({ failure } = await messenger.edit(channelId, messageId, plainPayloadOf(screen)));
      const mustGo = !screen || failure === 'archived' || failure === 'filtered';
      if (mustGo) ({ failure } = await messenger.remove(channelId, messageId));
      if (mustGo || failure) messageId = null;
    } else if (screen) {
      const sent = await messenger.post(channelId, plainPayloadOf(screen), `${post.id}:${index}`);
      if (sent.failure) failure = sent.failure;
      else messageId = sent.value.messageId;
    }
    if (failure === 'filtered') await noteTrouble(app, owed, 'mentionsFiltered');
    else if (failure && failure !== 'messageGone') return failure;
    await notePost(app, post, { overflow: post.overflow.toSpliced(index, 1, { messageId, fingerprint }) });
  }
  if (!opened && post.overflow.length > 0) await notePost(app, post, { overflow: [] });
  return undefined;
}
