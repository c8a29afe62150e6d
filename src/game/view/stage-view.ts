import { closeMeans } from '../checks/hold-ups.ts';
import { extendedMembers } from '../extension.ts';
import { memoised } from '../memo.ts';
import { isAtTable } from '../room.ts';
import { initiatorsSide, occupantAt, playingMembers } from '../roster.ts';
import type { Ending, FinishCause, Game, MemberId, Phase, Round, SideId, StageOf } from '../state.ts';
import { hasConfirmed, skipTally, untypedGuests } from '../waiting.ts';
import { type ArgumentView, argumentOf } from './argument-view.ts';
import { type ConflictView, firstConflict } from './judging-view.ts';

export interface RoundView
  extends Pick<
    Round,
    'number' | 'hasLapsed' | 'styles' | 'articles' | 'skipped' | 'pingCount' | 'admitted' | 'declined'
  > {
  /** Undefined while it is secret from the viewer, which it is in own time until their form has opened. */
  letter: string | undefined;
  /** Whose sheets came late, never what is on them. */
  late: { seat: SideId; lateByMs: number; number: number }[];
}

export type RoundWithLetter = RoundView & { letter: string };

export function hasLetter(round: RoundView | undefined): round is RoundWithLetter {
  return round?.letter !== undefined;
}

/** A sheet as everyone sees it with table scoring, where it is no secret who wrote what. */
export interface OpenSheet {
  seat: SideId;
  entries: { text: string; hidden: boolean }[];
}

export type StageView =
  | { phase: 'lobby' }
  | {
      phase: 'writing';
      round: RoundView;
      startedAt: number;
      /** The sides that have passed or, in own time, have written. Typing in a guest's sheet changes no board. */
      passed: SideId[];
      deadline: number | null;
      stopFrom: number | null;
      /** What the initiator's Close round does under the house rules. */
      closeMeans: 'close' | 'stop' | 'hurry';
      skip: { votes: number; needed: number };
      /** The sides whose own clock ran out while the bot was away. */
      interrupted: SideId[];
      /** Who has waited in the lobby for a game that starts by itself. */
      awaitedBy: MemberId[];
    }
  | {
      phase: 'grace';
      round: RoundWithLetter;
      ending: Ending;
      deadline: number;
      pending: SideId[];
      /** Whose forms have been open since before Stop, and until when the round waits for them. */
      extension: { members: MemberId[]; deadline: number; hasBegun: boolean } | undefined;
    }
  | { phase: 'typing'; round: RoundWithLetter; ending: Ending; untyped: SideId[] }
  | {
      phase: 'rating';
      round: RoundWithLetter;
      ending: Ending;
      confirmed: SideId[];
      openSheets: OpenSheet[];
      /** In a room: when the rating closes, and who had confirmed and is asked about a late sheet's lines. */
      shares: { deadline: number | null; asked: SideId[] } | undefined;
    }
  /** Without conflicts, the round waits for a late sheet to be decided. Only the initiator sees `conflict`. */
  | {
      phase: 'ruling';
      round: RoundWithLetter;
      hasConflicts: boolean;
      argument: ArgumentView;
      conflict: ConflictView | undefined;
    }
  | { phase: 'scored' }
  | { phase: 'finished'; cause: FinishCause; at: number };

export type StageViewOf<P extends Phase> = Extract<StageView, { phase: P }>;

export function roundViewOf(
  { number, hasLapsed, letter, styles, articles, skipped, pingCount, admitted, declined, late }: Round,
  showsLetter: boolean,
): RoundView {
  return {
    number,
    letter: showsLetter ? letter : undefined,
    ...(hasLapsed && { hasLapsed }),
    styles,
    ...(articles && { articles }),
    skipped,
    pingCount,
    admitted,
    declined,
    late: late.map(({ seat, lateByMs, number }) => ({ seat, lateByMs, number })),
  };
}

export function stageViewOf(game: Game, seesConflict: boolean, showsLetter: boolean): StageView {
  const { stage } = game;
  if (stage.phase === 'finished') return { phase: stage.phase, cause: stage.cause, at: stage.at };
  if (!('round' in stage)) return { phase: stage.phase };
  const round = { ...roundViewOf(stage.round, true), letter: stage.round.letter };
  switch (stage.phase) {
    case 'writing':
      return {
        phase: stage.phase,
        round: roundViewOf(stage.round, showsLetter),
        startedAt: stage.round.startedAt,
        passed: stage.round.sheets.flatMap(({ seat, passed }) =>
          passed && occupantAt(game, seat).kind !== 'guest' ? seat : [],
        ),
        deadline: stage.deadline,
        stopFrom: stage.stopFrom,
        closeMeans: closeMeans(game),
        skip: skipTally(game, stage.round),
        interrupted: interruptedIn(stage.round),
        awaitedBy: stage.round.awaitedBy ?? [],
      };
    case 'grace':
      return {
        phase: stage.phase,
        round,
        ending: stage.ending,
        deadline: stage.deadline,
        pending: stage.pending,
        extension: stage.extension && {
          ...stage.extension,
          members: extendedMembers(game, stage).map(({ seat }) => seat),
          // The deadline of a running extension is renewed if the bot was away.
          deadline: Math.max(stage.deadline, stage.extension.deadline),
        },
      };
    case 'typing':
      return { phase: stage.phase, round, ending: stage.ending, untyped: untypedGuests(game, stage.round) };
    case 'rating': {
      const raters = [...new Set(playingMembers(game).map(({ side }) => side))];
      const confirmed = raters.filter((side) => hasConfirmed(stage.judging, side));
      const openSheets = isAtTable(game, stage.judging) ? openSheetsOf(stage) : [];
      const { shares, ratings } = stage.judging;
      const unseen = new Set(
        ratings.flatMap(({ seat, confirmed, newLines }) => (newLines && !confirmed ? seat : [])),
      );
      // The order of the ratings would tell who began to rate when.
      const asked = raters.filter((side) => unseen.has(side));
      return {
        phase: stage.phase,
        round,
        ending: stage.ending,
        confirmed,
        openSheets,
        shares: shares && { deadline: shares.deadline, asked },
      };
    }
    case 'ruling': {
      const conflict = firstConflict(stage, initiatorsSide(game));
      return {
        phase: stage.phase,
        round,
        hasConflicts: conflict !== undefined,
        argument: argumentOf(game, stage),
        conflict: seesConflict ? conflict : undefined,
      };
    }
  }
}

const interruptedIn = memoised((round: Round): SideId[] =>
  round.sheets.flatMap(({ seat, clock }) => (clock?.state === 'interrupted' ? seat : [])),
);

function openSheetsOf({ round, judging }: StageOf<'rating'>): OpenSheet[] {
  return round.sheets.map(({ seat, entries }) => ({
    seat,
    entries: entries.map((text, category) => ({
      text,
      hidden:
        text === '' && (judging.lines[category]?.some(({ writers }) => writers.includes(seat)) ?? false),
    })),
  }));
}
