import type { ActionContext, ActionOf } from '../action.ts';
import { isValid } from '../judging/verdict.ts';
import { refuse } from '../refusal.ts';
import { findMember } from '../roster.ts';
import type { Game, LineRef } from '../state.ts';
import { lastMarksOf, marksFor } from '../view/judging-view.ts';
import { correct } from './correction.ts';
import { mark } from './rating.ts';
import { vote } from './shares.ts';

/** Applies the menu that strikes lines of several categories at once, as one mark or correction for each category. */
export function strike(game: Game, action: ActionOf<'strike'>, context: ActionContext): Game {
  const { round, fix, among, struck } = action;
  if (!fix && game.stage.phase === 'rating' && game.stage.judging.shares) return vote(game, action, context);
  const linesIn = (refs: readonly LineRef[], category: number): number[] =>
    refs.filter((ref) => ref.category === category).map(({ line }) => line);
  const member = findMember(game, context.actor.userId) ?? refuse({ code: 'notPlaying' });
  const marks = fix ? lastMarksOf(game) : marksFor(game, member, context.actor);
  const changed = among.filter(
    ({ category, line }) =>
      isValid(marks?.categories[category]?.verdict ?? [], line) === linesIn(struck, category).includes(line),
  );
  const apply = (before: Game, category: number): Game => {
    const lines = linesIn(changed, category);
    const change = { among: lines, struck: linesIn(struck, category).filter((line) => lines.includes(line)) };
    return fix
      ? correct(before, { type: 'correct', round, category, change }, context)
      : mark(before, { type: 'mark', round, category, change }, context);
  };
  // A press that changes nothing is still refused if it comes too late, or from the wrong person.
  if (changed.length === 0) apply(game, 0);
  return [...new Set(changed.map(({ category }) => category))].reduce(apply, game);
}
