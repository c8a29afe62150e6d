import { type Action, type ActionContext, type ActionOf, type Moment, opensForm } from './action.ts';
import { requireBrowserRights } from './browser/holders.ts';
import { joinByLink, makeOwnLink, spendOwnLink, voidLink } from './browser/links.ts';
import { answerSeatRequest, askForSeat } from './browser/requests.ts';
import { typeIn, write } from './browser/typing.ts';
import { enterDay, withWriterBarred } from './daily/entering.ts';
import { rateDay } from './daily/rating.ts';
import { longestBreakIn } from './evening.ts';
import { emit, type GameEvent } from './events.ts';
import { union } from './lookup.ts';
import { moveOn } from './move-on.ts';
import { type Refusal, Refused, refuse } from './refusal.ts';
import { findMember, withMember } from './roster.ts';
import { configure } from './rules/configure.ts';
import { correct } from './rules/correction.ts';
import { erase, roundsWrittenIn } from './rules/erasure.ts';
import { finishTyping } from './rules/guests.ts';
import { hide } from './rules/hiding.ts';
import { endIdle, hurry, keepRole, move, takeOver } from './rules/hold-ups.ts';
import { handover, withInitiator } from './rules/initiator.ts';
import { addGuest, join, switchTeam } from './rules/joining.ts';
import { admit, admitAll } from './rules/late.ts';
import { kick, leave, remove } from './rules/leaving.ts';
import { formShown } from './rules/own-clock.ts';
import { confirm, favour, finishRating, mark } from './rules/rating.ts';
import { end, skip, start } from './rules/rounds.ts';
import { rule, ruleRest, undoRuling } from './rules/ruling.ts';
import { takeShare } from './rules/shares.ts';
import { strike } from './rules/striking.ts';
import { nameTeam, shuffle } from './rules/teams.ts';
import { close, open, pass, stop, submit } from './rules/writing.ts';
import type { Game } from './state.ts';
import { fireTimers } from './time.ts';

/** The game afterwards, and what happened to it. With a refusal, only time has changed it. */
export interface Decision {
  game: Game;
  /** Empty if nothing has changed. */
  events: readonly GameEvent[];
  refusal?: Refusal;
}

type Rules = {
  [Type in Action['type']]: (game: Game, action: ActionOf<Type>, context: ActionContext) => Game;
};

const RULES: Rules = {
  join,
  leave,
  kick,
  handover,
  switchTeam,
  nameTeam,
  shuffle,
  addGuest,
  remove,
  configure,
  start,
  end,
  skip,
  open,
  formShown,
  submit,
  finishTyping,
  pass,
  stop,
  close,
  mark,
  strike,
  takeShare,
  favour,
  confirm,
  finishRating,
  rule,
  undoRuling,
  ruleRest,
  admit,
  admitAll,
  hurry,
  takeOver,
  keepRole,
  endIdle,
  move,
  correct,
  hide,
  enterDay,
  rateDay,
  joinByLink,
  askForSeat,
  answerSeatRequest,
  voidLink,
  makeOwnLink,
  spendOwnLink,
  write,
  type: typeIn,
};

export function decide(before: Game, action: Action, context: ActionContext): Decision {
  const game = fireTimers(before, context);
  try {
    requireBrowserRights(game, action, context.actor);
    requireInTurn(game, context);
    // A round that its deadline has only just scored must be shown before the next replaces it.
    if (action.type === 'start' && game.scoredRounds > before.scoredRounds)
      refuse({ code: 'roundOver', round: game.scoredRounds });
    const applied = apply(game, action.type, action, context);
    // A rule that emits no event is taken to have changed the board, so a new rule cannot leave it stale.
    const noted = applied.events === game.events ? emit(applied, { type: 'changed' }) : applied;
    // Opening a form or a share undoes nothing, so it must not make a submit that it overtook look outdated.
    const onlyOpens = opensForm(action) || action.type === 'formShown' || action.type === 'takeShare';
    const requestNumber = onlyOpens ? undefined : context.requestNumber;
    return decisionOf(moveOn(game, noteActivity(noted, { ...context, requestNumber }), context));
  } catch (error) {
    if (error instanceof Refused) return { ...decisionOf(game), refusal: error.refusal };
    throw error;
  }
}

/** Applies what time alone changes. */
export function advance(game: Game, moment: Moment): Decision {
  return decisionOf(fireTimers(game, moment));
}

/** Takes a person out of a game, live or finished, with their name and all they wrote. */
export function forget(before: Game, userId: string, moment: Moment, userHash?: string): Decision {
  const game = fireTimers(before, moment);
  const player = findMember(game, userId);
  if (!player) return decisionOf(game);
  const event = { type: 'forgotten', userId, rounds: roundsWrittenIn(game, player) } as const;
  const erased = erase(withWriterBarred(game, player, userHash), player, moment.now);
  return decisionOf(moveOn(game, emit(erased, event), moment));
}

function apply<Type extends Action['type']>(
  game: Game,
  type: Type,
  action: ActionOf<Type>,
  context: ActionContext,
): Game {
  return RULES[type](game, action, context);
}

function decisionOf(game: Game): Decision {
  const { events } = game;
  return { game: events.length === 0 ? game : { ...game, events: [] }, events };
}

/** An action may arrive twice, or after a later one, whose effect it must not undo. */
function requireInTurn(game: Game, { actor, requestNumber }: ActionContext): void {
  const last = findMember(game, actor.userId)?.lastRequestNumber;
  if (!requestNumber || !last || BigInt(requestNumber) > BigInt(last)) return;
  refuse({ code: requestNumber === last ? 'repeated' : 'overtaken' });
}

/** Records that the actor is present, so that the game waits for them again and they keep the initiator's role. */
function noteActivity(game: Game, { actor, now, requestNumber }: ActionContext): Game {
  const player = findMember(game, actor.userId);
  const active = { ...withEveningEnded(game, now), activeAt: now };
  if (!player) return active;
  const leads = player.seat === game.initiator;
  const wasMissed = player.absent || (leads && (game.takeover !== null || game.waitingSince === null));
  const back = wasMissed ? emit(active, { type: 'changed' }) : active;
  const leading = leads ? withInitiator(back, player.seat, now) : back;
  const present = withMember(leading, player.seat, {
    absent: false,
    lastRequestNumber: requestNumber ?? player.lastRequestNumber,
  });
  const { stage } = present;
  if (!('round' in stage) || stage.round.acted.includes(player.seat)) return present;
  const round = { ...stage.round, acted: union(stage.round.acted, [player.seat, player.side]) };
  const tookPart = union(game.tookPart, [player.seat, player.side]);
  return { ...present, tookPart, stage: { ...stage, round } };
}

/** A game that is taken up again on another day starts a new tally. */
function withEveningEnded(game: Game, now: number): Game {
  const isOver =
    game.evening && game.stage.phase !== 'finished' && now - game.activeAt > longestBreakIn(game);
  return isOver ? emit({ ...game, evening: null }, { type: 'changed' }) : game;
}
