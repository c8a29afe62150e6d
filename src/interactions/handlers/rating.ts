import type { IntentOf } from '../../discord/views/intent.ts';
import { finishQuestionScreen } from '../../discord/views/questions.ts';
import { categoryScreen, partnerScreen } from '../../discord/views/rating/category.ts';
import { overviewScreen } from '../../discord/views/rating/overview.ts';
import { correctionPanel, type Panel, ratingPanel } from '../../discord/views/rating/panel.ts';
import { refusalText } from '../../discord/views/refusal.ts';
import { framed } from '../../discord/views/screen.ts';
import { noticeScreen } from '../../discord/views/status.ts';
import { requireRater, requireStage } from '../../game/guards.ts';
import type { Placement } from '../../game/judging/verdict.ts';
import { refuse } from '../../game/refusal.ts';
import { requireCorrectable } from '../../game/rules/correction.ts';
import { type Answer, show } from '../answer.ts';
import type { Seen, Visit } from '../visit.ts';
import { unless } from './unless.ts';

export async function rate(visit: Visit, intent: IntentOf<'rate'>): Promise<Answer> {
  return show(overviewScreen(wholePanel(await visit.look(intent.game), intent), intent));
}

export async function openCategory(visit: Visit, intent: IntentOf<'category'>): Promise<Answer> {
  return show(categoryScreen(panelOf(await visit.look(intent.game), intent), intent.category, intent));
}

export async function pickPartner(visit: Visit, intent: IntentOf<'pick'>): Promise<Answer> {
  return show(partnerScreen(panelOf(await visit.look(intent.game), intent), intent.category, intent.line));
}

export async function mark(visit: Visit, intent: IntentOf<'mark'>): Promise<Answer> {
  const { game, round, category, line } = intent;
  const seen = await visit.act(game, {
    type: intent.fix ? 'correct' : 'mark',
    round,
    category,
    change: { line, to: placementOf(intent) },
  });
  return show(categoryScreen(panelOf(seen, intent), category, { line }));
}

export async function strike(visit: Visit, intent: IntentOf<'strike'>, chosen: string[]): Promise<Answer> {
  const { game, round, category } = intent;
  const seen = await visit.act(game, {
    type: intent.fix ? 'correct' : 'mark',
    round,
    category,
    change: { struck: chosen.map(Number) },
  });
  return show(categoryScreen(panelOf(seen, intent), category, intent));
}

export function confirm(visit: Visit, intent: IntentOf<'confirm'>): Promise<Answer> {
  const showChanged = (seen: Seen): Answer => {
    const head = [refusalText(visit.origin.language, { code: 'ratingChanged' })];
    return show(framed(overviewScreen(wholePanel(seen, intent)), { head }));
  };
  return unless(visit, 'ratingChanged', showChanged, async () => {
    const { game, actor } = await visit.act(intent.game, {
      type: 'confirm',
      round: intent.round,
      seen: intent.seen ?? 0,
    });
    return show(noticeScreen(game, actor));
  });
}

export function finishRating(visit: Visit, intent: IntentOf<'finishRating'>): Promise<Answer> {
  return unless(
    visit,
    'needsConfirmation',
    ({ game }) => show(finishQuestionScreen(game, intent)),
    async () => {
      const { game, actor } = await visit.act(intent.game, {
        type: 'finishRating',
        round: intent.round,
        askFirst: !intent.sure,
      });
      return show(noticeScreen(game, actor));
    },
  );
}

function wholePanel({ game, actor }: Seen, { round, fix }: Panel['at'], edition?: number): Panel {
  if (fix) return correctionPanel(game, requireCorrectable(game, round, actor));
  const stage = requireStage(game, round, 'rating');
  return ratingPanel(game, stage, requireRater(game, stage.round, actor).seat, edition);
}

/** One category does not show what changed in the others, so its page passes on the overview's edition. */
function panelOf(seen: Seen, intent: Panel['at'] & { category?: number; line?: number }): Panel {
  const panel = wholePanel(seen, intent, intent.seen ?? 0);
  const lines = panel.categories[intent.category ?? 0]?.lines;
  if (!lines || (intent.line !== undefined && !lines[intent.line])) refuse({ code: 'outdated' });
  return panel;
}

function placementOf({ mark: pressed, partner }: IntentOf<'mark'>): Placement {
  if (pressed === 'invalid') return 'struck';
  return partner === undefined ? 'alone' : { partner };
}
