import { requireAbility } from '../abilities.ts';
import type { ActionContext, ActionOf } from '../action.ts';
import { beginRound, skipLetter } from '../begin-round.ts';
import { isBetweenRounds, isLive } from '../checks/course.ts';
import { finish } from '../flow.ts';
import { memberOf, requireSameLetter, requireStage } from '../guards.ts';
import { isAutoplay, scoresAtEnd } from '../pace.ts';
import { finishScored } from '../patience.ts';
import { refuse } from '../refusal.ts';
import { isInitiator, membersOf, playingSides } from '../roster.ts';
import { isBegun } from '../sheet.ts';
import type { Game } from '../state.ts';
import { withFormClosed } from '../submits.ts';

export function start(game: Game, action: ActionOf<'start'>, context: ActionContext): Game {
  requireNextRound(game, action.round ?? game.scoredRounds + 1);
  requireAbility(game, context.actor, 'start');
  if (action.askFirst && isOneTeamAlone(game)) refuse({ code: 'needsConfirmation' });
  return beginRound(game, action.draw, context);
}

/** Several people would start as one team without an opponent, and teams are fixed from then on. */
function isOneTeamAlone(game: Game): boolean {
  const [only, ...others] = playingSides(game);
  return (
    game.stage.phase === 'lobby' &&
    !isAutoplay(game) &&
    only !== undefined &&
    others.length === 0 &&
    membersOf(game, only).length > 1
  );
}

export function skip(game: Game, action: ActionOf<'skip'>, { actor, now }: ActionContext): Game {
  const stage = requireStage(game, action.round, 'writing');
  const { round } = stage;
  requireSameLetter(game, action);
  requireAbility(game, actor, 'skip');
  const member = memberOf(game, actor);
  const { side } = member;
  const voted = { ...round, skipVotes: [...new Set([...round.skipVotes, side])], skipDraw: action.draw };
  if (!isInitiator(game, actor)) return { ...game, stage: { ...stage, round: voted } };
  const wipesText = withFormClosed(round, member).sheets.some((sheet) => isBegun(sheet) || sheet.formOpen);
  if (action.askFirst && wipesText) refuse({ code: 'needsConfirmation' });
  return skipLetter(game, voted, now);
}

export function end(game: Game, { afterRound, askFirst }: ActionOf<'end'>, context: ActionContext): Game {
  const { actor, now } = context;
  // A button left over from an earlier round must not throw away the one under way.
  if (afterRound !== undefined) requireNextRound(game, afterRound + 1);
  requireAbility(game, actor, 'end');
  if (askFirst) refuse({ code: 'needsConfirmation' });
  return scoresAtEnd(game) ? finishScored(game, 'ended', context) : finish(game, 'ended', now);
}

/** Refuses unless the game is between rounds and `next` is the round to come. Otherwise the button is an old one. */
function requireNextRound(game: Game, next: number): void {
  const refusal = isLive(game) ?? isBetweenRounds(game);
  if (refusal) refuse(refusal);
  if (next <= game.scoredRounds) refuse({ code: 'roundOver', round: next });
  if (next > game.scoredRounds + 1) refuse({ code: 'outdated' });
}
