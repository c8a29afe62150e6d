import type { ActionOf, Occasion } from '../action.ts';
import { enter, finish } from '../flow.ts';
import {
  requireInitiator,
  requireInitiatorOrModerator,
  requireLive,
  requireRater,
  requireStage,
} from '../guards.ts';
import { refuse } from '../refusal.ts';
import { expectedSeats, liveRound, playerAt, writers } from '../roster.ts';
import { blankSheet } from '../sheet.ts';
import type { Game, Round, Seat } from '../state.ts';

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
  const voted = { ...round, skipVotes: [...new Set([...round.skipVotes, seat])] };
  const changed: Game = { ...game, stage: { ...stage, round: voted } };
  const { votes, needed } = skipTally(changed, voted);
  if (seat !== game.initiator && votes < needed) return changed;
  const called = { ...game, calls: game.calls + 1, waitingSince: now };
  return beginWriting(
    called,
    round.sheets.map((sheet) => sheet.seat),
    action.draw,
    now,
    voted,
  );
}

export function hasSpareLetter({ settings, drawn, scoredRounds }: Game): boolean {
  return settings.letters.length - drawn.length > settings.rounds - scoredRounds - 1;
}

/** It takes more than half of those who are there. */
export function skipTally(game: Game, round: Round): { votes: number; needed: number } {
  const voters = round.skipVotes.filter((seat) => playerAt(game, seat).status === 'playing');
  const there = new Set([...expectedSeats(game, round), ...voters]);
  return { votes: voters.length, needed: Math.floor(there.size / 2) + 1 };
}

function beginWriting(game: Game, seats: Seat[], draw: number, now: number, replaced?: Round): Game {
  const { categories, timeoutSeconds } = game.settings;
  const letter = drawLetter(game, draw);
  const round: Round = {
    number: game.scoredRounds + 1,
    letter,
    sheets: seats.map((seat) => blankSheet(seat, categories.length)),
    acted: replaced?.acted ?? [],
    late: [],
    admitted: [],
    skipVotes: [],
    precedents: [],
    calls: replaced?.calls ?? game.calls,
    skipped: replaced?.letter ?? null,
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
