import type { ActionOf, Occasion } from '../action.ts';
import { eraseSeat } from '../concealment.ts';
import { moveOn } from '../flow.ts';
import { requireInitiatorOrModerator, requireLive, requirePlayer } from '../guards.ts';
import { LIMITS } from '../limits.ts';
import { newPlayer } from '../new-game.ts';
import { refuse } from '../refusal.ts';
import { activePlayers, playerOf, withPlayer, writers } from '../roster.ts';
import type { Game, Person, Seat } from '../state.ts';
import { withoutLateSheet } from './late.ts';

export function join(game: Game, { invited }: ActionOf<'join'>, { actor }: Occasion): Game {
  requireLive(game);
  const known = playerOf(game, actor.userId);
  // A host who has passed on the role may come and play.
  if (known?.status === 'playing' && (!known.hosts || known.seat === game.initiator)) return game;
  if (known?.status === 'kicked') refuse({ code: 'kicked' });
  if (game.settings.inviteOnly && !known && !invited) refuse({ code: 'inviteOnly' });
  const isFull = writers(game).length >= LIMITS.players || (!known && game.players.length >= LIMITS.seats);
  if (isFull) refuse({ code: 'gameFull' });
  const seat = known?.seat ?? 1 + Math.max(...game.players.map((player) => player.seat));

  return { ...game, players: [...game.players.filter((other) => other !== known), newPlayer(actor, seat)] };
}

export function leave(game: Game, { actor, now }: Occasion): Game {
  requireLive(game);
  const { seat } = requirePlayer(game, actor);
  return unseat(game, seat, 'left', now);
}

export function kick(game: Game, { target }: ActionOf<'kick'>, { actor, now }: Occasion): Game {
  requireLive(game);
  requireInitiatorOrModerator(game, actor);
  if (target.userId === actor.userId) refuse({ code: 'kickSelf' });
  const { seat } = playerOf(game, target.userId) ?? notAPlayer(target);
  return withdraw(withoutLateSheet(unseat(game, seat, 'kicked', now), seat), seat);
}

export function handover(game: Game, { target }: ActionOf<'handover'>, { actor, now }: Occasion): Game {
  requireLive(game);
  requireInitiatorOrModerator(game, actor);
  const heir = playerOf(game, target.userId);
  return heir?.status === 'playing' ? withInitiator(game, heir.seat, now) : notAPlayer(target);
}

/** Gives, or confirms, the role. That ends any claim to it. */
export function withInitiator(game: Game, seat: Seat, now: number): Game {
  return {
    ...game,
    initiator: seat,
    tookOver: game.tookOver && seat === game.initiator,
    takeover: null,
    waitingSince: now,
  };
}

/** Takes a person out of a game, live or finished, with their name and all they wrote. Points stay with the seat. */
export function forget(game: Game, userId: string, now: number): Game {
  const player = playerOf(game, userId);
  if (!player) return game;
  const { seat } = player;
  const leaves = player.status === 'playing' && game.stage.phase !== 'finished';
  const left = leaves ? unseat(game, seat, 'left', now) : game;
  const nameless = withPlayer(left, seat, { userId: null, name: '', lastSerial: null });
  const erased = eraseSeat(withoutLateSheet(nameless, seat), seat);
  return moveOn(game, { ...erased, revision: game.revision + 1 }, now);
}

function notAPlayer({ name }: Person): never {
  return refuse({ code: 'notAPlayer', name });
}

function unseat(game: Game, seat: Seat, status: 'left' | 'kicked', now: number): Game {
  const takeover = game.takeover?.by === seat ? null : game.takeover;
  const rest = withPlayer({ ...game, takeover }, seat, { status });
  const [heir] = activePlayers(rest);
  return game.initiator === seat && heir ? withInitiator(rest, heir.seat, now) : rest;
}

/** Takes back what a kicked player has put into this phase, which nobody else has seen yet. */
function withdraw(game: Game, seat: Seat): Game {
  const { stage } = game;
  if (stage.phase === 'writing' || stage.phase === 'grace') {
    const sheets = stage.round.sheets.filter((sheet) => sheet.seat !== seat);
    // A round without any sheet would leave no record.
    return sheets.length === 0 ? game : { ...game, stage: { ...stage, round: { ...stage.round, sheets } } };
  }
  if (stage.phase === 'rating') {
    const ratings = stage.judging.ratings.filter((rating) => rating.seat !== seat);
    return { ...game, stage: { ...stage, judging: { ...stage.judging, ratings } } };
  }
  return game;
}
