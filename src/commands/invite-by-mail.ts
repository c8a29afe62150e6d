import { parseAddresses } from '../app/mail/addresses.ts';
import { invitationText } from '../app/mail/compose.ts';
import type { ServerInvite } from '../app/mail/discord.ts';
import { queuedParts, sendYourselfParts } from '../discord/views/mail.ts';
import type { Part } from '../discord/views/screen.ts';
import type { Game } from '../game/state.ts';
import type { Origin } from '../interactions/origin.ts';
import type { Visit } from '../interactions/visit.ts';

/** Queues the mails, and returns what the initiator is told. */
export async function inviteByMail({ outbox, origin }: Visit, game: Game, typed: string): Promise<Part[]> {
  const { caller, names, webhook } = origin;
  const { language } = game.settings;
  const { addresses, unread } = parseAddresses(typed);
  const serverInvite = serverInviteFor(origin);
  const admissions = await outbox.queue({ game, caller, addresses, names, serverInvite, language, webhook });
  return admissions
    ? queuedParts(language, admissions, unread, serverInvite)
    : sendYourselfParts(language, invitationText({ game, names, inviterId: caller.userId }));
}

/** The bot opens the server to nobody whom the initiator could not let in. */
function serverInviteFor({ invites }: Origin): ServerInvite {
  if (!invites.callerMay) return { state: 'initiatorMayNot' };
  return invites.botMay ? { state: 'wanted', channelId: invites.channelId } : { state: 'botMayNot' };
}
