import { requireAbility } from '../abilities.ts';
import type { ActionContext, ActionOf } from '../action.ts';
import { requireStage } from '../guards.ts';
import { answerBy, isSameQuestion, merge, tallyOf } from '../judging/conflicts.ts';
import { refuse } from '../refusal.ts';
import { initiatorsSide } from '../roster.ts';
import type { Actor, Game, Judging, Question, StageOf } from '../state.ts';
import { withJudging } from './rating.ts';

function requireMayRule(game: Game, round: number, actor: Actor): StageOf<'ruling'> {
  const stage = requireStage(game, round, 'ruling');
  requireAbility(game, actor, 'rule');
  return stage;
}

export function rule(game: Game, { round, question, yes }: ActionOf<'rule'>, { actor }: ActionContext): Game {
  const stage = requireMayRule(game, round, actor);
  const open = withoutRuling(stage.judging, question);
  if (!merge(open).conflicts.some((conflict) => isSameQuestion(conflict, question)))
    refuse({ code: 'outdated' });
  return withJudging(game, stage, {
    ...open,
    rulings: [...open.rulings, { question, yes, by: initiatorsSide(game), wholesale: false }],
  });
}

export function undoRuling(
  game: Game,
  { round, question }: ActionOf<'undoRuling'>,
  { actor }: ActionContext,
): Game {
  const stage = requireMayRule(game, round, actor);
  return withJudging(game, stage, withoutRuling(stage.judging, question));
}

export function ruleRest(game: Game, { round, side }: ActionOf<'ruleRest'>, { actor }: ActionContext): Game {
  const stage = requireMayRule(game, round, actor);
  const by = initiatorsSide(game);
  const answerTo = (question: Question): boolean => {
    if (side === 'own') return answerBy(stage.judging, by, question) ?? refuse({ code: 'outdated' });
    return tallyOf(stage.judging, question).suggested === (side === 'suggestions');
  };
  const ruleAll = (judging: Judging, ofValidity: boolean): Judging => {
    const rulings = merge(judging)
      .conflicts.filter(({ other }) => (other === null) === ofValidity)
      .map((question) => ({ question, yes: answerTo(question), by, wholesale: true }));
    return { ...judging, rulings: [...judging.rulings, ...rulings] };
  };
  return withJudging(game, stage, ruleAll(ruleAll(stage.judging, true), false));
}

function withoutRuling(judging: Judging, question: Question): Judging {
  return {
    ...judging,
    rulings: judging.rulings.filter((ruling) => !isSameQuestion(ruling.question, question)),
  };
}
