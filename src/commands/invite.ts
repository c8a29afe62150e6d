import { channelMention } from '@discordjs/builders';
import { invitationPrint, sendInvitation } from '../discord/delivery/invitations.ts';
import { escapeText } from '../discord/views/escape.ts';
import { screen } from '../discord/views/screen.ts';
import { requireInitiator, requireLive, requirePlayer } from '../game/guards.ts';
import { LIMITS } from '../game/limits.ts';
import { refuse } from '../game/refusal.ts';
import { playerOf } from '../game/roster.ts';
import type { Game, Seat } from '../game/state.ts';
import { clip } from '../game/text/clean.ts';
import { show } from '../interactions/answer.ts';
import { explainSetback } from '../interactions/posting.ts';
import type { Visit } from '../interactions/visit.ts';
import { wordsIn } from '../locales/index.ts';
import { addInvitationMessage } from '../store/invitation-messages.ts';
import { saveInvitations } from '../store/invitations.ts';
import { inviteByMail } from './invite-by-mail.ts';
import { parseMentions } from './mentions.ts';
import { described, type Subcommand, subcommand } from './subcommand.ts';

const UNREAD_LIMIT = 200;

/** Answers privately, since anyone can read a command's options on a public reply. */
export const invite: Subcommand = {
  definition: subcommand('invite')
    .addStringOption((option) => described(option, 'players', 'players'))
    .addStringOption((option) => described(option, 'emails', 'emails')),

  async run(visit, options) {
    const { game, actor } = await visit.look(await visit.locate());
    requireLive(game);
    const { seat } = requirePlayer(game, actor);
    const emails = options.getString('emails');
    const { userIds, unread } = parseMentions(options.getString('players') ?? '');
    if (emails !== null) requireInitiator(game, actor);
    else if (userIds.length === 0) refuse({ code: 'nobodyMentioned' });

    // Pings first: they can still be refused, and a refusal must mean that no mail goes out.
    const words = wordsIn(game.settings.language).notice;
    return show(
      screen('neutral', [
        userIds.length > 0 && (await inviteByMention(visit, game, seat, userIds)),
        unread.length > 0 && words.unread(escapeText(clip(unread.join(', '), UNREAD_LIMIT))),
        ...(emails === null ? [] : await inviteByMail(visit, game, emails)),
      ]),
    );
  },
};

async function inviteByMention(visit: Visit, game: Game, from: Seat, userIds: string[]): Promise<string> {
  if (userIds.length > LIMITS.mentionsPerInvitation) refuse({ code: 'tooManyMentions' });
  const words = wordsIn(game.settings.language).notice;
  const invited = userIds.filter((userId) => (playerOf(game, userId)?.status ?? 'left') === 'left');
  if (invited.length === 0) return words.alreadyPlaying;
  visit.doorman.countInvitations(visit.origin.caller.userId, invited.length);
  await saveInvitations(visit.app.db, game.id, invited);
  await ping(visit, game, from, invited);
  return words.invited(invited.length, channelMention(game.channelId));
}

async function ping(visit: Visit, game: Game, from: Seat, userIds: string[]): Promise<void> {
  const { app, delivery, origin } = visit;
  const { id, channelId } = game;
  const sent = await sendInvitation(game, { from, userIds }, (payload) =>
    delivery.messenger.post(channelId, payload, origin.caller.serial),
  );
  if (sent.obstacle) refuse(explainSetback(visit, channelId, sent.obstacle));
  const print = invitationPrint(game, { from, userIds });
  await addInvitationMessage(app.db, id, sent.value.messageId, { channelId, from, userIds, print });
}
