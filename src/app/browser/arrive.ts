// What a browser finds behind a link, and the three ways in which it gets a seat.

import { randomBytes, randomInt } from 'node:crypto';
import type { Action } from '../../game/action.ts';
import { ownerOfLink, seatHeldBy } from '../../game/browser/holders.ts';
import { BROWSER_ID_PREFIX } from '../../game/browser/names.ts';
import { decide } from '../../game/decide.ts';
import type { Language } from '../../game/language.ts';
import { PATIENCE } from '../../game/limits.ts';
import { type Refusal, refuse } from '../../game/refusal.ts';
import type { Game, Person } from '../../game/state.ts';
import type { DoorView } from '../../game/view/door-view.ts';
import type { App } from '../app.ts';
import { type Snapshot, snapshotOf } from '../snapshot.ts';
import { gameOfCode, isOfKind, opens } from './codes.ts';
import type { BrowserSeat } from './seat.ts';
import { type Browser, hashOfSecret } from './secrets.ts';

export type Arrival =
  | { kind: 'seat'; seat: BrowserSeat }
  | { kind: 'screen'; gameId: string }
  | { kind: 'own'; gameId: string; language: Language; name: string }
  | { kind: 'join'; gameId: string; language: Language; refusal?: Refusal; request?: DoorView['request'] };

const DEAD_LINK = { code: 'deadLink' } as const;

/** Opening a link takes nothing, since previews and mail scanners open links too. Undefined for a dead link. */
export function arrivalIn(
  app: App,
  snapshot: Snapshot,
  code: string,
  browser: Browser | undefined,
): Arrival | undefined {
  const { game } = snapshot;
  const { id: gameId, stage } = game;
  const at = app.clock.now();
  if (game.daily || (stage.phase === 'finished' && at >= stage.at + PATIENCE.seat)) return undefined;
  if (isOfKind(code, 'screen'))
    return opens(app, code, game, 'screen') ? { kind: 'screen', gameId } : undefined;
  const ownLink = isOfKind(code, 'own') ? hashOfSecret(code) : undefined;
  const { seat, owner, request, refusal } = snapshot.doorFor({ holder: browser?.holder, ownLink, at });
  const { language } = game.settings;
  if (owner !== undefined) return { kind: 'own', gameId, language, name: owner };
  if (seat && browser) return { kind: 'seat', seat: { ...seat, holder: browser.holder, gameId } };
  return opens(app, code, game, 'join') ? { kind: 'join', gameId, language, refusal, request } : undefined;
}

/** A browser that has a seat already keeps it, so a join whose answer was lost can be sent again. */
export async function joinByLink(
  app: App,
  code: string,
  browser: Browser,
  name: string,
): Promise<BrowserSeat> {
  const userId = BROWSER_ID_PREFIX + randomBytes(8).toString('hex');
  const snapshot = await actAtDoor(app, code, browser, (game) => {
    const seated = seatHeldBy(game, browser.holder);
    if (seated) return seated.status === 'kicked' ? refuse({ code: 'kicked' }) : undefined;
    if (!opens(app, code, game, 'join')) refuse(DEAD_LINK);
    return { action: { type: 'joinByLink' }, person: { userId, name } };
  });
  return seatIn(app, snapshot, browser);
}

/** A browser asks once for each link. Asking again changes nothing. */
export async function askForSeat(app: App, code: string, browser: Browser, name: string): Promise<void> {
  const number = randomInt(100, 990);
  await actAtDoor(app, code, browser, (game) => {
    if (!opens(app, code, game, 'join')) refuse(DEAD_LINK);
    if (game.seatRequests?.some(({ holder }) => holder === browser.holder)) return undefined;
    return { action: { type: 'askForSeat', name, number }, person: { userId: '', name: '' } };
  });
}

/** Spends the one-time link of a player who has an account. */
export async function takeOwnSeat(app: App, code: string, browser: Browser): Promise<BrowserSeat> {
  const hash = hashOfSecret(code);
  const snapshot = await actAtDoor(app, code, browser, (game) => {
    const owner = ownerOfLink(game, hash, app.clock.now());
    if (owner?.userId)
      return { action: { type: 'spendOwnLink', hash }, person: { userId: owner.userId, name: owner.name } };
    const seated = seatHeldBy(game, browser.holder);
    return seated && !seated.inBrowser ? undefined : refuse(DEAD_LINK);
  });
  return seatIn(app, snapshot, browser);
}

/** `choose` checks the code against the very version that is changed. It returns nothing if all is done already. */
async function actAtDoor(
  app: App,
  code: string,
  { holder }: Browser,
  choose: (game: Game) => { action: Action; person: Person } | undefined,
): Promise<Snapshot> {
  const changed = await app.games.change(gameOfCode(code) ?? refuse(DEAD_LINK), {
    receivedAt: app.clock.now(),
    decide(game, moment) {
      const chosen = game.daily ? refuse(DEAD_LINK) : choose(game);
      if (!chosen) return { game, events: [] };
      return decide(game, chosen.action, {
        ...moment,
        actor: { ...chosen.person, holder, moderator: false },
      });
    },
  });
  const { stored, decision } = changed ?? refuse(DEAD_LINK);
  return decision.refusal ? refuse(decision.refusal) : snapshotOf(stored);
}

function seatIn(app: App, snapshot: Snapshot, { holder }: Browser): BrowserSeat {
  const { seat } = snapshot.doorFor({ holder, at: app.clock.now() });
  return seat ? { ...seat, holder, gameId: snapshot.game.id } : refuse({ code: 'seatGone' });
}
