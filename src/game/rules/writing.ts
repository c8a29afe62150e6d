import type { ActionOf, Occasion } from '../action.ts';
import { endWriting } from '../flow.ts';
import { pageCount, readForm } from '../form.ts';
import { requireInitiator, requireSheet, requireStage } from '../guards.ts';
import { LIMITS } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { type Flaw, flawOf, isFull, withSheet } from '../sheet.ts';
import type { Actor, Game, Sheet, StageOf } from '../state.ts';
import { lengthOf } from '../text/clean.ts';
import { holdLate } from './late.ts';

interface OpenSheet {
  stage: StageOf<'writing' | 'grace'>;
  sheet: Sheet;
}

/** The actor's sheet, if they may still change it. */
export function requireOpenSheet(game: Game, round: number, actor: Actor): OpenSheet {
  const stage = requireStage(game, round, 'writing', 'grace');
  const sheet = requireSheet(game, stage.round, actor);
  if (stage.phase === 'grace' && !stage.pending.includes(sheet.seat)) refuse({ code: 'writingOver' });
  return { stage, sheet };
}

export function submit(game: Game, action: ActionOf<'submit'>, { actor, now }: Occasion): Game {
  const stage = requireStage(game, action.round, 'writing', 'grace', 'rating', 'ruling');
  const sheet = requireSheet(game, stage.round, actor);
  requireSameLetter(game, action);
  const { entries: saved } = stage.round.late.find(({ seat }) => seat === sheet.seat) ?? sheet;
  const read = readFitting(game, action, saved);
  if (stage.phase === 'writing' || (stage.phase === 'grace' && stage.pending.includes(sheet.seat))) {
    return write(game, { stage, sheet }, read);
  }
  return holdLate(game, stage, sheet, { entries: read.entries, now });
}

export function pass(game: Game, action: ActionOf<'pass'>, { actor }: Occasion): Game {
  const open = requireOpenSheet(game, action.round, actor);
  requireSameLetter(game, action);
  return write(game, open, { passed: true });
}

export function stop(game: Game, action: ActionOf<'stop'>, { actor, now }: Occasion): Game {
  const { round } = requireStage(game, action.round, 'writing');
  const sheet = requireSheet(game, round, actor);
  const { categories, language } = game.settings;
  if (!isFull(sheet, round.letter, language)) {
    const withFlaw = (flaw: Flaw): string[] =>
      categories.filter(
        (_, category) => flawOf(sheet.entries[category] ?? '', round.letter, language) === flaw,
      );
    refuse({
      code: 'sheetIncomplete',
      letter: round.letter,
      missing: withFlaw('missing'),
      tooShort: withFlaw('tooShort'),
      wrongLetter: withFlaw('wrongLetter'),
    });
  }
  return endWriting(game, round, { cause: 'stop', by: sheet.seat, at: now }, now);
}

export function close(game: Game, action: ActionOf<'close'>, { actor, now }: Occasion): Game {
  const { round } = requireStage(game, action.round, 'writing');
  requireInitiator(game, actor);
  requireSameLetter(game, action);
  // Whoever closes the round has no form open, and is not waited for in the grace.
  const passed = withSheet(round, game.initiator, { passed: true });
  return endWriting(game, passed, { cause: 'closed', by: game.initiator, at: now }, now);
}

/** A skipped letter's round keeps its number. */
function requireSameLetter(game: Game, { drawn = game.drawn.length }: { drawn?: number }): void {
  if (drawn !== game.drawn.length) refuse({ code: 'letterSkipped' });
}

/** Whether Discord enforces a field's length is not documented. */
function readFitting(
  game: Game,
  { form, page = 0 }: ActionOf<'submit'>,
  saved: string[],
): Pick<Sheet, 'entries' | 'unreadBox'> {
  const { categories } = game.settings;
  if (page >= pageCount(game.settings)) refuse({ code: 'outdated' });
  const read = readForm(game.settings, form, saved, page);
  const category = categories.find((_, index) => lengthOf(read.entries[index] ?? '') > LIMITS.entryLength);
  return category === undefined ? read : refuse({ code: 'entryTooLong', category });
}

function write(game: Game, { stage, sheet }: OpenSheet, change: Partial<Sheet>): Game {
  const round = withSheet(stage.round, sheet.seat, change);
  // A box that could not be read does not use up the one submit of the grace.
  if (stage.phase === 'writing' || change.unreadBox) return { ...game, stage: { ...stage, round } };
  return {
    ...game,
    stage: { ...stage, round, pending: stage.pending.filter((seat) => seat !== sheet.seat) },
  };
}
