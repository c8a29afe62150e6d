import type { Action, Occasion } from './action.ts';
import { moveOn } from './flow.ts';
import { type Refusal, Refused, refuse } from './refusal.ts';
import { playerOf, withPlayer } from './roster.ts';
import { configure } from './rules/configure.ts';
import { correct } from './rules/correction.ts';
import { hide } from './rules/hiding.ts';
import { endIdle, hurry, keepRole, move, takeOver } from './rules/hold-ups.ts';
import { admit } from './rules/late.ts';
import { handover, join, kick, leave, withInitiator } from './rules/players.ts';
import { confirm, finishRating, mark } from './rules/rating.ts';
import { end, skip, start } from './rules/rounds.ts';
import { rule, ruleRest, undoRuling } from './rules/ruling.ts';
import { close, open, pass, stop, submit } from './rules/writing.ts';
import type { Game } from './state.ts';
import { advance } from './time.ts';

/** The game afterwards. With a refusal, only time has changed it. */
export interface Decision {
  game: Game;
  refusal?: Refusal;
}

export function decide(before: Game, action: Action, occasion: Occasion): Decision {
  const game = advance(before, occasion.now, occasion.receivedAt);
  try {
    requireInTurn(game, occasion);
    // A round that its deadline has only just scored must be stored and shown before the next replaces it.
    if (action.type === 'start' && game.scoredRounds > before.scoredRounds)
      refuse({ code: 'roundOver', round: game.scoredRounds });
    // Opening a form undoes nothing, so it must not make a submit that it overtook look outdated.
    const serial = action.type === 'open' ? undefined : occasion.serial;
    const changed = noteActivity(apply(game, action, occasion), { ...occasion, serial });
    return { game: moveOn(game, changed, occasion.now) };
  } catch (error) {
    if (error instanceof Refused) return { game, refusal: error.refusal };
    throw error;
  }
}

function apply(game: Game, action: Action, occasion: Occasion): Game {
  switch (action.type) {
    case 'join':
      return join(game, action, occasion);
    case 'leave':
      return leave(game, occasion);
    case 'kick':
      return kick(game, action, occasion);
    case 'handover':
      return handover(game, action, occasion);
    case 'start':
      return start(game, action, occasion);
    case 'end':
      return end(game, action, occasion);
    case 'open':
      return open(game, action, occasion);
    case 'submit':
      return submit(game, action, occasion);
    case 'skip':
      return skip(game, action, occasion);
    case 'configure':
      return configure(game, action, occasion);
    case 'stop':
      return stop(game, action, occasion);
    case 'pass':
      return pass(game, action, occasion);
    case 'close':
      return close(game, action, occasion);
    case 'mark':
      return mark(game, action, occasion);
    case 'confirm':
      return confirm(game, action, occasion);
    case 'finishRating':
      return finishRating(game, action, occasion);
    case 'rule':
      return rule(game, action, occasion);
    case 'undoRuling':
      return undoRuling(game, action, occasion);
    case 'ruleRest':
      return ruleRest(game, action, occasion);
    case 'hurry':
      return hurry(game, action, occasion);
    case 'takeOver':
      return takeOver(game, occasion);
    case 'keepRole':
      return keepRole(game, occasion);
    case 'endIdle':
      return endIdle(game, action, occasion);
    case 'move':
      return move(game, action, occasion);
    case 'admit':
      return admit(game, action, occasion);
    case 'correct':
      return correct(game, action, occasion);
    case 'hide':
      return hide(game, action, occasion);
  }
}

/** Discord may deliver an event twice, or after a later one, whose effect it must not undo. */
function requireInTurn(game: Game, { actor, serial }: Occasion): void {
  const last = playerOf(game, actor.userId)?.lastSerial;
  if (!serial || !last || BigInt(serial) > BigInt(last)) return;
  refuse({ code: serial === last ? 'repeated' : 'overtaken' });
}

/** Whoever acts is there, and is waited for again. */
function noteActivity(game: Game, { actor, now, serial }: Occasion): Game {
  const player = playerOf(game, actor.userId);
  const active = { ...game, activeAt: now };
  if (!player) return active;
  const leading = player.seat === game.initiator ? withInitiator(active, player.seat, now) : active;
  const present = withPlayer(leading, player.seat, {
    absent: false,
    lastSerial: serial ?? player.lastSerial,
  });
  const { stage } = present;
  if (!('round' in stage) || stage.round.acted.includes(player.seat)) return present;
  const round = { ...stage.round, acted: [...stage.round.acted, player.seat] };
  const tookPart = [...new Set([...game.tookPart, player.seat])];
  return { ...present, tookPart, stage: { ...stage, round } };
}
