import { refusalOf } from '../abilities.ts';
import { ownerOfLink, seatHeldBy } from '../browser/holders.ts';
import type { Refusal } from '../refusal.ts';
import { memberAt } from '../roster.ts';
import type { Game } from '../state.ts';

export interface Visitor {
  holder: string | undefined;
  /** The hash of the one-time link by which they come, if they do. */
  ownLink?: string | undefined;
  at: number;
}

/** What a game has for one browser. It holds no entry. */
export interface DoorView {
  seat: { userId: string; hasAccount: boolean } | undefined;
  /** The name of the member whose one-time link it brings. */
  owner: string | undefined;
  request: { name: string; number: number; state: 'waiting' | 'declined' } | undefined;
  /** Why it cannot join. */
  refusal: Refusal | undefined;
}

export function doorFor(game: Game, { holder, ownLink, at }: Visitor): DoorView {
  const member = seatHeldBy(game, holder);
  const request = game.seatRequests?.find((each) => each.holder === holder);
  const stranger = { userId: '', name: '', moderator: false, invited: true, userHash: holder };
  return {
    seat: member?.userId ? { userId: member.userId, hasAccount: !member.inBrowser } : undefined,
    owner: ownLink === undefined ? undefined : ownerOfLink(game, ownLink, at)?.name,
    request: request && {
      name: memberAt(game, request.seat).name,
      number: request.number,
      state: request.isDeclined ? 'declined' : 'waiting',
    },
    refusal: refusalOf(game, stranger, 'join'),
  };
}
