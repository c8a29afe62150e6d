import type { IntentOf } from '../../discord/views/intent.ts';
import { rulingScreen } from '../../discord/views/ruling.ts';
import { noticeScreen } from '../../discord/views/status.ts';
import { requireRuler } from '../../game/rules/ruling.ts';
import type { Question } from '../../game/state.ts';
import { type Answer, redraw, show } from '../answer.ts';
import type { Seen, Visit } from '../visit.ts';
import type { RoundTarget } from './target.ts';
import { unless } from './unless.ts';

export async function resolve(visit: Visit, target: RoundTarget): Promise<Answer> {
  const { game, actor } = await visit.look(target.game);
  return show(rulingScreen(game, requireRuler(game, target.round, actor)));
}

export async function rule(visit: Visit, intent: IntentOf<'rule'>): Promise<Answer> {
  const { game, round, answer } = intent;
  const action = { type: 'rule', round, question: questionOf(intent), yes: answer === 'yes' } as const;
  return unless(visit, 'doubleTap', nextConflict, async () => nextConflict(await visit.act(game, action)));
}

export async function undoRuling(visit: Visit, intent: IntentOf<'undo'>): Promise<Answer> {
  const { game, round } = intent;
  return nextConflict(await visit.act(game, { type: 'undoRuling', round, question: questionOf(intent) }));
}

export async function ruleRest(visit: Visit, { game, round, side }: IntentOf<'ruleRest'>): Promise<Answer> {
  return nextConflict(await visit.act(game, { type: 'ruleRest', round, side }));
}

function questionOf({ category, line, other }: IntentOf<'rule' | 'undo'>): Question {
  return { category, line, other: other ?? null };
}

function nextConflict({ stored, game, actor }: Seen): Answer {
  const { stage } = game;
  return redraw(stored, stage.phase === 'ruling' ? rulingScreen(game, stage) : noticeScreen(game, actor));
}
