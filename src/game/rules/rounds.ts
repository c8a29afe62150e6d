import type { ActionOf, Occasion } from '../action.ts';
import { beginWriting, finish, skipLetter } from '../flow.ts';
import {
  requireInitiator,
  requireInitiatorOrModerator,
  requireLive,
  requireRater,
  requireStage,
} from '../guards.ts';
import { refuse } from '../refusal.ts';
import { liveRound, writers } from '../roster.ts';
import { isBegun } from '../sheet.ts';
import type { Game } from '../state.ts';

export function start(game: Game, action: ActionOf<'start'>, { actor, now }: Occasion): Game {
  requireBetweenRounds(game, action.round ?? game.scoredRounds + 1);
  requireInitiator(game, actor);
  const seats = writers(game).map(({ seat }) => seat);
  if (seats.length === 0) refuse({ code: 'nobodyToPlay' });
  return beginWriting(game, seats, action.draw, now);
}

export function skip(game: Game, action: ActionOf<'skip'>, { actor, now }: Occasion): Game {
  const stage = requireStage(game, action.round, 'writing');
  const { round } = stage;
  const { seat } = requireRater(game, round, actor);
  if (action.drawn !== game.drawn.length) refuse({ code: 'letterSkipped' });
  if (!hasSpareLetter(game)) refuse({ code: 'noSpareLetter' });
  const voted = { ...round, skipVotes: [...new Set([...round.skipVotes, seat])], skipDraw: action.draw };
  if (seat !== game.initiator) return { ...game, stage: { ...stage, round: voted } };
  const wipesText = round.sheets.some((sheet) => isBegun(sheet) || (sheet.formOpen && sheet.seat !== seat));
  if (action.askFirst && wipesText) refuse({ code: 'needsConfirmation' });
  return skipLetter(game, voted, now);
}

export function hasSpareLetter({ settings, drawn, scoredRounds }: Game): boolean {
  return settings.letters.length - drawn.length > settings.rounds - scoredRounds - 1;
}

export function end(game: Game, { afterRound, askFirst }: ActionOf<'end'>, { actor, now }: Occasion): Game {
  requireLive(game);
  // A button left over from an earlier round must not throw away the one under way.
  if (afterRound !== undefined) requireBetweenRounds(game, afterRound + 1);
  requireInitiatorOrModerator(game, actor);
  if (askFirst) refuse({ code: 'needsConfirmation' });
  return finish(game, 'ended', now);
}

function requireBetweenRounds(game: Game, next: number): void {
  requireLive(game);
  const underWay = liveRound(game);
  if (underWay) refuse({ code: 'roundUnderWay', round: underWay.number });
  if (next <= game.scoredRounds) refuse({ code: 'roundOver', round: next });
  if (next > game.scoredRounds + 1) refuse({ code: 'outdated' });
}
