import { requireFreeChannel } from '../../app/create.ts';
import { isInitiator, requireInitiator, requireStage } from '../../game/guards.ts';
import { liveRound } from '../../game/roster.ts';
import { holdUpWords } from '../../i18n/hold-ups.ts';
import type { IntentOf } from '../../views/intent.ts';
import { lateSheetsScreen } from '../../views/late.ts';
import { countdown, nameOf } from '../../views/naming.ts';
import { screen } from '../../views/screen.ts';
import { noticeScreen } from '../../views/status.ts';
import { type Answer, redraw, show } from '../answer.ts';
import type { Seen, Visit } from '../visit.ts';
import type { RoundTarget, Target } from './target.ts';

export async function hurry(visit: Visit, { game: id, round, phase }: IntentOf<'hurry'>): Promise<Answer> {
  const { stored, game, actor } = await visit.act(id, { type: 'hurry', round, phase });
  return redraw(stored, noticeScreen(game, actor, holdUpWords[game.settings.language].hurried));
}

export async function takeOver(visit: Visit, target: Target): Promise<Answer> {
  const { game, actor } = await visit.act(target.game, { type: 'takeOver' });
  const words = holdUpWords[game.settings.language];
  const { takeover } = game;
  const claimed =
    takeover &&
    !isInitiator(game, actor) &&
    words.claimed(nameOf(game, takeover.by), nameOf(game, game.initiator), countdown(takeover.deadline));
  return show(noticeScreen(game, actor, claimed || words.youLead));
}

export async function keepRole(visit: Visit, target: Target): Promise<Answer> {
  const { game, actor } = await visit.act(target.game, { type: 'keepRole' });
  return show(noticeScreen(game, actor, holdUpWords[game.settings.language].youLead));
}

export async function endIdle(visit: Visit, target: Target): Promise<Answer> {
  await visit.act(target.game, { type: 'endIdle' });
  return show(screen('calm', [holdUpWords[visit.origin.language].idleEnded]));
}

export async function move(visit: Visit, target: Target): Promise<Answer> {
  const { channelId } = visit.venue();
  const found = await visit.look(target.game);
  if (found.game.channelId !== channelId) await requireFreeChannel(visit.app, channelId);
  const { game } = await visit.act(target.game, { type: 'move', channelId });
  return show(screen('calm', [holdUpWords[game.settings.language].moved]));
}

export async function lateSheets(visit: Visit, target: RoundTarget): Promise<Answer> {
  const seen = await visit.look(target.game);
  requireStage(seen.game, target.round, 'grace', 'rating', 'ruling');
  requireInitiator(seen.game, seen.actor);
  return whatIsLate(seen);
}

export async function admit(
  visit: Visit,
  { game, round, seat, ms, answer }: IntentOf<'admit'>,
): Promise<Answer> {
  return whatIsLate(
    await visit.act(game, { type: 'admit', round, seat, lateByMs: ms, yes: answer === 'yes' }),
    answer,
  );
}

function whatIsLate({ game, actor }: Seen, answer?: 'yes' | 'no'): Answer {
  const round = liveRound(game);
  return show(
    round && round.late.length > 0
      ? lateSheetsScreen(game, round)
      : noticeScreen(game, actor, answer && holdUpWords[game.settings.language].settled[answer]),
  );
}
