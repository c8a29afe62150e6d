import type { GameView } from '../../game/view/game-view.ts';
import { saveInvitationPrint } from '../../store/invitation-messages.ts';
import type { ShownInvitation } from '../../store/shown.ts';
import { numbered } from '../views/board/board.ts';
import { invitationScreen } from '../views/board/lobby.ts';
import type { Job } from './job.ts';
import type { Sent } from './messenger.ts';
import { type PlainPayload, plainPayloadOf, printOf } from './payload.ts';

type Invitation = Pick<ShownInvitation, 'from' | 'userIds'>;

export function invitationPrint(game: GameView, { from, userIds }: Invitation): number {
  return printOf(invitationScreen(game, from, userIds));
}

/** An invitation stays a plain message. If the server's filter blocks it, it goes without the name. */
export async function sendInvitation<Value>(
  game: GameView,
  { from, userIds }: Invitation,
  call: (payload: PlainPayload) => Promise<Sent<Value>>,
): Promise<Sent<Value>> {
  const send = (shown: GameView): Promise<Sent<Value>> =>
    call(plainPayloadOf(invitationScreen(shown, from, userIds)));
  const sent = await send(game);
  return sent.obstacle === 'blocked' ? send(numbered(game)) : sent;
}

/** Edits the invitations that are out of date, as when someone whom they name has deleted their data. */
export async function showInvitations({ app, game, shown, messenger }: Job): Promise<void> {
  for (const [messageId, invitation] of Object.entries(shown.invitations ?? {})) {
    const print = invitationPrint(game, invitation);
    if (print === invitation.print) continue;
    const { obstacle } = await sendInvitation(game, invitation, (payload) =>
      messenger.edit(invitation.channelId, messageId, payload),
    );
    const mayPass = obstacle === 'forbidden' || obstacle === 'archived';
    if (!mayPass) await saveInvitationPrint(app.db, game.id, messageId, print);
  }
}
