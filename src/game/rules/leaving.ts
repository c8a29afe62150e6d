import { requireAbility } from '../abilities.ts';
import type { ActionContext, ActionOf } from '../action.ts';
import { withoutRequestsFor } from '../browser/holders.ts';
import { categoriesIn } from '../categories.ts';
import { memberOf } from '../guards.ts';
import { pointsFor } from '../house-rules.ts';
import { withoutWriter } from '../judging/lines.ts';
import { lineOf, markOf } from '../judging/verdict.ts';
import { sumOf, type Total } from '../record.ts';
import { refuse } from '../refusal.ts';
import { findMember, ownSideOf, playing, sheetOf, withAddedSide, withMember } from '../roster.ts';
import { withSide } from '../seating.ts';
import { blankSheet } from '../sheet.ts';
import type { AddedSide, Game, Member, MemberId, Seat, SideId } from '../state.ts';
import { withoutFormOf } from '../submits.ts';
import { withoutTeamNamesBy } from '../teams.ts';
import { successorIn, withSuccessor } from './initiator.ts';
import { withoutLateSheet } from './late.ts';

export function leave(game: Game, _action: ActionOf<'leave'>, { actor, now }: ActionContext): Game {
  requireAbility(game, actor, 'leave');
  const member = memberOf(game, actor);
  // Once the game is under way, their guests play on, and the initiator types for them.
  const rest = game.stage.phase === 'lobby' ? withoutGuestsOf(game, member.seat) : game;
  return unseat(outOfLobbyTeam(rest, member.seat), member, 'left', now);
}

export function kick(
  game: Game,
  { target, userHash }: ActionOf<'kick'>,
  { actor, now }: ActionContext,
): Game {
  requireAbility(game, actor, 'kick');
  if (target.userId === actor.userId) refuse({ code: 'kickSelf' });
  const member = findMember(game, target.userId) ?? refuse({ code: 'notAPlayer', name: target.name });
  const { seat } = member;
  if (member.status === 'kicked') return withoutGuestsOf(game, seat);
  const unseated = unseat(outOfLobbyTeam(withoutTeamNamesBy(game, seat), seat), member, 'kicked', now);
  // A browser player would come back under a new ID, so it is their browser that is kept out.
  const known = member.inBrowser ? member.holder : userHash;
  return withoutGuestsOf(withKick(withoutRequestsFor(unseated, seat), seat, known ?? null), seat);
}

export function remove(game: Game, { seat }: ActionOf<'remove'>, { actor }: ActionContext): Game {
  requireAbility(game, actor, 'kick');
  const side = game.addedSides.find((each) => each.seat === seat && each.status === 'playing');
  if (!side || side.kind === 'team') return refuse({ code: 'outdated' });
  const computers = game.settings.computers - Number(side.kind === 'computer');
  return dismiss({ ...game, settings: { ...game.settings, computers } }, side);
}

function withoutGuestsOf(game: Game, sponsor: MemberId): Game {
  return playing(game, 'guest')
    .filter((guest) => guest.sponsor === sponsor)
    .reduce(dismiss, game);
}

/** Takes a guest or a computer out of the game. Once they have had a sheet, this counts as a kick. */
function dismiss(game: Game, { seat, rounds }: AddedSide): Game {
  if (rounds.length === 0) return withAddedSide(game, seat, { status: 'left' });
  return withKick(withAddedSide(game, seat, { status: 'kicked' }), seat, null);
}

/** Whoever goes before Start was never part of a team, and has no share in its entries. */
function outOfLobbyTeam(game: Game, seat: MemberId): Game {
  return game.stage.phase === 'lobby' ? withSide(game, seat) : game;
}

/** Records a kick, and takes the seat's own sheet out of the round. A team's sheet stays when a member is kicked. */
function withKick(game: Game, seat: Seat, userHash: string | null): Game {
  const kicks = [
    ...game.kicks,
    { seat, userHash, afterRound: game.scoredRounds, roundPoints: suggestedPoints(game) },
  ];
  const side = ownSideOf(seat);
  return voidSheet(withoutLateSheet({ ...game, kicks }, side), side);
}

export function unseat(game: Game, member: Member, status: 'left' | 'kicked', now: number): Game {
  const { seat } = member;
  const takeover = game.takeover?.by === seat ? null : game.takeover;
  const rest = withMember({ ...withoutFormOf(game, member), takeover }, seat, { status });
  const successor = successorIn(rest);
  return game.initiator === seat && successor ? withSuccessor(rest, successor.seat, now) : rest;
}

function suggestedPoints({ stage, settings }: Game): Total[] {
  if (!('judging' in stage)) return [];
  const { lines, suggested } = stage.judging;
  return stage.round.sheets.map(({ seat }) => {
    const entries = lines.map((ofCategory, category) => {
      const line = lineOf(ofCategory, seat);
      return { points: pointsFor(markOf(ofCategory, suggested[category] ?? [], line), settings.points) };
    });
    return { seat, points: sumOf(entries) };
  });
}

/** Takes a kicked player's sheet out of the round under way, and their rating unless it is already merged. */
function voidSheet(game: Game, seat: SideId): Game {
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
