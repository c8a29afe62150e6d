import { requireAbility } from '../abilities.ts';
import type { ActionContext, ActionOf } from '../action.ts';
import { admittableBy } from '../admitters.ts';
import { NO_ADVICE, withPrecedents } from '../advice.ts';
import { withAlliterations } from '../alliteration.ts';
import { conceal } from '../concealment.ts';
import { emit } from '../events.ts';
import { withAdmissionNoted } from '../extension.ts';
import { enter } from '../flow.ts';
import { memberOf, type RoundPhase, requireStage } from '../guards.ts';
import { refereeOf, withChangedSheets } from '../judging/lines.ts';
import { withRatersAsked } from '../judging/new-lines.ts';
import { PATIENCE } from '../limits.ts';
import { isAutoplay, isOwnTime } from '../pace.ts';
import { refuse } from '../refusal.ts';
import { isAtTable } from '../room.ts';
import { withSheet } from '../sheet.ts';
import type { Game, LateSheet, Round, Sheet, SideId, StageOf } from '../state.ts';
import { withNewLinesDealt } from './shares.ts';

/** Keeps a late submit for somebody to admit, unless it says nothing new. */
export function holdLate(
  game: Game,
  stage: StageOf<RoundPhase>,
  { seat, entries: saved, clock }: Sheet,
  { entries, authors }: Pick<Sheet, 'entries' | 'authors'>,
  receivedAt: number,
): Game {
  // Nobody is there to admit it, and a refusal hands its text back.
  if (game.daily || isAutoplay(game)) refuse({ code: game.daily ? 'dayLate' : 'lateInAutoplay' });
  const late: LateSheet[] = stage.round.late.filter((sheet) => sheet.seat !== seat);
  const number = stage.round.lastLateNumber + 1;
  const dueAt = clock?.endsAt ?? ('ending' in stage ? stage.ending.at : receivedAt);
  if (entries.some((entry, category) => entry !== saved[category])) {
    late.push({
      number,
      seat,
      entries,
      authors,
      lateByMs: Math.max(0, Math.round(receivedAt - dueAt)),
    });
  }
  // The board of the ruling has called only those whom it waited for until now.
  const callsRivals = isOwnTime(game) && stage.phase === 'ruling' && late.length > stage.round.late.length;
  const held = {
    ...game,
    pingCount: game.pingCount + Number(callsRivals),
    stage: { ...stage, round: { ...stage.round, late, lastLateNumber: number } },
  };
  return emit(emit(held, { type: 'changed' }), { type: 'cameLate' });
}

/** Takes these categories of a late sheet from the saved one. It is dropped if nothing else was new on it. */
export function withLateEntriesFrom(round: Round, saved: Sheet, categories: readonly number[]): Round {
  const late = round.late.flatMap((sheet) => {
    if (sheet.seat !== saved.seat) return sheet;
    const sources = sheet.entries.map((_, category) => (categories.includes(category) ? saved : sheet));
    const entries = sources.map((source, category) => source.entries[category] ?? '');
    const authors = sources.map((source, category) => source.authors[category] ?? null);
    return entries.some((text, category) => text !== saved.entries[category])
      ? { ...sheet, entries, authors }
      : [];
  });
  return { ...round, late };
}

/** Copies a teammate's timely changes onto the team's late sheet, so that admitting that sheet does not undo them. */
export function withLateSheetFollowing(round: Round, before: Sheet, after: Sheet): Round {
  const changed = [...after.entries.keys()].filter(
    (category) => after.entries[category] !== before.entries[category],
  );
  return withLateEntriesFrom(round, after, changed);
}

export function admit(game: Game, action: ActionOf<'admit'>, context: ActionContext): Game {
  const stage = requireStage(game, action.round, 'writing', 'grace', 'typing', 'rating', 'ruling');
  requireAbility(game, context.actor, 'admit');
  const sheet =
    stage.round.late.find(({ seat, lateByMs }) => seat === action.seat && lateByMs === action.lateByMs) ??
    refuse({ code: 'outdated' });
  if (!admittableBy(game, stage.round, memberOf(game, context.actor).seat).includes(sheet.seat))
    refuse({ code: 'rivalOnly' });
  if (action.yes) return withAdmitted(game, [sheet], action.round, context);
  return { ...game, stage: { ...stage, round: withDeclined(stage.round, sheet) } };
}

export function admitAll(
  game: Game,
  { round, upTo, yes = true }: ActionOf<'admitAll'>,
  context: ActionContext,
): Game {
  const stage = requireStage(game, round, 'writing', 'grace', 'typing', 'rating', 'ruling');
  requireAbility(game, context.actor, 'admit');
  const admittable = admittableBy(game, stage.round, memberOf(game, context.actor).seat);
  const shown = stage.round.late.filter(({ number, seat }) => number <= upTo && admittable.includes(seat));
  if (shown.length === 0) refuse({ code: 'outdated' });
  if (!yes) return { ...game, stage: { ...stage, round: shown.reduce(withDeclined, stage.round) } };
  // A room has too many lines to compare them anew for each sheet.
  if ('judging' in stage && stage.judging.shares) return withAdmitted(game, shown, round, context);
  return shown.reduce((before, sheet) => withAdmitted(before, [sheet], round, context), game);
}

function withDeclined(asked: Round, { seat }: LateSheet): Round {
  const round = withDecided(asked, seat);
  return { ...round, declined: [...round.declined, seat] };
}

function withDecided(round: Round, seat: SideId): Round {
  return {
    ...round,
    late: round.late.filter((sheet) => sheet.seat !== seat),
    declined: round.declined.filter((other) => other !== seat),
  };
}

function withAdmitted(
  unnoted: Game,
  sheets: readonly LateSheet[],
  number: number,
  context: ActionContext,
): Game {
  const game = sheets.reduce(withAdmissionNoted, unnoted);
  const stage = requireStage(game, number, 'writing', 'grace', 'typing', 'rating', 'ruling');
  const seats = sheets.map(({ seat }) => seat);
  const admitted = sheets.reduce(
    (round, { seat, entries, authors }) =>
      withSheet(withDecided(round, seat), seat, { entries, authors, unreadBox: null }),
    { ...stage.round, admitted: [...new Set([...stage.round.admitted, ...seats])] },
  );
  if (!('judging' in stage)) return { ...game, stage: { ...stage, round: admitted } };
  const { advice = NO_ADVICE, rulesOf } = context;
  const rules = rulesOf(game.settings.language);
  const before = stage.judging;
  const round = withPrecedents(withAlliterations(game, admitted, rules), before.lines, advice, rules);
  const changed = withChangedSheets(before, round, seats, refereeOf(game, round, rules, advice.lists));
  const judging = before.shares
    ? withNewLinesDealt(game, before, changed, round, context.now)
    : seats.reduce((each, seat) => withRatersAsked(before, each, seat, isAtTable(game, before)), changed);
  const opened = emit(game, { type: 'ratingOpened' });
  const rating = enter(opened, { phase: 'rating', round, ending: stage.ending, judging });
  // There may be something new to read, so a running Hurry up gets its full time again.
  const hurry = game.hurry && { ...game.hurry, deadline: context.now + PATIENCE.hurry };
  return conceal({ ...rating, hurry, phaseSince: context.now, pingCount: game.pingCount + 1 }, rulesOf);
}

export function withoutLateSheet(game: Game, seat: SideId): Game {
  const { stage } = game;
  if (!('round' in stage)) return game;
  const late = stage.round.late.filter((sheet) => sheet.seat !== seat);
  return { ...game, stage: { ...stage, round: { ...stage.round, late } } };
}
