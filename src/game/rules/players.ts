import { requireAbility } from '../abilities.ts';
import type { ActionContext, ActionOf } from '../action.ts';
import { categoriesIn } from '../categories.ts';
import { eraseSeat } from '../concealment.ts';
import { memberOf } from '../guards.ts';
import { pointsFor } from '../house-rules.ts';
import { withoutWriter } from '../judging/lines.ts';
import { markOf } from '../judging/verdict.ts';
import { LIMITS } from '../limits.ts';
import type { Total } from '../record.ts';
import { sumOf } from '../record.ts';
import { refuse } from '../refusal.ts';
import {
  hasRoomFor,
  liveRound,
  members,
  membersOf,
  playerAt,
  playerOf,
  playing,
  sheetOf,
  withPlayer,
} from '../roster.ts';
import { newPlayer, nextSeat, withSeated, withSide, withTeamAssigned } from '../seating.ts';
import { blankSheet } from '../sheet.ts';
import type { Actor, Game, Person, Player, Seat } from '../state.ts';
import { withoutFormOf } from '../submits.ts';
import { cleanText, lengthOf } from '../text/clean.ts';
import { withoutLateSheet } from './late.ts';

export function join(game: Game, { invited, userHash }: ActionOf<'join'>, { actor }: ActionContext): Game {
  const isNew = requireAbility(game, { ...actor, invited, userHash }, 'join');
  return isNew ? withSeatFor(game, actor, { hosts: false }) : game;
}

/** A moderator gets in even after a kick, and hosts a game that has no room for another player. */
export function seatModerator(game: Game, actor: Actor): Game {
  const known = playerOf(game, actor.userId);
  if (known?.status === 'playing') return game;
  const pardoned = { ...game, kicks: game.kicks.filter(({ seat }) => seat !== known?.seat) };
  return withSeatFor(pardoned, actor, { hosts: !hasRoomFor(game, actor) });
}

/** Whoever returns gets their old seat, and stands last in the line for the initiator's role. */
function withSeatFor(game: Game, { userId, name }: Person, { hosts }: Pick<Player, 'hosts'>): Game {
  const known = playerOf(game, userId);
  const seat = known?.seat ?? nextSeat(game);
  return withTeamAssigned(
    withSeated(game, newPlayer(seat, { userId, name, hosts, side: known?.side ?? seat })),
    seat,
  );
}

export function switchTeam(game: Game, { team }: ActionOf<'switchTeam'>, { actor }: ActionContext): Game {
  requireAbility(game, actor, 'switchTeam');
  if (!playing(game, 'team').some(({ seat }) => seat === team)) refuse({ code: 'outdated' });
  return withSide(game, memberOf(game, actor).seat, team);
}

export function addGuest(game: Game, action: ActionOf<'addGuest'>, { actor }: ActionContext): Game {
  requireAbility(game, actor, 'addGuest');
  const name = cleanText(action.name);
  if (name === '' || lengthOf(name) > LIMITS.nameLength) refuse({ code: 'guestName' });
  const sponsor = memberOf(game, actor).seat;
  const isNamesake = (guest: Player): boolean =>
    guest.sponsor === sponsor && guest.name.toLowerCase() === name.toLowerCase();
  if (playing(game, 'guest').some(isNamesake)) refuse({ code: 'guestRepeated', name });
  // A guest who was removed from the lobby gets their old seat back. Otherwise their name would be shown with a
  // "(2)".
  const earlier = game.players.find((each) => each.status === 'left' && isNamesake(each));
  return withSeated(game, newPlayer(earlier?.seat ?? nextSeat(game), { kind: 'guest', name, sponsor }));
}

/** Takes a guest or a computer out of the game. After the start, this counts as a kick. */
export function remove(game: Game, { seat }: ActionOf<'remove'>, { actor, now }: ActionContext): Game {
  requireAbility(game, actor, 'kick');
  const player = game.players.find((each) => each.seat === seat && each.status === 'playing');
  if (player?.kind !== 'guest' && player?.kind !== 'computer') return refuse({ code: 'outdated' });
  const computers = game.settings.computers - Number(player.kind === 'computer');
  const fewer = { ...game, settings: { ...game.settings, computers } };
  return game.stage.phase === 'lobby'
    ? withPlayer(fewer, seat, { status: 'left' })
    : expel(fewer, seat, null, now);
}

export function leave(game: Game, _action: ActionOf<'leave'>, { actor, now }: ActionContext): Game {
  requireAbility(game, actor, 'leave');
  const { seat } = memberOf(game, actor);
  return unseat(outOfLobbyTeam(game, seat), seat, 'left', now);
}

/** Whoever goes before Start was never part of a team, and has no share in its entries. */
function outOfLobbyTeam(game: Game, seat: Seat): Game {
  return game.stage.phase === 'lobby' ? withSide(game, seat, seat) : game;
}

export function kick(
  game: Game,
  { target, userHash }: ActionOf<'kick'>,
  { actor, now }: ActionContext,
): Game {
  requireAbility(game, actor, 'kick');
  if (target.userId === actor.userId) refuse({ code: 'kickSelf' });
  const { seat, status } = playerOf(game, target.userId) ?? notAPlayer(target);
  return status === 'kicked' ? game : expel(outOfLobbyTeam(game, seat), seat, userHash ?? null, now);
}

/** Kicks a seat and takes its sheet out of the round. A team's sheet stays when one of its members is kicked. */
function expel(game: Game, seat: Seat, userHash: string | null, now: number): Game {
  const kicks = [
    ...game.kicks,
    { seat, userHash, afterRound: game.scoredRounds, roundPoints: suggestedPoints(game) },
  ];
  return voidSheet(withoutLateSheet(unseat({ ...game, kicks }, seat, 'kicked', now), seat), seat);
}

export function handover(game: Game, { target }: ActionOf<'handover'>, { actor, now }: ActionContext): Game {
  requireAbility(game, actor, 'handover');
  const successor = playerOf(game, target.userId);
  if (successor?.status !== 'playing') return notAPlayer(target);
  const mustBeTold = successor.seat !== game.initiator && successor.userId !== actor.userId;
  return mustBeTold ? withSuccessor(game, successor.seat, now) : withInitiator(game, successor.seat, now);
}

function withSuccessor(game: Game, seat: Seat, now: number): Game {
  return { ...withInitiator(game, seat, now), inherited: true, calls: game.calls + 1 };
}

/** Makes a seat the initiator, or confirms it as such. Either way, a pending Take over ends. */
export function withInitiator(game: Game, seat: Seat, now: number): Game {
  return {
    ...game,
    initiator: seat,
    tookOver: game.tookOver && seat === game.initiator,
    inherited: game.inherited && seat === game.initiator,
    takeover: null,
    waitingSince: now,
  };
}

/** Erases a person's name and all they wrote, and likewise their guests'. The points stay with the seats. */
export function erase(game: Game, player: Player, now: number): Game {
  const guests = game.players.filter(({ sponsor }) => sponsor === player.seat);
  const erased = [...guests, player].reduce((each, one) => eraseOne(each, one, now), game);
  return { ...erased, revision: game.revision + 1 };
}

function eraseOne(game: Game, { seat, side, status }: Player, now: number): Game {
  const left =
    status === 'playing' && game.stage.phase !== 'finished' ? unseat(game, seat, 'left', now) : game;
  const nameless = withPlayer(left, seat, { userId: null, name: '', lastSerial: null });
  // The others of a team are still playing with its sheet of this round.
  const isInUse = side !== seat && liveRound(game) !== undefined && membersOf(left, side).length > 0;
  return isInUse ? nameless : eraseSeat(withoutLateSheet(nameless, side), side);
}

function notAPlayer({ name }: Person): never {
  return refuse({ code: 'notAPlayer', name });
}

function unseat(game: Game, seat: Seat, status: 'left' | 'kicked', now: number): Game {
  const takeover = game.takeover?.by === seat ? null : game.takeover;
  const rest = withPlayer({ ...withoutFormOf(game, playerAt(game, seat)), takeover }, seat, { status });
  const [successor] = members(rest);
  return game.initiator === seat && successor ? withSuccessor(rest, successor.seat, now) : rest;
}

function suggestedPoints({ stage, settings }: Game): Total[] {
  if (!('judging' in stage)) return [];
  const { lines, suggested } = stage.judging;
  return stage.round.sheets.map(({ seat }) => {
    const entries = lines.map((ofCategory, category) => {
      const line = ofCategory.findIndex(({ writers }) => writers.includes(seat));
      return { points: pointsFor(markOf(ofCategory, suggested[category] ?? [], line), settings.points) };
    });
    return { seat, points: sumOf(entries) };
  });
}

/** Takes a kicked player's sheet out of the round under way, and their rating unless it is already merged. */
function voidSheet(game: Game, seat: Seat): Game {
  const { stage } = game;
  if (!('round' in stage) || !sheetOf(stage.round, seat)) return game;
  const others = stage.round.sheets.filter((sheet) => sheet.seat !== seat);
  // A round without any sheet would leave no record.
  const sheets = others.length > 0 ? others : [blankSheet(seat, categoriesIn(game).length)];
  const round = { ...stage.round, sheets };
  if (!('judging' in stage)) return { ...game, stage: { ...stage, round } };
  const { lines, ratings } = stage.judging;
  const judging = {
    ...stage.judging,
    lines: lines.map((ofCategory) => withoutWriter(ofCategory, seat)),
    ratings: ratings.filter((rating) => rating.seat !== seat || stage.phase === 'ruling'),
  };
  return { ...game, stage: { ...stage, round, judging } };
}
