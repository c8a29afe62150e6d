import type { ActionOf } from '../game/action.ts';
import type { Person } from '../game/state.ts';
import { isInvited } from '../store/invitations.ts';
import type { App, Caller } from './app.ts';
import { act } from './change.ts';
import type { Outcome } from './snapshot.ts';
import { userHashOf } from './user-hash.ts';

/** `knowsSecretId` if the caller typed the ID of a private game, which is as good as an invitation. */
export async function joinGame(
  app: App,
  caller: Caller,
  id: string,
  knowsSecretId = false,
): Promise<Outcome> {
  const join = (invited: boolean): Promise<Outcome> =>
    act(app, caller, id, { type: 'join', invited, userHash: userHashOf(app, id, caller.userId) });
  // An open game needs no look at its invitations, unless it turns out to have become private.
  if (app.games.lastKnown(id)?.game.settings.inviteOnly === false) {
    const outcome = await join(knowsSecretId);
    if (outcome.refusal?.code !== 'inviteOnly') return outcome;
  }
  return join(knowsSecretId || (await isInvited(app.db, id, caller.userId)));
}

/** Opens a form. In autoplay that joins the game, on the same terms as `joinGame`. */
export async function openSheet(
  app: App,
  caller: Caller,
  id: string,
  action: ActionOf<'open'>,
): Promise<Outcome> {
  const asked = { ...action, userHash: userHashOf(app, id, caller.userId) };
  const outcome = await act(app, caller, id, asked);
  const isLetIn = outcome.refusal?.code === 'inviteOnly' && (await isInvited(app.db, id, caller.userId));
  return isLetIn ? act(app, caller, id, { ...asked, invited: true }) : outcome;
}

export function kickPlayer(app: App, caller: Caller, id: string, target: Person): Promise<Outcome> {
  return act(app, caller, id, { type: 'kick', target, userHash: userHashOf(app, id, target.userId) });
}
