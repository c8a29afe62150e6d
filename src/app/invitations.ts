import { requireAbility } from '../game/abilities.ts';
import { LIMITS } from '../game/limits.ts';
import { refuse } from '../game/refusal.ts';
import { findMember } from '../game/roster.ts';
import { type GameView, requireOffered } from '../game/view/game-view.ts';
import { addInvitationMessage } from '../store/invitation-messages.ts';
import { saveInvitations } from '../store/invitations.ts';
import { tallyMails } from '../store/mail-tally.ts';
import type { ShownInvitation } from '../store/shown.ts';
import { actorOf } from './access.ts';
import type { App, Caller } from './app.ts';
import { mailedLink } from './browser/links.ts';
import { currentGame } from './look.ts';
import { invitationText } from './mail/compose.ts';
import type { Order, QueueResult } from './mail/enqueue.ts';
import type { Outbox } from './mail/outbox.ts';
import { MAIL_LIMITS } from './mail/settings.ts';

/** Lets people into the game even if it is private. Returns those who are not in it already. */
export async function invitePeople(
  app: App,
  caller: Caller,
  game: GameView,
  userIds: string[],
): Promise<string[]> {
  requireOffered(game, 'invite');
  if (userIds.length > LIMITS.mentionsPerInvitation) refuse({ code: 'tooManyMentions' });
  const invited = userIds.filter((userId) => (findMember(game, userId)?.status ?? 'left') === 'left');
  if (invited.length === 0) return [];
  app.throttle.countInvitations(caller.userId, invited.length);
  await saveInvitations(app.db, game.id, invited);
  return invited;
}

/** Keeps track of a posted invitation, so that a name can be taken out of it later. */
export function noteInvitationMessage(
  app: App,
  id: string,
  messageId: string,
  invitation: ShownInvitation,
): Promise<void> {
  return addInvitationMessage(app.db, id, messageId, invitation);
}

/** Queues the mails. If this bot sends none, it gives the text for the initiator to send instead. */
export async function inviteByMail(
  app: App,
  outbox: Outbox,
  id: string,
  order: Omit<Order, 'game'>,
): Promise<QueueResult[] | string> {
  const { caller, names } = order;
  const { game } = await currentGame(app, caller, id);
  requireAbility(game, actorOf(game, caller), 'inviteByMail');

  return (
    (await outbox.queue({ ...order, game })) ??
    invitationText({ game, names, inviterId: caller.userId, link: mailedLink(app, game) })
  );
}

/** How many mails went out for a game, and how many more it may send. */
export async function mailsOf(app: App, game: GameView): Promise<{ sent: number; left: number }> {
  const { sent, counted } = await tallyMails(app.db, game.id);
  return { sent, left: MAIL_LIMITS.game - counted };
}
