import { type Refusal, refuse } from './refusal.ts';
import { findMember } from './roster.ts';
import type { Actor, Game, Member, Phase, Stage, StageOf } from './state.ts';

export type RoundPhase = 'writing' | 'grace' | 'typing' | 'rating' | 'ruling';
const ROUND_ORDER: readonly Phase[] = ['writing', 'grace', 'typing', 'rating', 'ruling'];

/** A game, or a view of one. */
interface Progress {
  scoredRounds: number;
  stage: { phase: Phase };
}

/** Why round `number` is not under way. A command names no round and means the current one. */
export function roundRefusal(
  { stage: { phase }, scoredRounds }: Progress,
  number?: number,
): Refusal | undefined {
  if (phase === 'finished') return { code: 'gameOver' };
  if (phase === 'lobby') return { code: 'notStarted' };
  const round = number ?? scoredRounds + (phase === 'scored' ? 0 : 1);
  if (round <= scoredRounds) return { code: 'roundOver', round };
  return phase === 'scored' || round !== scoredRounds + 1 ? { code: 'outdated' } : undefined;
}

/** Why the round under way is in none of `phases`. */
export function phaseRefusal(
  game: Progress,
  phases: readonly [RoundPhase, ...RoundPhase[]],
): Refusal | undefined {
  const { phase } = game.stage;
  if (phases.some((wanted) => wanted === phase)) return undefined;
  const isEarly = ROUND_ORDER.indexOf(phase) < ROUND_ORDER.indexOf(phases[0]);
  const early = phase === 'rating' ? 'stillRating' : 'stillWriting';
  const late = phases[0] === 'rating' ? 'ratingOver' : 'writingOver';
  return roundRefusal(game) ?? { code: isEarly ? early : late };
}

/** Returns the stage if round `number` is in one of `phases`. An old button is refused with what has happened since. */
export function requireStage<P extends RoundPhase>(
  game: Game,
  number: number | undefined,
  ...phases: [P, ...P[]]
): StageOf<P> {
  const { stage } = game;
  if (game.daily && stage.phase !== 'writing') refuse({ code: 'dayClosed' });
  const refusal = roundRefusal(game, number) ?? phaseRefusal(game, phases);
  return !refusal && isIn(stage, phases) ? stage : refuse(refusal ?? { code: 'outdated' });
}

function isIn<P extends Phase>(stage: Stage, phases: readonly P[]): stage is StageOf<P> {
  return phases.some((phase) => phase === stage.phase);
}

/** The actor's seat in the game. Call it after `requireAbility`, which gives an outsider a more exact refusal. */
export function memberOf(game: Game, actor: Actor): Member {
  return findMember(game, actor.userId) ?? refuse({ code: 'notPlaying' });
}

/** A round keeps its number when its letter is skipped, so only `lettersDrawn` shows that a button is outdated. */
export function requireSameLetter(
  game: Game,
  { lettersDrawn = game.usedLetters.length }: { lettersDrawn?: number },
): void {
  if (lettersDrawn !== game.usedLetters.length) refuse({ code: 'letterSkipped' });
}
