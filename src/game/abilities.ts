import type { Action } from './action.ts';
import { type Asker, type Asking, type Check, unless } from './checks/check.ts';
import {
  during,
  hasResult,
  hasShownTexts,
  hasSomebodyToPlay,
  hasSpareLetter,
  isBetweenRounds,
  isIdle,
  isInLobby,
  isLive,
  isLivePace,
  isOver,
} from './checks/course.ts';
import {
  allowsClose,
  allowsStop,
  canHurry,
  canTakeOver,
  cutsNobodyShort,
  isChallenged,
  isLateEnoughToStop,
} from './checks/hold-ups.ts';
import {
  canSwitchTeam,
  hasRoomForSide,
  isAdmitted,
  isPlayer,
  leads,
  leadsOrModerates,
  moderates,
  wasInGame,
  writes,
} from './checks/people.ts';
import {
  canAdmit,
  getsSheet,
  hasSheet,
  hasTimeToType,
  hasTimeToWrite,
  isRater,
  takesNewForms,
} from './checks/sheets.ts';
import { playsBy } from './house-rules.ts';
import { LIMITS } from './limits.ts';
import { isAutoplay } from './pace.ts';
import { type Refusal, refuse } from './refusal.ts';
import { findMember, playing } from './roster.ts';
import type { Game } from './state.ts';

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

/** All that a browser may do in its seat: each action, with the ability that it needs. It plays, and never leads. */
export const IN_BROWSER = {
  join: 'join',
  leave: 'leave',
  switchTeam: 'switchTeam',
  nameTeam: 'nameTeam',
  write: 'write',
  type: 'type',
  pass: 'pass',
  stop: 'stop',
  skip: 'skip',
  hurry: 'hurry',
  takeShare: 'rate',
  mark: 'rate',
  strike: 'rate',
  confirm: 'rate',
  favour: 'favour',
} satisfies Partial<Record<Action['type'], Ability>>;

const BROWSER_ABILITIES: readonly Ability[] = Object.values(IN_BROWSER);

/** Whoever has an account comes and goes with that, since their going may hand on the lead or end the game. */
function isBeyondBrowser(game: Game, asker: Asker, ability: Ability): boolean {
  if (asker?.holder === undefined) return false;
  if (ability !== 'join' && ability !== 'leave') return !BROWSER_ABILITIES.includes(ability);
  const member = findMember(game, asker.userId);
  return member !== undefined && !member.inBrowser;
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
