import { requireFreeChannel } from '../../app/create.ts';
import type { IntentOf } from '../../discord/views/intent.ts';
import { lateSheetsScreen } from '../../discord/views/late.ts';
import { clockTime, nameOf } from '../../discord/views/naming.ts';
import { endQuestionScreen } from '../../discord/views/questions.ts';
import type { Screen } from '../../discord/views/screen.ts';
import { screen } from '../../discord/views/screen.ts';
import { noticeScreen } from '../../discord/views/status.ts';
import { isInitiator, requireInitiator, requireStage } from '../../game/guards.ts';
import { liveRound } from '../../game/roster.ts';
import { wordsIn } from '../../locales/index.ts';
import { type Answer, redraw, show } from '../answer.ts';
import type { Seen, Visit } from '../visit.ts';
import type { RoundTarget, Target } from './target.ts';
import { unless } from './unless.ts';

export async function hurry(visit: Visit, { game: id, round, phase }: IntentOf<'hurry'>): Promise<Answer> {
  const { stored, game, actor } = await visit.act(id, { type: 'hurry', round, phase });
  return redraw(stored, noticeScreen(game, actor, wordsIn(game.settings.language).holdUp.hurried));
}

export async function takeOver(visit: Visit, target: Target): Promise<Answer> {
  const { game, actor } = await visit.act(target.game, { type: 'takeOver' });
  const words = wordsIn(game.settings.language).holdUp;
  const { takeover } = game;
  const claimed =
    takeover &&
    !isInitiator(game, actor) &&
    words.claimed(nameOf(game, takeover.by), nameOf(game, game.initiator), clockTime(takeover.deadline));
  return show(noticeScreen(game, actor, claimed || words.youLead));
}

export async function keepRole(visit: Visit, target: Target): Promise<Answer> {
  const { game, actor } = await visit.act(target.game, { type: 'keepRole' });
  return show(noticeScreen(game, actor, wordsIn(game.settings.language).holdUp.youLead));
}

export function endIdle(visit: Visit, intent: IntentOf<'endIdle'>): Promise<Answer> {
  return unless(
    visit,
    'needsConfirmation',
    ({ game }) => show(endQuestionScreen(game, intent)),
    async () => {
      await visit.act(intent.game, { type: 'endIdle', askFirst: !intent.sure });
      return show(screen('neutral', [wordsIn(visit.origin.language).holdUp.idleEnded]));
    },
  );
}

export async function move(visit: Visit, target: Target): Promise<Answer> {
  const { channelId } = visit.venue();
  const found = await visit.look(target.game);
  if (found.game.channelId !== channelId) await requireFreeChannel(visit.app, channelId);
  const { game } = await visit.act(target.game, { type: 'move', channelId });
  return show(screen('neutral', [wordsIn(game.settings.language).holdUp.moved]));
}

export async function lateSheets(visit: Visit, target: RoundTarget): Promise<Answer> {
  const seen = await visit.look(target.game);
  requireStage(seen.game, target.round, 'grace', 'rating', 'ruling');
  requireInitiator(seen.game, seen.actor);
  return show(whatIsLate(seen));
}

export async function admit(
  visit: Visit,
  { game, round, seat, ms, answer }: IntentOf<'admit'>,
): Promise<Answer> {
  const action = { type: 'admit', round, seat, lateByMs: ms, yes: answer === 'yes' } as const;
  return unless(
    visit,
    'doubleTap',
    (seen) => redraw(seen.stored, whatIsLate(seen)),
    async () => {
      const seen = await visit.act(game, action);
      return redraw(seen.stored, whatIsLate(seen, answer));
    },
  );
}

function whatIsLate({ game, actor }: Seen, answer?: 'yes' | 'no'): Screen {
  const round = liveRound(game);
  return round && round.late.length > 0
    ? lateSheetsScreen(game, round)
    : noticeScreen(game, actor, answer && wordsIn(game.settings.language).holdUp.settled[answer]);
}
