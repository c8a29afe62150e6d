// Writing in a browser, which has no submit: each field is saved as it is typed.
import { refusalOf } from '../abilities.ts';
import type { ActionContext, ActionOf, TypedField } from '../action.ts';
import { withStyles } from '../advice.ts';
import { categoriesIn } from '../categories.ts';
import { hasSheet } from '../checks/sheets.ts';
import { runningClock } from '../clocks.ts';
import { emit } from '../events.ts';
import { memberOf, requireSameLetter, requireStage } from '../guards.ts';
import { LIMITS } from '../limits.ts';
import { isOwnTime } from '../pace.ts';
import { refuse } from '../refusal.ts';
import { playsAlone, sheetOf } from '../roster.ts';
import { holdLate, withLateSheetFollowing } from '../rules/late.ts';
import { formShown, withSheetSaved } from '../rules/own-clock.ts';
import { open } from '../rules/writing.ts';
import { withSheet } from '../sheet.ts';
import type { Game, Member, Sheet } from '../state.ts';
import { withFormClosed, withFormOf } from '../submits.ts';
import { cleanText, lengthOf } from '../text/clean.ts';

/** Only in own time does the page count as an open form. A live round would wait longer for it after a Stop. */
export function write(game: Game, { round }: ActionOf<'write'>, context: ActionContext): Game {
  const opened = open(game, { type: 'open', round }, context);
  if (isOwnTime(game))
    return formShown(opened, { type: 'formShown', round, lettersDrawn: game.usedLetters.length }, context);
  const stage = requireStage(opened, round, 'writing', 'grace');
  return {
    ...opened,
    stage: { ...stage, round: withFormClosed(stage.round, memberOf(opened, context.actor)) },
  };
}

/** Typing never ends a side's writing, since a sheet looks full before its last word is. */
export function typeIn(before: Game, action: ActionOf<'type'>, context: ActionContext): Game {
  const game = withStyles(before, context.advice);
  const { actor, now, receivedAt = now } = context;
  const stage = requireStage(game, action.round, 'writing', 'grace', 'typing', 'rating', 'ruling');
  requireSameLetter(game, action);
  const member = memberOf(game, actor);
  const lack = hasSheet(game, actor);
  const sheet = (!lack && sheetOf(stage.round, member.side)) || refuse(lack ?? { code: 'outdated' });
  if (action.fields.length > LIMITS.categories) refuse({ code: 'outdated' });
  const fields = action.fields.map((field) => readField(game, field));
  const refusal = refusalOf(game, actor, 'type');
  if (refusal) {
    // A key that was on its way at the end must not hold the round up, so a late sheet is sent only on purpose.
    if (!action.late || (refusal.code !== 'writingOver' && refusal.code !== 'ownTimeOver')) refuse(refusal);
    // Whoever has never pressed Write has had no time that could have run out.
    if (sheet.clock && !sheet.clock.seenBy.includes(member.seat)) refuse(refusal);
    const late = stage.round.late.find(({ seat }) => seat === sheet.seat) ?? sheet;
    return holdLate(game, stage, sheet, withFields(late, member, fields), receivedAt);
  }
  const others = sheet.typed?.filter((last) => last.member !== member.seat) ?? [];
  const typed = [...others, { member: member.seat, at: receivedAt }];
  const saved = { ...sheet, ...withFields(sheet, member, fields), unreadBox: null, typed };
  const round = withLateSheetFollowing(stage.round, sheet, saved);
  // A board tells of a team's late sheet, which goes if nothing on it is new any more.
  const noted = round.late.length < stage.round.late.length ? emit(game, { type: 'changed' }) : game;
  if (stage.phase === 'writing' && sheet.clock)
    return withSheetSaved(
      noted,
      { ...stage, round },
      { ...saved, clock: runningClock(sheet.clock, member.seat, now) },
    );
  // Whoever types here is not behind a form that they may have opened earlier.
  const written = withSheet(round, sheet.seat, withFormOf(saved, member, undefined, false));
  return emit({ ...noted, stage: { ...stage, round: written } }, { type: 'changedInSecret' });
}

function readField(game: Game, { category, text, was = '' }: TypedField): Required<TypedField> {
  const name = categoriesIn(game)[category] ?? refuse({ code: 'outdated' });
  const entry = cleanText(text);
  if (lengthOf(entry) > LIMITS.entryLength) refuse({ code: 'entryTooLong', category: name });
  return { category, text: entry, was: cleanText(was) };
}

type Written = Pick<Sheet, 'entries' | 'authors'>;

/** In a team, a field replaces a teammate's entry only if it had shown that entry. */
function withFields(sheet: Written, member: Member, fields: readonly Required<TypedField>[]): Written {
  const isAlone = playsAlone(member);
  const entries = [...sheet.entries];
  const authors = entries.map((_, category) => sheet.authors[category] ?? null);
  for (const { category, text, was } of fields) {
    const saved = entries[category];
    if (text === saved || !(isAlone || saved === '' || saved === was || authors[category] === member.seat))
      continue;
    entries[category] = text;
    authors[category] = text === '' ? null : member.seat;
  }
  return { entries, authors: isAlone ? [] : authors };
}
