import { requireAbility } from '../abilities.ts';
import type { ActionContext, ActionOf } from '../action.ts';
import { categoriesIn } from '../categories.ts';
import { eraseSeat } from '../concealment.ts';
import { emit } from '../events.ts';
import { memberOf } from '../guards.ts';
import { pointsFor } from '../house-rules.ts';
import { withoutWriter } from '../judging/lines.ts';
import { markOf } from '../judging/verdict.ts';
import { newPlayer } from '../new-game.ts';
import type { Total } from '../record.ts';
import { sumOf } from '../record.ts';
import { refuse } from '../refusal.ts';
import { hasRoomFor, members, playerOf, sheetOf, withPlayer } from '../roster.ts';
import { blankSheet } from '../sheet.ts';
import type { Actor, Game, Person, Player, Seat } from '../state.ts';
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
function withSeatFor(game: Game, person: Person, role: Pick<Player, 'hosts'>): Game {
  const known = playerOf(game, person.userId);
  const seat = known?.seat ?? 1 + Math.max(...game.players.map((player) => player.seat));
  const others = game.players.filter((other) => other !== known);
  const player = { ...newPlayer(person, seat), ...role };
  return emit({ ...game, players: [...others, player] }, { type: 'seated', player });
}

export function leave(game: Game, _action: ActionOf<'leave'>, { actor, now }: ActionContext): Game {
  requireAbility(game, actor, 'leave');
  return unseat(game, memberOf(game, actor).seat, 'left', now);
}

export function kick(
  game: Game,
  { target, userHash }: ActionOf<'kick'>,
  { actor, now }: ActionContext,
): Game {
  requireAbility(game, actor, 'kick');
  if (target.userId === actor.userId) refuse({ code: 'kickSelf' });
  const { seat, status } = playerOf(game, target.userId) ?? notAPlayer(target);
  if (status === 'kicked') return game;
  const kicks = [
    ...game.kicks,
    { seat, userHash: userHash ?? null, afterRound: game.scoredRounds, roundPoints: suggestedPoints(game) },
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

/** Gives, or confirms, the role. That ends any claim to it. */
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

/** Erases a player's name and all they wrote. Their points stay with the seat. */
export function erase(game: Game, player: Player, now: number): Game {
  const { seat } = player;
  const leaves = player.status === 'playing' && game.stage.phase !== 'finished';
  const left = leaves ? unseat(game, seat, 'left', now) : game;
  const nameless = withPlayer(left, seat, { userId: null, name: '', lastSerial: null });
  const erased = eraseSeat(withoutLateSheet(nameless, seat), seat);
  return { ...erased, revision: game.revision + 1 };
}

function notAPlayer({ name }: Person): never {
  return refuse({ code: 'notAPlayer', name });
}

function unseat(game: Game, seat: Seat, status: 'left' | 'kicked', now: number): Game {
  const takeover = game.takeover?.by === seat ? null : game.takeover;
  const rest = withPlayer({ ...game, takeover }, seat, { status });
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
