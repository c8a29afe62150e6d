import { type Ability, type Refusals, refusalsOf } from '../abilities.ts';
import { admittableBy, askedToAdmit } from '../admitters.ts';
import { cameByLink, waitingRequests } from '../browser/holders.ts';
import type { Asking } from '../checks/check.ts';
import { knowsLetter, mayTypeForGuests } from '../clocks.ts';
import { isRecordAtStake } from '../contest.ts';
import { roundRefusal } from '../guards.ts';
import { PATIENCE } from '../limits.ts';
import { memoised } from '../memo.ts';
import { isOwnTime } from '../pace.ts';
import { refuse } from '../refusal.ts';
import {
  findMember,
  guestSheets,
  knownId,
  lastResult,
  lastShownRound,
  latestRound,
  liveRound,
  playsAlone,
  sheetOf,
  typistOf,
} from '../roster.ts';
import { roundsRange } from '../rules/configure.ts';
import { blankSheet } from '../sheet.ts';
import type { Game, Member, MemberId, MemberView, Seat, Sheet, SideId } from '../state.ts';
import { teamRegulars } from '../teams.ts';
import { keyOf } from '../text/key.ts';
import { isStalled, waitingFor } from '../waiting.ts';
import { type DayView, dayViewOf } from './day-view.ts';
import { lastMarksOf, type MarksView, marksFor } from './judging-view.ts';
import { type ShareView, shareFor } from './share-view.ts';
import { type RoundView, roundViewOf, type StageView, stageViewOf } from './stage-view.ts';

/** The fields of a game that everyone may see. A new field is secret until it is listed here or below. */
type Public = Pick<
  Game,
  | 'id'
  | 'scope'
  | 'venueId'
  | 'settings'
  | 'initiator'
  | 'addedSides'
  | 'categoriesByRound'
  | 'scoredRounds'
  | 'contest'
  | 'unopposed'
  | 'stops'
  | 'evening'
  | 'hurry'
  | 'takeover'
  | 'tookOver'
  | 'inherited'
  | 'reopened'
  | 'movesOnAt'
  | 'pingCount'
  | 'revision'
  | 'corrections'
  | 'follows'
>;

/** All that one viewer may know of a game. It is plain JSON, and front ends never see the game itself. */
export interface GameView extends Public {
  members: MemberView[];
  /** Set if the game is a day of the daily round. */
  daily?: DayView;
  /** Goes up when the links for browsers are voided. */
  linkEdition: number;
  /** The browser players who came by the present link, and were not removed. */
  cameByLink: MemberId[];
  /** The requests for a seat that wait for the initiator, who alone sees their numbers. */
  seatRequests: { seat: MemberId; number: number | undefined }[];
  isCalledForSeat: boolean;
  /** A browser may act in the viewer's seat. */
  hasBrowser: boolean;
  /** Once the game is over: the members who share their team's result. */
  teamRegulars: MemberId[];
  /** Undefined on a board, and for someone who never joined. */
  viewer: MemberView | undefined;
  /** The rounds in which the viewer could write. */
  ownRounds: number[];
  /** The ID to join by. That of a private game is only for its players. */
  knownId: string | undefined;
  /** How many letters were drawn so far, skipped ones included. */
  lettersDrawn: number;
  /** How many rounds the game can have in all. */
  roundsRange: { min: number; max: number };
  /** The last round whose entries are no secret any more; 0 if there is none. */
  lastShownRound: number;
  waitingFor: Seat[];
  /** In own time, when the round's phase stops waiting. */
  waitsUntil: number | undefined;
  /** Who is asked to decide on the late sheets. */
  askedToAdmit: MemberId[];
  /** The late sheets on which the viewer may decide. */
  admittable: SideId[];
  /** The game has waited too long for its initiator. */
  isStalled: boolean;
  /** An entry was hidden, or a player has deleted their data. */
  hasErasures: boolean;
  /** One side is alone with the computers, and has not overruled them before the latest round. No board says so. */
  isRecordAtStake: boolean;
  /** The round under way. */
  round: RoundView | undefined;
  /** The viewer's own sheet of that round. Its entries would give the letter away, so they are as secret as that. */
  sheet: Sheet | undefined;
  /** The sheets of the guests for whom the viewer types. */
  guestSheets: Sheet[];
  /** The viewer may have a form open, their own or a guest's. */
  hasFormOpen: boolean;
  /** The round for which anybody may have a form open, or may yet open one. */
  formRound: number | undefined;
  /** The round scored last, for as long as it can be corrected. */
  lastScored: RoundView | undefined;
  /** The lines that the viewer may rate, with their own marks. */
  marks: MarksView | undefined;
  /** In a room, what the viewer rates in place of `marks`. */
  share: ShareView | undefined;
  /** The lines that the viewer may correct. */
  lastMarks: MarksView | undefined;
  /** For whoever may hide one: the entries that are being judged, without their authors. */
  hideable: { category: number; text: string }[];
  stage: StageView;
  /** Why the viewer cannot do each thing now. On a board: why nobody can. */
  refusals: Refusals;
}

/** Picks from a game what the actor may see. Without an actor, it is what a board may show. */
export function viewFor(game: Game, actor?: Asking): GameView {
  const members = memberViewsOf(game.members);
  const member = actor && findMember(game, actor.userId);
  const viewer = member && memberViewOf(member);
  const isAlone = viewer !== undefined && playsAlone(viewer);
  const refusals = refusalsOf(game, actor);
  const [round, result] = [liveRound(game), lastResult(game)];
  const latest = latestRound(game);
  const showsLetter = actor?.opensForm === true || knowsLetter(game, viewer);
  const own = round && viewer && sheetOf(round, viewer.side);
  const sheet = own && (showsLetter ? own : withoutEntries(own));
  const typed =
    round && viewer && mayTypeForGuests(game, viewer)
      ? guestSheets(game, round).filter(({ seat }) => typistOf(game, seat) === viewer.seat)
      : [];
  const ownForm = sheet?.memberForms.find((form) => form.member === viewer?.seat);
  const shared = game.stage.phase === 'rating' && game.stage.judging.shares ? game.stage : undefined;
  const isOwnOpen = isAlone ? sheet?.formOpen : ownForm?.isOpen;
  return {
    id: game.id,
    scope: game.scope,
    venueId: game.venueId,
    settings: game.settings,
    initiator: game.initiator,
    ...(game.daily && { daily: dayViewOf(game, game.daily, actor) }),
    categoriesByRound: game.categoriesByRound,
    scoredRounds: game.scoredRounds,
    contest: game.contest,
    unopposed: game.unopposed,
    stops: game.stops,
    evening: game.evening,
    teamRegulars: game.stage.phase === 'finished' ? teamRegulars(game) : [],
    hurry: game.hurry,
    takeover: game.takeover,
    tookOver: game.tookOver,
    inherited: game.inherited,
    reopened: game.reopened,
    movesOnAt: game.movesOnAt,
    pingCount: game.pingCount,
    revision: game.revision,
    ...(game.corrections && { corrections: game.corrections }),
    ...(game.follows && { follows: game.follows }),
    linkEdition: game.linkEdition ?? 0,
    cameByLink: cameByLink(game),
    seatRequests: waitingRequests(game).map(({ seat, number }) => ({
      seat,
      number: actor && !refusals.answerSeatRequest ? number : undefined,
    })),
    isCalledForSeat: game.isCalledForSeat === true && waitingRequests(game).length > 0,
    hasBrowser: member?.holder !== undefined,
    members,
    addedSides: game.addedSides,
    viewer,
    ownRounds: member?.rounds ?? [],
    knownId:
      (viewer?.status === 'playing' && !actor?.holder) || !game.settings.inviteOnly
        ? knownId(game)
        : undefined,
    lettersDrawn: game.usedLetters.length,
    roundsRange: roundsRange(game),
    lastShownRound: lastShownRound(game),
    waitingFor: waitingFor(game),
    waitsUntil: round && isOwnTime(game) ? game.phaseSince + PATIENCE.ownTime : undefined,
    askedToAdmit: round ? askedToAdmit(game, round) : [],
    admittable: round && viewer ? admittableBy(game, round, viewer.seat) : [],
    isStalled: isStalled(game),
    hasErasures: game.hidden.length > 0 || members.some(({ userId }) => !userId),
    isRecordAtStake: viewer !== undefined && latest !== undefined && isRecordAtStake(game, latest),
    round: round && roundViewOf(round, showsLetter),
    // Whoever has left a team no longer sees what it writes.
    sheet:
      isAlone || viewer?.status === 'playing'
        ? sheet && { ...sheet, memberForms: ownForm ? [ownForm] : [] }
        : undefined,
    guestSheets: typed,
    hasFormOpen: isOwnOpen === true || typed.some(({ formOpen }) => formOpen),
    formRound: formRoundOf(game),
    lastScored: result && roundViewOf(result.round, true),
    marks: actor && viewer && !shared && !refusals.rate ? marksFor(game, viewer, actor) : undefined,
    lastMarks: viewer && !refusals.correct ? lastMarksOf(game) : undefined,
    share: viewer && shared && !refusals.rate ? shareFor(shared, viewer.side) : undefined,
    hideable: actor && !refusals.hide ? judgedEntries(game) : [],
    stage: stageFor(game, viewer !== undefined && !refusals.rule, showsLetter),
    refusals,
  };
}

const memberViewOf = memoised(
  ({ seat, kind, userId, name, status, side, hosts, inBrowser }: Member): MemberView => ({
    seat,
    kind,
    userId,
    name,
    status,
    side,
    hosts,
    ...(inBrowser && { inBrowser }),
  }),
);

const memberViewsOf = memoised((members: readonly Member[]) => members.map((member) => memberViewOf(member)));

const stageWithLetter = memoised((game: Game) => stageViewOf(game, false, true));
const stageWithoutLetter = memoised((game: Game) => stageViewOf(game, false, false));

function stageFor(game: Game, seesConflict: boolean, showsLetter: boolean): StageView {
  if (seesConflict) return stageViewOf(game, true, showsLetter);
  return showsLetter ? stageWithLetter(game) : stageWithoutLetter(game);
}

function withoutEntries({ seat, entries, passed, clock }: Sheet): Sheet {
  return { ...blankSheet(seat, entries.length), passed, ...(clock && { clock }) };
}

function formRoundOf(game: Game): number | undefined {
  const round = latestRound(game);
  const opensForms = ['writing', 'grace', 'typing'].includes(game.stage.phase);
  return opensForms || round?.sheets.some(({ formOpen }) => formOpen) ? round?.number : undefined;
}

function judgedEntries({ stage, settings }: Game): GameView['hideable'] {
  if (!('judging' in stage)) return [];
  const lines = stage.judging.lines.flatMap((ofCategory, category) =>
    ofCategory.filter(({ writers }) => writers.length > 0).map(({ text }) => ({ category, text })),
  );
  // What has no letter, such as a row of emoji, makes no line, but shows on its sheet.
  const keyless = stage.round.sheets
    .flatMap((sheet) => sheet.entries.map((text, category) => ({ category, text })))
    .filter(({ text }) => text !== '' && keyOf(text) === '');
  // A correction may come from the server's pack, and is then somebody's text too.
  const corrections = stage.judging.lines.flatMap((ofCategory, category) =>
    ofCategory.flatMap(({ hint }) => (hint?.kind === 'near' ? { category, text: hint.name } : [])),
  );
  return [...lines, ...keyless, ...(settings.packHash === undefined ? [] : corrections)];
}

export function may(game: GameView, ability: Ability): boolean {
  return game.refusals[ability] === undefined;
}

/** A button stays on screen, so it is also offered to someone who only has to wait, for the clock or for players. */
export function maySoon(game: GameView, ability: Ability): boolean {
  const code = game.refusals[ability]?.code;
  return code === undefined || code === 'tooEarlyToStop' || code === 'nobodyToPlay';
}

/** Refuses a step that leads up to an action, such as opening a panel, whenever the action itself would be refused. */
export function requireOffered(game: GameView, ability: Ability, round?: number): void {
  const refusal = (round === undefined ? undefined : roundRefusal(game, round)) ?? game.refusals[ability];
  if (refusal) refuse(refusal);
}
