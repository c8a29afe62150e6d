import { requireInitiator, requireStage } from '../../game/guards.ts';
import { refuse } from '../../game/refusal.ts';
import { liveRound, playerOf } from '../../game/roster.ts';
import { requireOpenSheet } from '../../game/rules/writing.ts';
import { holdUpWords } from '../../i18n/hold-ups.ts';
import { noticeWords } from '../../i18n/steps.ts';
import { entryForm } from '../../views/form.ts';
import { nameOf } from '../../views/naming.ts';
import { closeQuestionScreen, handedBack, ownSheetScreen } from '../../views/own-sheet.ts';
import { lines, screen } from '../../views/screen.ts';
import { noticeScreen } from '../../views/status.ts';
import { type Answer, aside, show } from '../answer.ts';
import type { Visit } from '../visit.ts';
import type { RoundTarget, Target } from './target.ts';

export async function write(visit: Visit, target: RoundTarget): Promise<Answer> {
  const { game, actor } = await visit.look(target.game);
  const { stage, sheet } = requireOpenSheet(game, target.round, actor);
  return { kind: 'form', form: entryForm(game, stage.round, sheet, visit.origin.caller.serial) };
}

export async function submit(visit: Visit, { game: id, round }: RoundTarget): Promise<Answer> {
  const form = visit.typed ?? refuse({ code: 'outdated' });
  const { game, actor } = await visit.act(id, { type: 'submit', round, form });
  const isLate = liveRound(game)?.late.some(({ seat }) => seat === playerOf(game, actor.userId)?.seat);
  if (!isLate) return show(ownSheetScreen(game, actor));
  const { language } = game.settings;
  const notice = lines(
    holdUpWords[language].late(nameOf(game, game.initiator)),
    handedBack(language, form, game),
  );
  // The next step is left to the board, since pressing it here would replace the text handed back.
  return aside(screen('urgent', [notice]));
}

export async function stop(visit: Visit, { game: id, round }: Target): Promise<Answer> {
  const { game, actor } = await visit.act(id, { type: 'stop', round });
  return show(noticeScreen(game, actor, noticeWords[game.settings.language].stopped));
}

export async function pass(visit: Visit, { game: id, round }: RoundTarget): Promise<Answer> {
  const { game, actor } = await visit.act(id, { type: 'pass', round });
  return show(ownSheetScreen(game, actor));
}

export async function askClose(visit: Visit, target: RoundTarget): Promise<Answer> {
  const { game, actor } = await visit.look(target.game);
  requireStage(game, target.round, 'writing');
  requireInitiator(game, actor);
  return show(closeQuestionScreen(game, target.round));
}

export async function close(visit: Visit, { game: id, round }: RoundTarget): Promise<Answer> {
  const { game, actor } = await visit.act(id, { type: 'close', round });
  return show(noticeScreen(game, actor, noticeWords[game.settings.language].closed));
}
