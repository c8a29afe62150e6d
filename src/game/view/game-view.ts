import type { Ability } from '../abilities.ts';
import { closeMeans, refusalOf } from '../abilities.ts';
import { roundRefusal } from '../guards.ts';
import type { Refusal } from '../refusal.ts';
import { refuse } from '../refusal.ts';
import {
  guestSheets,
  knownId,
  lastResult,
  lastShownRound,
  liveRound,
  members,
  sheetOf,
  typistOf,
} from '../roster.ts';
import { roundsRange } from '../rules/configure.ts';
import type {
  Actor,
  Ending,
  FinishCause,
  Game,
  Phase,
  PlayerView,
  Round,
  Seat,
  Sheet,
  StageOf,
} from '../state.ts';
import { keyOf } from '../text/key.ts';
import { hasConfirmed, isStalled, skipTally, untypedGuests, waitingFor } from '../waiting.ts';
import type { ConflictView, MarksView } from './judging-view.ts';
import { firstConflict, marksFor } from './judging-view.ts';

/** The fields of a game that everyone may see. A new field is secret until it is listed here or below. */
type Public = Pick<
  Game,
  | 'id'
  | 'scope'
  | 'channelId'
  | 'place'
  | 'settings'
  | 'initiator'
  | 'categoriesByRound'
  | 'scoredRounds'
  | 'hurry'
  | 'takeover'
  | 'tookOver'
  | 'inherited'
  | 'reopened'
  | 'calls'
  | 'revision'
  | 'activeAt'
>;

/** All that one viewer may know of a game. Views are drawn from this, and never see the game itself. */
export interface GameView extends Public {
  players: PlayerView[];
  /** Undefined on a board, and for someone who never joined. */
  viewer: PlayerView | undefined;
  /** The ID to join by. That of a private game is only for its players. */
  knownId: string | undefined;
  /** How many letters were drawn so far, skipped ones included. */
  lettersDrawn: number;
  /** How many rounds the game can have in all. */
  roundsRange: { min: number; max: number };
  /** The last round whose entries are no secret any more; 0 if there is none. */
  lastShownRound: number;
  waitingFor: Seat[];
  /** The game has waited too long for its initiator. */
  isStalled: boolean;
  /** The round under way. */
  round: RoundView | undefined;
  /** The viewer's own sheet of that round. */
  sheet: Sheet | undefined;
  /** The sheets of the guests for whom the viewer types. */
  guestSheets: Sheet[];
  /** The viewer may have a form open, their own or a guest's. */
  hasFormOpen: boolean;
  /** The round scored last, for as long as it can be corrected. */
  lastScored: RoundView | undefined;
  /** The lines that the viewer may rate or correct, with their own marks. */
  marks: MarksView | undefined;
  /** For whoever may hide one: the entries that are being judged, without their authors. */
  hideable: { category: number; text: string }[];
  stage: StageView;
  /** Why the viewer cannot do it now. On a board: why nobody can. */
  refusalOf(ability: Ability): Refusal | undefined;
  may(ability: Ability): boolean;
}

export interface RoundView
  extends Pick<Round, 'number' | 'letter' | 'skipped' | 'calls' | 'admitted' | 'declined'> {
  /** Whose sheets came late, never what is on them. */
  late: { seat: Seat; lateByMs: number }[];
}

/** A sheet as everyone sees it with table scoring, where it is no secret who wrote what. */
export interface OpenSheet {
  seat: Seat;
  entries: { text: string; hidden: boolean }[];
}

export type StageView =
  | { phase: 'lobby' }
  | {
      phase: 'writing';
      round: RoundView;
      deadline: number | null;
      stopFrom: number | null;
      /** What the initiator's Close round does under the house rules. */
      closeMeans: 'close' | 'stop' | 'hurry';
      skip: { votes: number; needed: number };
    }
  | { phase: 'grace'; round: RoundView; ending: Ending; deadline: number; pending: Seat[] }
  | { phase: 'typing'; round: RoundView; ending: Ending; untyped: Seat[] }
  | { phase: 'rating'; round: RoundView; ending: Ending; confirmed: Seat[]; openSheets: OpenSheet[] }
  /** Without conflicts, the round waits for a late sheet to be decided. Only the initiator sees `conflict`. */
  | { phase: 'ruling'; round: RoundView; hasConflicts: boolean; conflict: ConflictView | undefined }
  | { phase: 'scored' }
  | { phase: 'finished'; cause: FinishCause; at: number };

export type StageViewOf<P extends Phase> = Extract<StageView, { phase: P }>;

/** Picks from a game what the actor may see. Without an actor, it is what a board may show. */
export function viewFor(game: Game, actor?: Actor): GameView {
  const { id, scope, channelId, settings, initiator, categoriesByRound, scoredRounds, hurry, takeover } =
    game;
  const { tookOver, inherited, reopened, calls, revision, activeAt } = game;
  const players = game.players.map(({ seat, userId, name, status, side, hosts, kind, sponsor }) => ({
    kind,
    sponsor,
    side,
    seat,
    userId,
    name,
    status,
    hosts,
  }));
  const viewer = actor && players.find(({ userId }) => userId === actor.userId);
  const may = (ability: Ability): boolean => refusalOf(game, actor, ability) === undefined;
  const [round, result] = [liveRound(game), lastResult(game)];
  const sheet = round && viewer && sheetOf(round, viewer.side);
  const typed =
    round && viewer
      ? guestSheets(game, round).filter(({ seat }) => typistOf(game, seat) === viewer.seat)
      : [];
  const ownForm = sheet?.memberForms.find(({ member }) => member === viewer?.seat);
  const isOwnOpen = viewer?.seat === viewer?.side ? sheet?.formOpen : ownForm?.isOpen;
  return {
    id,
    scope,
    channelId,
    place: game.place,
    settings,
    initiator,
    categoriesByRound,
    scoredRounds,
    hurry,
    takeover,
    tookOver,
    inherited,
    reopened,
    calls,
    revision,
    activeAt,
    players,
    viewer,
    knownId: viewer?.status === 'playing' || !settings.inviteOnly ? knownId(game) : undefined,
    lettersDrawn: game.drawn.length,
    roundsRange: roundsRange(game),
    lastShownRound: lastShownRound(game),
    waitingFor: waitingFor(game),
    isStalled: isStalled(game),
    round: round && roundViewOf(round),
    // Whoever has left a team no longer sees what it writes.
    sheet: viewer?.seat === viewer?.side || viewer?.status === 'playing' ? sheet : undefined,
    guestSheets: typed,
    hasFormOpen: isOwnOpen === true || typed.some(({ formOpen }) => formOpen),
    lastScored: result && roundViewOf(result.round),
    marks: viewer && (may('rate') || may('correct')) ? marksFor(game, viewer) : undefined,
    hideable: actor && may('hide') ? judgedEntries(game) : [],
    stage: stageViewOf(game, viewer !== undefined && may('rule')),
    refusalOf: (ability) => refusalOf(game, actor, ability),
    may,
  };
}

function roundViewOf({ number, letter, skipped, calls, admitted, declined, late }: Round): RoundView {
  return {
    number,
    letter,
    skipped,
    calls,
    admitted,
    declined,
    late: late.map(({ seat, lateByMs }) => ({ seat, lateByMs })),
  };
}

function stageViewOf(game: Game, seesConflict: boolean): StageView {
  const { stage } = game;
  if (stage.phase === 'finished') return { phase: stage.phase, cause: stage.cause, at: stage.at };
  if (!('round' in stage)) return { phase: stage.phase };
  const round = roundViewOf(stage.round);
  switch (stage.phase) {
    case 'writing':
      return {
        phase: stage.phase,
        round,
        deadline: stage.deadline,
        stopFrom: stage.stopFrom,
        closeMeans: closeMeans(game),
        skip: skipTally(game, stage.round),
      };
    case 'grace':
      return {
        phase: stage.phase,
        round,
        ending: stage.ending,
        deadline: stage.deadline,
        pending: stage.pending,
      };
    case 'typing':
      return { phase: stage.phase, round, ending: stage.ending, untyped: untypedGuests(game, stage.round) };
    case 'rating': {
      const raters = [...new Set(members(game).map(({ side }) => side))];
      const confirmed = raters.filter((side) => hasConfirmed(stage.judging, side));
      const openSheets = game.settings.scoring === 'table' ? openSheetsOf(stage) : [];
      return { phase: stage.phase, round, ending: stage.ending, confirmed, openSheets };
    }
    case 'ruling': {
      const conflict = firstConflict(stage);
      return {
        phase: stage.phase,
        round,
        hasConflicts: conflict !== undefined,
        conflict: seesConflict ? conflict : undefined,
      };
    }
  }
}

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

function judgedEntries({ stage }: Game): GameView['hideable'] {
  if (!('judging' in stage)) return [];
  const lines = stage.judging.lines.flatMap((ofCategory, category) =>
    ofCategory.filter(({ writers }) => writers.length > 0).map(({ text }) => ({ category, text })),
  );
  // What has no letter, such as a row of emoji, makes no line, but shows on its sheet.
  const keyless = stage.round.sheets
    .flatMap((sheet) => sheet.entries.map((text, category) => ({ category, text })))
    .filter(({ text }) => text !== '' && keyOf(text) === '');
  return [...lines, ...keyless];
}

/** Refuses a step that leads up to an action, such as opening a panel, whenever the action itself would be refused. */
export function requireOffered(game: GameView, ability: Ability, round?: number): void {
  const refusal = (round === undefined ? undefined : roundRefusal(game, round)) ?? game.refusalOf(ability);
  if (refusal) refuse(refusal);
}
