import { refuse } from '../../game/refusal.ts';
import type { Seat } from '../../game/state.ts';
import { type GameView, requireOffered } from '../../game/view/game-view.ts';
import { gamesOf } from '../../store/people.ts';
import type { App, Caller } from '../app.ts';
import { act } from '../change.ts';
import { look } from '../look.ts';
import { isLocalName } from '../network.ts';
import type { Outcome, Snapshot } from '../snapshot.ts';
import { newOwnCode, sharedCode } from './codes.ts';
import { setHolder } from './seat.ts';
import { hashOfSecret } from './secrets.ts';

type Linking = Pick<App, 'host' | 'secret'>;

/** Whether the host has turned browser seats on. */
export function hasPhones({ host }: Pick<App, 'host'>): boolean {
  return host.webUrl !== undefined;
}

function urlOf({ host }: Linking, code: string): string {
  return host.webUrl ? `${host.webUrl()}/#${code}` : refuse({ code: 'outdated' });
}

/** Whether a link works only within the network that the bot is in. */
export function isHomeAddress(link: string): boolean {
  return isLocalName(new URL(link).hostname);
}

/** The link that seats a phone, or that of the big screen, for the player whose view this is. */
export function linkFor(app: App, game: GameView, kind: 'join' | 'screen'): string {
  requireOffered(game, 'showLinks');
  return urlOf(app, sharedCode(app, game, kind));
}

/** For an invitation by mail. Undefined without browser seats. */
export function mailedLink(app: Linking, game: Parameters<typeof sharedCode>[1]): string | undefined {
  return app.host.webUrl && urlOf(app, sharedCode(app, game, 'join'));
}

/** For the big screen. Like a board, it does not tell how to get into a game for invited people. */
export function joinLinkOn(app: App, { game }: Pick<Snapshot, 'game'>): string | undefined {
  return game.stage.phase === 'finished' || game.settings.inviteOnly ? undefined : mailedLink(app, game);
}

/** Makes the one-time link with which the caller moves their own writing to a browser. */
export async function makeOwnLink(
  app: App,
  caller: Caller,
  id: string,
): Promise<{ outcome: Outcome; link: string }> {
  const code = newOwnCode(id);
  const link = urlOf(app, code);
  return { outcome: await act(app, caller, id, { type: 'makeOwnLink', hash: hashOfSecret(code) }), link };
}

/** Takes the caller's seat from the browser to which they had moved their writing. */
export async function disconnectBrowser(app: App, caller: Caller, id: string): Promise<Outcome> {
  await setHolder(app, id, caller.userId);
  return look(app, caller, id);
}

export async function answerSeatRequest(
  app: App,
  caller: Caller,
  id: string,
  answer: { seat: Seat; number: number; yes: boolean },
): Promise<Outcome> {
  const outcome = await act(app, caller, id, { type: 'answerSeatRequest', ...answer });
  // The answer itself is saved, and must not be reported as failed.
  if (answer.yes && !outcome.refusal)
    await handOnOtherSeats(app, id, answer.seat).catch((err: unknown) =>
      app.log.warn({ err, game: id }, 'could not hand on the earlier seats of a browser player'),
    );
  return outcome;
}

/** Play again has carried the player through other games, in which the old browser must lose them too. */
async function handOnOtherSeats(app: App, id: string, seat: Seat): Promise<void> {
  const member = (await app.games.read(id))?.game.members.find((each) => each.seat === seat);
  if (!member?.userId || !member.holder) return;
  for (const other of await gamesOf(app.db, member.userId))
    if (other !== id) await setHolder(app, other, member.userId, member.holder);
}
