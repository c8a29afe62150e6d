import type { ActionOf, Occasion } from '../action.ts';
import { finish } from '../flow.ts';
import {
  isInitiator,
  requireInitiator,
  requireInitiatorOrModerator,
  requireLive,
  requirePlayer,
  requireSheet,
  requireStage,
} from '../guards.ts';
import { PATIENCE } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { playerAt } from '../roster.ts';
import type { Game } from '../state.ts';
import { canBeHurried, canBeTakenOver, isDone, isIdle, waitingFor } from '../waiting.ts';
import { seatModerator, withInitiator } from './players.ts';

export function hurry(game: Game, { round, phase }: ActionOf<'hurry'>, { actor, now }: Occasion): Game {
  const stage = requireStage(game, round, phase);
  const { seat } = requireSheet(game, stage.round, actor);
  if (!isDone(stage, seat)) refuse({ code: 'finishYourselfFirst' });
  if (game.hurry) return game;
  if (!canBeHurried(game)) refuse({ code: 'tooEarlyToHurry' });
  const timeout = stage.phase === 'writing' ? stage.deadline : null;
  const deadline = Math.min(now + PATIENCE.hurry, timeout ?? Number.POSITIVE_INFINITY);
  return { ...game, hurry: { by: seat, deadline }, calls: game.calls + 1 };
}

export function takeOver(game: Game, { actor, now }: Occasion): Game {
  requireLive(game);
  if (actor.moderator) {
    const joined = seatModerator(game, actor);
    return withInitiator(joined, requirePlayer(joined, actor).seat, now);
  }
  const { seat } = requirePlayer(game, actor);
  if (game.takeover || isInitiator(game, actor)) return game;
  if (!canBeTakenOver(game))
    refuse({ code: 'tooEarlyToTakeOver', initiator: playerAt(game, game.initiator).name });
  const { stage } = game;
  const isInitiatorDone =
    (stage.phase === 'writing' || stage.phase === 'rating') && isDone(stage, game.initiator);
  if (isInitiatorDone && waitingFor(game).includes(seat)) refuse({ code: 'waitsForYou' });
  return { ...game, takeover: { by: seat, deadline: now + PATIENCE.keepRole }, calls: game.calls + 1 };
}

export function keepRole(game: Game, { actor, now }: Occasion): Game {
  requireLive(game);
  requireInitiator(game, actor);
  return withInitiator(game, game.initiator, now);
}

/** Anyone may clear a channel of a game that nobody plays. */
export function endIdle(game: Game, { askFirst }: ActionOf<'endIdle'>, { now }: Occasion): Game {
  requireLive(game);
  if (!isIdle(game, now)) refuse({ code: 'notIdle' });
  return askFirst ? refuse({ code: 'needsConfirmation' }) : finish(game, 'idle', now);
}

/** Lets a game outlive a channel that was deleted, locked or closed to the bot. */
export function move(game: Game, { channelId }: ActionOf<'move'>, { actor }: Occasion): Game {
  requireLive(game);
  requireInitiatorOrModerator(game, actor);
  return channelId === game.channelId ? game : { ...game, channelId };
}
