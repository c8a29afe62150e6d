import { act } from '../../app/change.ts';
import { type Answer, openForm } from '../../discord/delivery/answers/answer.ts';
import { entryForm } from '../../discord/views/entry-form.ts';
import { entryFormShape } from '../../discord/views/form-shape.ts';
import { sheetFor } from '../../discord/views/own-sheet.ts';
import { openPage, pageCount } from '../../game/form.ts';
import { refuse } from '../../game/refusal.ts';
import type { SideId } from '../../game/state.ts';
import type { GameView } from '../../game/view/game-view.ts';
import { hasLetter } from '../../game/view/stage-view.ts';
import type { InteractionContext } from '../context.ts';

/** The form that the game has just let the caller open: their own, or that of the guest `writtenFor`. */
export function formAnswer(
  context: InteractionContext,
  game: GameView,
  writtenFor?: SideId,
  page?: number,
): Answer {
  const { round } = game;
  const sheet = sheetFor(game, writtenFor);
  const shown = page ?? (sheet && openPage(entryFormShape(game), sheet)) ?? 0;
  if (!hasLetter(round) || !sheet || shown >= pageCount(entryFormShape(game))) refuse({ code: 'outdated' });
  return openForm(
    entryForm(game, round, sheet, {
      opening: context.caller.requestNumber,
      page: shown,
      now: context.app.clock.now(),
    }),
    writtenFor === undefined ? clockStarter(context, game, round.number) : undefined,
  );
}

/** In own time, a clock starts only once Discord has taken the form. */
function clockStarter(
  { app, caller }: InteractionContext,
  { id, sheet, viewer, lettersDrawn }: GameView,
  round: number,
): (() => Promise<unknown>) | undefined {
  const clock = sheet?.clock;
  if (!clock || (clock.state === 'running' && clock.seenBy.some((seat) => seat === viewer?.seat)))
    return undefined;
  return () => act(app, caller, id, { type: 'formShown', round, lettersDrawn });
}
