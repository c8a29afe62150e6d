import type { ActionOf, Occasion } from '../action.ts';
import { enter, finish } from '../flow.ts';
import { requireInitiator, requireInitiatorOrModerator, requireLive } from '../guards.ts';
import { refuse } from '../refusal.ts';
import { activePlayers, liveRound } from '../roster.ts';
import { blankSheet } from '../sheet.ts';
import type { Game } from '../state.ts';

export function start(game: Game, action: ActionOf<'start'>, { actor, now }: Occasion): Game {
  requireBetweenRounds(game, action.round ?? game.scoredRounds + 1);
  requireInitiator(game, actor);
  const { categories, timeoutSeconds } = game.settings;
  const letter = drawLetter(game, action.draw);
  const round = {
    number: game.scoredRounds + 1,
    letter,
    sheets: activePlayers(game).map(({ seat }) => blankSheet(seat, categories.length)),
    acted: [],
    late: [],
    admitted: [],
  };
  const deadline = timeoutSeconds === null ? null : now + timeoutSeconds * 1000;
  return enter({ ...game, drawn: [...game.drawn, letter] }, { phase: 'writing', round, deadline });
}

export function end(game: Game, { afterRound }: ActionOf<'end'>, { actor, now }: Occasion): Game {
  requireLive(game);
  // A button left over from an earlier round must not throw away the one under way.
  if (afterRound !== undefined) requireBetweenRounds(game, afterRound + 1);
  requireInitiatorOrModerator(game, actor);
  return finish(game, 'ended', now);
}

function requireBetweenRounds(game: Game, next: number): void {
  requireLive(game);
  const underWay = liveRound(game);
  if (underWay) refuse({ code: 'roundUnderWay', round: underWay.number });
  if (next <= game.scoredRounds) refuse({ code: 'roundOver', round: next });
  if (next > game.scoredRounds + 1) refuse({ code: 'outdated' });
}

function drawLetter(game: Game, draw: number): string {
  const left = game.settings.letters.filter((letter) => !game.drawn.includes(letter));
  const letter = left[Math.floor(draw * left.length)];
  if (letter === undefined) throw new Error(`Game ${game.id} has no letter left`);
  return letter;
}
