import { admittableBy } from './admitters.ts';
import { knowsLetter } from './clocks.ts';
import { hasGrace } from './extension.ts';
import { phaseRefusal, type RoundPhase } from './guards.ts';
import { playsBy, STOP_RULES } from './house-rules.ts';
import { LIMITS, PATIENCE } from './limits.ts';
import { isAutoplay, isOwnTime } from './pace.ts';
import { type Refusal, refuse } from './refusal.ts';
import {
  canPlayRound,
  expectedSides,
  findMember,
  hasFreeSeat,
  hasRoomFor,
  initiatorOf,
  initiatorsSide,
  isInitiator,
  lastResult,
  lastShownRound,
  liveRound,
  memberAt,
  playing,
  sheetOf,
  sideCount,
} from './roster.ts';
import { serverOfScope } from './scope.ts';
import { isUntouched } from './sheet.ts';
import type { Actor, Game } from './state.ts';
import { hasTeamNames } from './teams.ts';
import { isDone, isStalled, waitingFor } from './waiting.ts';

/** The person whom a check is about. It is undefined for a board, which asks whether anybody could do it now. */
type Asker = Asking | undefined;

export interface Asking extends Actor, Admission {
  /** When they ask. Without it, the answer is whether they may once they have waited long enough. */
  at?: number;
  /** They have just been allowed to open a form, and what they are shown now is that form. */
  opensForm?: boolean;
}

/** What only the store knows about someone who wants to join. */
export interface Admission {
  invited?: boolean;
  /** The keyed hash of their ID, by which a kick is remembered. */
  userHash?: string;
}

type Check = (game: Game, asker: Asker) => Refusal | undefined;

/** Each ability's checks, in the order in which their refusals are given. */
const ABILITIES = {
  join: [isLive, isAdmitted],
  leave: [isLive, isPlayer],
  invite: [isLive, isPlayer],
  inviteByMail: [isLive, isPlayer, leads],
  kick: [isLive, leadsOrModerates],
  handover: [isLive, leadsOrModerates],
  switchTeam: [isLive, isPlayer, canSwitchTeam],
  nameTeam: [
    isLive,
    isPlayer,
    (game) => unless(game.stage.phase === 'lobby', { code: 'teamNamesFixed' }),
    canSwitchTeam,
  ],
  shuffle: [isLive, leads, (game) => canSwitchTeam(game, undefined)],
  addGuest: [
    isLive,
    isPlayer,
    isBetweenRounds,
    hasRoomForSide,
    (game) => unless(playing(game, 'guest').length < LIMITS.guests, { code: 'tooManySides' }),
  ],
  addComputer: [
    isLive,
    leads,
    isInLobby,
    hasRoomForSide,
    (game) => unless(game.settings.computers < LIMITS.computers, { code: 'tooManySides' }),
  ],
  configure: [isLive, leads, isBetweenRounds],
  saveDefaults: [isLive, leads, isBetweenRounds, moderates],
  start: [isLive, isBetweenRounds, leads, hasSomebodyToPlay],
  end: [isLive, leadsOrModerates],
  endIdle: [isLive, isIdle],
  write: [during('writing', 'grace'), getsSheet, hasTimeToWrite, takesNewForms],
  pass: [during('writing', 'grace'), hasSheet, hasTimeToWrite],
  stop: [during('writing'), hasSheet, isLivePace('noStopInOwnTime'), allowsStop, isLateEnoughToStop],
  close: [during('writing', 'typing'), leads, cutsNobodyShort, allowsClose],
  skip: [during('writing'), isRater, isLivePace('waitsInOwnTime'), hasSpareLetter],
  rate: [during('rating'), isRater],
  favour: [during('rating'), isRater, (game) => unless(playsBy(game, 'favourite'), { code: 'outdated' })],
  finishRating: [during('rating'), leads, cutsNobodyShort],
  rule: [during('ruling'), leads],
  admit: [canAdmit],
  hurry: [during('writing', 'typing', 'rating'), hasSheet, isLivePace('waitsInOwnTime'), canHurry],
  takeOver: [isLive, canTakeOver],
  keepRole: [isLive, leads, isChallenged],
  move: [isLive, leadsOrModerates],
  correct: [hasResult, leads],
  hide: [leadsOrModerates, hasShownTexts],
  playAgain: [wasInGame, isOver],
  type: [during('writing', 'grace'), hasSheet, hasTimeToType],
  showLinks: [isLive, isPlayer],
  voidLink: [isLive, leadsOrModerates],
  answerSeatRequest: [isLive, leads],
  makeOwnLink: [isLive, isPlayer, writes],
} satisfies Record<string, Check[]>;

export type Ability = keyof typeof ABILITIES;

/** All else needs an initiator, or a second round. */
const IN_DAILY_ROUND: readonly Ability[] = ['write', 'hide'];

/** Each would let one person cut short a time that the board has promised to everybody. */
const NOT_IN_AUTOPLAY: readonly Ability[] = ['pass', 'stop', 'close', 'skip', 'finishRating', 'hurry'];

/** A browser plays, and never leads. */
const IN_BROWSER: readonly Ability[] = [
  'switchTeam',
  'nameTeam',
  'write',
  'type',
  'pass',
  'stop',
  'skip',
  'rate',
  'favour',
  'hurry',
];

/** Whoever has an account comes and goes with that, since their going may hand on the lead or end the game. */
function isBeyondBrowser(game: Game, asker: Asker, ability: Ability): boolean {
  if (asker?.holder === undefined || IN_BROWSER.includes(ability)) return false;
  const member = findMember(game, asker.userId);
  return (ability !== 'join' && ability !== 'leave') || (member !== undefined && !member.inBrowser);
}

/** The one answer to "what may I do now?". Rules and buttons both ask it, so they cannot disagree. */
export function refusalOf(game: Game, asker: Asker, ability: Ability): Refusal | undefined {
  if (game.daily && !IN_DAILY_ROUND.includes(ability)) return { code: 'outdated' };
  if (isAutoplay(game) && NOT_IN_AUTOPLAY.includes(ability)) return isLive(game) ?? { code: 'runsByItself' };
  if (isBeyondBrowser(game, asker, ability)) return { code: 'onlyOnDiscord' };
  for (const check of ABILITIES[ability]) {
    const refusal = check(game, asker);
    if (refusal) return refusal;
  }
  return undefined;
}

/** Why the asker cannot do each thing now. An ability that is not listed is theirs to use. */
export type Refusals = Partial<Record<Ability, Refusal>>;

const ALL_ABILITIES = Object.keys(ABILITIES).filter((name): name is Ability => name in ABILITIES);

export function refusalsOf(game: Game, asker: Asker): Refusals {
  const refusals: Refusals = {};
  for (const ability of ALL_ABILITIES) {
    const refusal = refusalOf(game, asker, ability);
    if (refusal) refusals[ability] = refusal;
  }
  return refusals;
}

/** Refuses unless the actor may do it. Returns false if it is done already, since a repeat does no harm. */
export function requireAbility(game: Game, actor: Asking, ability: Ability): boolean {
  const refusal = refusalOf(game, actor, ability);
  return refusal === undefined || (refusal.code !== 'alreadyDone' && refuse(refusal));
}

function unless(holds: boolean, refusal: Refusal): Refusal | undefined {
  return holds ? undefined : refusal;
}

export function isLive({ stage }: Game): Refusal | undefined {
  return unless(stage.phase !== 'finished', { code: 'gameOver' });
}

function isOver({ stage }: Game): Refusal | undefined {
  return unless(stage.phase === 'finished', { code: 'outdated' });
}

export function isBetweenRounds({ stage }: Game): Refusal | undefined {
  return 'round' in stage ? { code: 'roundUnderWay', round: stage.round.number } : undefined;
}

function during(...phases: [RoundPhase, ...RoundPhase[]]): Check {
  return (game) => phaseRefusal(game, phases);
}

function isInLobby({ stage }: Game): Refusal | undefined {
  return unless(stage.phase === 'lobby', { code: 'fixedAfterStart' });
}

function hasSomebodyToPlay(game: Game): Refusal | undefined {
  return unless(isAutoplay(game) || canPlayRound(game), { code: 'nobodyToPlay' });
}

/** In own time, a round that somebody has written in goes on by itself, and is never replaced. */
function isIdle(game: Game, asker: Asker): Refusal | undefined {
  const round = liveRound(game);
  if (isOwnTime(game) && round && (!asker || game.stage.phase !== 'writing' || !isUntouched(round)))
    return { code: 'notIdle' };
  const from = isOwnTime(game)
    ? Math.max(game.activeAt, round?.startedAt ?? 0) + PATIENCE.ownTime
    : game.activeAt + PATIENCE.idleToReplace;
  return unless(asker?.at === undefined || asker.at >= from, { code: 'notIdle' });
}

function isLivePace(code: 'noStopInOwnTime' | 'waitsInOwnTime'): Check {
  return (game) => unless(!isOwnTime(game), { code });
}

/** In own time the initiator may end a phase only if it waits for nobody else, nor for a sheet of their team. */
function cutsNobodyShort(game: Game): Refusal | undefined {
  if (!isOwnTime(game)) return undefined;
  const { stage, initiator } = game;
  const side = initiatorsSide(game);
  const writes = stage.phase === 'writing' && sheetOf(stage.round, side) !== undefined;
  const isAlone = waitingFor(game).every((seat) => seat === initiator || seat === side);
  return unless(isAlone && !writes, { code: 'waitsInOwnTime' });
}

function canAdmit(game: Game, asker: Asker): Refusal | undefined {
  if (!isOwnTime(game))
    return during('grace', 'typing', 'rating', 'ruling')(game, asker) ?? leads(game, asker);
  const round = liveRound(game);
  const member = asker && findMember(game, asker.userId);
  const lacksSay = round?.late.length && member && admittableBy(game, round, member.seat).length === 0;
  return (
    during('writing', 'typing', 'rating', 'ruling')(game, asker) ??
    isPlayer(game, asker) ??
    unless(!lacksSay, { code: 'rivalOnly' })
  );
}

function isLateEnoughToStop({ stage }: Game, asker: Asker): Refusal | undefined {
  if (stage.phase !== 'writing' || stage.stopFrom === null || asker?.at === undefined) return undefined;
  const seconds = Math.ceil((stage.stopFrom - asker.at) / 1000);
  return unless(seconds <= 0, { code: 'tooEarlyToStop', seconds });
}

function hasRoomForSide(game: Game): Refusal | undefined {
  return unless(sideCount(game) < LIMITS.players && hasFreeSeat(game), { code: 'tooManySides' });
}

function canSwitchTeam(game: Game, asker: Asker): Refusal | undefined {
  if (game.settings.teams === 0) return { code: 'outdated' };
  if (asker && findMember(game, asker.userId)?.hosts) return { code: 'hostsOnly' };
  return unless(game.stage.phase === 'lobby', { code: 'teamsFixed' });
}

function hasResult(game: Game): Refusal | undefined {
  return unless(lastResult(game) !== undefined, correctionOver(game));
}

export function correctionOver(game: Pick<Game, 'settings'>): Refusal {
  return {
    code: 'correctionOver',
    ...(isOwnTime(game) && { inOwnTime: true }),
    ...(isAutoplay(game) && { inAutoplay: true }),
  };
}

function hasShownTexts(game: Game): Refusal | undefined {
  return unless(lastShownRound(game) > 0 || hasTeamNames(game) || game.hidden.length > 0, {
    code: 'nothingToHide',
  });
}

function hasSpareLetter({ settings, usedLetters, scoredRounds }: Game): Refusal | undefined {
  const needed = settings.rounds - scoredRounds - 1;
  return unless(settings.letters.length - usedLetters.length > needed, { code: 'noSpareLetter' });
}

function isChallenged({ takeover }: Game): Refusal | undefined {
  return unless(takeover !== null, { code: 'alreadyDone' });
}

function isPlayer(game: Game, asker: Asker): Refusal | undefined {
  const status = asker ? findMember(game, asker.userId)?.status : 'playing';
  return unless(status === 'playing', { code: status === 'kicked' ? 'kicked' : 'notPlaying' });
}

function wasInGame(game: Game, asker: Asker): Refusal | undefined {
  const status = asker ? findMember(game, asker.userId)?.status : 'playing';
  return unless(status !== undefined && status !== 'kicked', { code: 'notYourGame' });
}

function leads(game: Game, asker: Asker): Refusal | undefined {
  return asker && !isInitiator(game, asker) ? initiatorOnly(game, false) : undefined;
}

function leadsOrModerates(game: Game, asker: Asker): Refusal | undefined {
  return asker && !asker.moderator && !isInitiator(game, asker) ? initiatorOnly(game, true) : undefined;
}

function initiatorOnly(game: Game, orModerator: boolean): Refusal {
  if (game.initiator === null) return { code: 'moderatorOnly' };
  return { code: 'initiatorOnly', initiator: memberAt(game, initiatorOf(game)).name, orModerator };
}

/** A DM or group has no moderators, so everyone in it may. */
function moderates(game: Game, asker: Asker): Refusal | undefined {
  return unless(serverOfScope(game.scope) === undefined || (asker?.moderator ?? true), {
    code: 'moderatorOnly',
  });
}

export function hasSheet(game: Game, asker: Asker): Refusal | undefined {
  const player = asker && findMember(game, asker.userId);
  const round = liveRound(game);
  const lacksSheet = player && round && !sheetOf(round, player.side);
  return (
    isPlayer(game, asker) ?? unless(!lacksSheet, { code: player?.hosts ? 'hostsOnly' : 'playsNextRound' })
  );
}

/** In autoplay, Write brings a sheet to anybody who could join, for as long as the round is being written. */
function getsSheet(game: Game, asker: Asker): Refusal | undefined {
  const lack = hasSheet(game, asker);
  if (!isAutoplay(game) || !lack) return lack;
  if (game.stage.phase !== 'writing') return { code: 'writingOver' };
  const refusal = isAdmitted(game, asker);
  return refusal?.code === 'alreadyDone' ? unless(lack.code !== 'hostsOnly', lack) : refusal;
}

/** The players of a round rate it. So may the initiator, who has no sheet if they host or joined during the round. */
function isRater(game: Game, asker: Asker): Refusal | undefined {
  return asker && isInitiator(game, asker) ? undefined : hasSheet(game, asker);
}

function hasTimeToWrite(game: Game, asker: Asker): Refusal | undefined {
  const { stage } = game;
  const player = asker && findMember(game, asker.userId);
  if (stage.phase === 'writing' && player)
    return unless(sheetOf(stage.round, player.side)?.clock?.state !== 'over', { code: 'ownTimeOver' });
  if (stage.phase !== 'grace' || !player) return undefined;
  return unless(stage.pending.includes(player.side) && hasGrace(game, stage, player.seat), {
    code: 'writingOver',
  });
}

/** A browser shows the Stop at once, so it is given no time of its own, but shares all that the others get. */
function hasTimeToType(game: Game, asker: Asker): Refusal | undefined {
  const { stage } = game;
  const player = asker && findMember(game, asker.userId);
  if (!player) return undefined;
  if (stage.phase === 'grace') return unless(stage.ending.byMember !== player.seat, { code: 'writingOver' });
  return hasTimeToWrite(game, asker) ?? unless(knowsLetter(game, player), { code: 'outdated' });
}

function writes(game: Game, asker: Asker): Refusal | undefined {
  return unless(!asker || !findMember(game, asker.userId)?.hosts, { code: 'hostsOnly' });
}

function takesNewForms({ stage }: Game): Refusal | undefined {
  return unless(stage.phase !== 'grace' || !stage.extension?.hasBegun, { code: 'writingOver' });
}

function allowsStop(game: Game): Refusal | undefined {
  return unless(!playsBy(game, 'no-stop'), { code: 'noStop' });
}

/**
 * What Close round does. A playing initiator must not use it to get round a house rule on Stop, so it then counts
 * as their Stop. If they have passed and nothing else could end the writing, it counts as a Hurry up.
 */
export function closeMeans(game: Game): 'close' | 'stop' | 'hurry' {
  const { stage } = game;
  if (!STOP_RULES.some((rule) => playsBy(game, rule))) return 'close';
  const side = initiatorsSide(game);
  if (stage.phase !== 'writing' || !sheetOf(stage.round, side)) return 'close';
  const canOnlyWait = stage.deadline === null && canHurry(game, undefined)?.code === 'tooEarlyToHurry';
  return isDone(stage, side) && canOnlyWait ? 'hurry' : 'stop';
}

function allowsClose(game: Game): Refusal | undefined {
  return closeMeans(game) === 'stop' ? allowsStop(game) : undefined;
}

function isAdmitted(game: Game, asker: Asker): Refusal | undefined {
  if (!asker) return undefined;
  const known = findMember(game, asker.userId);
  // A host who has passed on the role may come and play.
  if (known?.status === 'playing' && (!known.hosts || known.seat === game.initiator))
    return { code: 'alreadyDone' };
  const wasKicked = known
    ? known.status === 'kicked'
    : game.kicks.some((kick) => kick.userHash === asker.userHash);
  if (wasKicked) return { code: 'kicked' };
  if (game.settings.inviteOnly && !known && !asker.invited) return { code: 'inviteOnly' };
  return unless(hasRoomFor(game, asker), { code: 'gameFull' });
}

/** Once at least half have passed or confirmed, any of those may hurry the rest. */
function canHurry(game: Game, asker: Asker): Refusal | undefined {
  const { stage } = game;
  const player = asker && findMember(game, asker.userId);
  if (stage.phase === 'typing') {
    if (game.hurry) return { code: 'alreadyDone' };
    return unless(!player || !waitingFor(game).includes(player.seat), { code: 'finishYourselfFirst' });
  }
  if (stage.phase !== 'writing' && stage.phase !== 'rating') return { code: 'outdated' };
  if (stage.phase === 'rating' && stage.judging.shares) return { code: 'outdated' };
  if (player && !isDone(stage, player.side)) return { code: 'finishYourselfFirst' };
  if (game.hurry) return { code: 'alreadyDone' };
  const halfAreDone = 2 * waitingFor(game).length <= expectedSides(game, stage.round).length;
  return unless(halfAreDone, { code: 'tooEarlyToHurry' });
}

/** A moderator may at any time. A player may once the game has stalled, unless it waits for that very player. */
function canTakeOver(game: Game, asker: Asker): Refusal | undefined {
  if (asker && isInitiator(game, asker)) return { code: 'alreadyDone' };
  if (asker?.moderator) return undefined;
  if (isAutoplay(game)) return { code: 'runsByItself' };
  const { stage } = game;
  const side = asker && findMember(game, asker.userId)?.side;
  const isInitiatorDone =
    (stage.phase === 'writing' || stage.phase === 'rating') && isDone(stage, initiatorsSide(game));
  const holdsUp = isInitiatorDone && side !== undefined && waitingFor(game).includes(side);
  return (
    isPlayer(game, asker) ??
    unless(game.takeover === null, { code: 'alreadyDone' }) ??
    unless(isStalled(game), {
      code: 'tooEarlyToTakeOver',
      initiator: memberAt(game, initiatorOf(game)).name,
    }) ??
    unless(!holdsUp, { code: 'waitsForYou' })
  );
}
