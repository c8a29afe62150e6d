import { entryForm, formTextOf } from '../../discord/views/entry-form.ts';
import type { IntentOf } from '../../discord/views/intent.ts';
import { nameOf } from '../../discord/views/naming.ts';
import { handedBack, ownSheetScreen } from '../../discord/views/own-sheet.ts';
import { closeQuestionScreen, skipQuestionScreen } from '../../discord/views/questions.ts';
import { lines, screen } from '../../discord/views/screen.ts';
import { noticeScreen } from '../../discord/views/status.ts';
import { openPage, pageCount } from '../../game/form.ts';
import { requireInitiator, requireStage } from '../../game/guards.ts';
import { refuse } from '../../game/refusal.ts';
import { liveRound, playerOf } from '../../game/roster.ts';
import { requireOpenSheet } from '../../game/rules/writing.ts';
import { isBegun } from '../../game/sheet.ts';
import { wordsIn } from '../../locales/index.ts';
import { type Answer, aside, redraw, show } from '../answer.ts';
import type { Visit } from '../visit.ts';
import type { RoundTarget, Target } from './target.ts';
import { unless } from './unless.ts';

export async function write(visit: Visit, target: IntentOf<'write'>): Promise<Answer> {
  const { game, actor } = await visit.act(target.game, { type: 'open', round: target.round });
  const { stage, sheet } = requireOpenSheet(game, target.round, actor);
  const page = target.page ?? openPage(game.settings, sheet) ?? 0;
  if (page >= pageCount(game.settings)) refuse({ code: 'outdated' });
  return { kind: 'form', form: entryForm(game, stage.round, sheet, visit.origin.caller.serial, page) };
}

export async function submit(
  visit: Visit,
  { game: id, round, page, drawn }: IntentOf<'submit'>,
): Promise<Answer> {
  const form = formTextOf(visit.fields);
  const { game, actor } = await visit.act(id, { type: 'submit', round, form, page, drawn });
  const live = liveRound(game);
  const seat = playerOf(game, actor.userId)?.seat;
  const saved = live?.sheets.find((sheet) => sheet.seat === seat);
  if (!saved || !live?.late.some((sheet) => sheet.seat === seat)) return show(ownSheetScreen(game, actor));
  const { language } = game.settings;
  const notice = lines(
    wordsIn(language).holdUp[isBegun(saved) ? 'lateChange' : 'late'](nameOf(game, game.initiator)),
    handedBack(language, form, game, page),
  );
  // The next step is left to the board, since pressing it here would replace the text handed back.
  return aside(screen('urgent', [notice]));
}

export async function stop(visit: Visit, { game: id, round }: Target): Promise<Answer> {
  const { game, actor } = await visit.act(id, { type: 'stop', round });
  return show(noticeScreen(game, actor, wordsIn(game.settings.language).notice.stopped));
}

export async function pass(visit: Visit, { game: id, round, drawn }: IntentOf<'pass'>): Promise<Answer> {
  const { game, actor } = await visit.act(id, { type: 'pass', round, drawn });
  return show(ownSheetScreen(game, actor));
}

export function skip(visit: Visit, intent: IntentOf<'skip'>): Promise<Answer> {
  const { round, drawn, sure } = intent;
  return unless(
    visit,
    'needsConfirmation',
    ({ game }) => show(skipQuestionScreen(game, intent)),
    async () => {
      const draw = visit.app.random();
      const { stored, game, actor } = await visit.act(intent.game, {
        type: 'skip',
        round,
        drawn,
        draw,
        askFirst: !sure,
      });
      const words = wordsIn(game.settings.language).notice;
      return redraw(
        stored,
        noticeScreen(game, actor, game.drawn.length > drawn ? words.skipped : words.skipVoted),
      );
    },
  );
}

export async function askClose(visit: Visit, target: RoundTarget): Promise<Answer> {
  const { game, actor } = await visit.look(target.game);
  requireStage(game, target.round, 'writing');
  requireInitiator(game, actor);
  return show(closeQuestionScreen(game, target.round));
}

export async function close(visit: Visit, { game: id, round, drawn }: IntentOf<'close'>): Promise<Answer> {
  const { game, actor } = await visit.act(id, { type: 'close', round, drawn });
  return show(noticeScreen(game, actor, wordsIn(game.settings.language).notice.closed));
}
