import type { Occasion } from './action.ts';
import { PATIENCE } from './limits.ts';
import { type Refusal, refuse } from './refusal.ts';
import { playerAt, playerOf, sheetOf } from './roster.ts';
import type { Actor, Game, Phase, Player, Round, Sheet, Stage, StageOf } from './state.ts';

export function requireLive(game: Game): void {
  if (game.stage.phase === 'finished') refuse({ code: 'gameOver' });
}

export function requirePlayer(game: Game, actor: Actor): Player {
  const player = playerOf(game, actor.userId);
  if (player?.status === 'playing') return player;
  return refuse({ code: player?.status === 'kicked' ? 'kicked' : 'notPlaying' });
}

export function requireSheet(game: Game, round: Round, actor: Actor): Sheet {
  const { seat, hosts } = requirePlayer(game, actor);
  return sheetOf(round, seat) ?? refuse({ code: hosts ? 'hostsOnly' : 'playsNextRound' });
}

/** The players of a round rate it, and so may an initiator who got the role in its course. */
export function requireRater(game: Game, round: Round, actor: Actor): Player {
  if (!isInitiator(game, actor)) requireSheet(game, round, actor);
  return requirePlayer(game, actor);
}

export function isInitiator(game: Game, actor: Pick<Actor, 'userId'>): boolean {
  return playerAt(game, game.initiator).userId === actor.userId;
}

export function requireInitiator(game: Game, actor: Actor): void {
  if (!isInitiator(game, actor)) refuse(initiatorOnly(game, false));
}

export function requireInitiatorOrModerator(game: Game, actor: Actor): void {
  if (!actor.moderator && !isInitiator(game, actor)) refuse(initiatorOnly(game, true));
}

function initiatorOnly(game: Game, orModerator: boolean): Refusal {
  return { code: 'initiatorOnly', initiator: playerAt(game, game.initiator).name, orModerator };
}

type RoundPhase = 'writing' | 'grace' | 'rating' | 'ruling';
const ROUND_ORDER: readonly Phase[] = ['writing', 'grace', 'rating', 'ruling'];

/** The stage, if it is one of `phases` in round `number`. A command names no round and means the current one. */
export function requireStage<P extends RoundPhase>(
  game: Game,
  number: number | undefined,
  ...phases: [P, ...P[]]
): StageOf<P> {
  const { stage } = game;
  if (stage.phase === 'finished') refuse({ code: 'gameOver' });
  if (stage.phase === 'lobby') refuse({ code: 'notStarted' });
  const round = number ?? game.scoredRounds + (stage.phase === 'scored' ? 0 : 1);
  if (round <= game.scoredRounds) refuse({ code: 'roundOver', round });
  if (stage.phase === 'scored' || round !== stage.round.number) refuse({ code: 'outdated' });
  if (isIn(stage, phases)) return stage;
  if (ROUND_ORDER.indexOf(stage.phase) < ROUND_ORDER.indexOf(phases[0])) {
    refuse({ code: stage.phase === 'rating' ? 'stillRating' : 'stillWriting' });
  }
  return refuse({ code: phases[0] === 'rating' ? 'ratingOver' : 'writingOver' });
}

function isIn<P extends Phase>(stage: Stage, phases: readonly P[]): stage is StageOf<P> {
  return phases.some((phase) => phase === stage.phase);
}

/** Notes a decision of the initiator's. The second tap of a double tap would answer the next question unread. */
export function withDecision(round: Round, { now, receivedAt = now }: Occasion): Round {
  if (round.decidedAt !== null && receivedAt - round.decidedAt < PATIENCE.doubleTap)
    refuse({ code: 'doubleTap' });
  return { ...round, decidedAt: now };
}
