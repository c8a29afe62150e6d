// Somebody who has landed in another browser asks for their seat back, and the initiator answers.
import { requireAbility } from '../abilities.ts';
import type { ActionContext, ActionOf } from '../action.ts';
import { isLive } from '../checks/course.ts';
import { LIMITS } from '../limits.ts';
import { refuse } from '../refusal.ts';
import type { Game } from '../state.ts';
import { holderOf, seatHeldBy, waitingRequests, withHolder } from './holders.ts';
import { browserPlayerNamed } from './names.ts';

export function askForSeat(game: Game, action: ActionOf<'askForSeat'>, { actor }: ActionContext): Game {
  const holder = holderOf(actor);
  if (isLive(game)) refuse({ code: 'gameOver' });
  if (seatHeldBy(game, holder)) refuse({ code: 'browserHasSeat' });
  if (game.kicks.some(({ userHash }) => userHash === holder)) refuse({ code: 'kicked' });
  const { seat } = browserPlayerNamed(game, action.name) ?? refuse({ code: 'noSeatOfName' });
  const { seatRequests: earlier = [] } = game;
  // A browser asks once, so that the initiator cannot approve one seat and give away another.
  if (earlier.some((request) => request.holder === holder)) refuse({ code: 'repeated' });
  if (earlier.length >= LIMITS.seatRequests) refuse({ code: 'tooManySeatRequests' });
  let { number } = action;
  while (earlier.some((request) => request.number === number)) number += 1;
  const asked = { ...game, seatRequests: [...earlier, { seat, holder, number, isDeclined: false }] };
  return game.isCalledForSeat !== undefined
    ? asked
    : { ...asked, isCalledForSeat: true, pingCount: game.pingCount + 1 };
}

/** Approving one request declines the others for the same seat. */
export function answerSeatRequest(
  game: Game,
  { seat, number, yes }: ActionOf<'answerSeatRequest'>,
  { actor }: ActionContext,
): Game {
  requireAbility(game, actor, 'answerSeatRequest');
  const asked =
    waitingRequests(game).find((request) => request.seat === seat && request.number === number) ??
    refuse({ code: 'outdated' });
  const seatRequests = (game.seatRequests ?? []).map((request) =>
    request === asked || (yes && request.seat === seat) ? { ...request, isDeclined: true } : request,
  );
  if (yes) return withHolder({ ...game, seatRequests, isCalledForSeat: undefined }, asked.seat, asked.holder);
  return { ...game, seatRequests, isCalledForSeat: false };
}
