import type { ActionContext, ActionOf } from '../action.ts';
import { requireStage } from '../guards.ts';
import { DAILY } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { findMember, sheetOf } from '../roster.ts';
import { open } from '../rules/writing.ts';
import { newMember, withBlankSheet, withSeated } from '../seating.ts';
import type { Game, Member } from '../state.ts';
import { dayOf, withDay } from './day.ts';

/** Write on a day: it seats a newcomer with a sheet, and opens their form. */
export function enterDay(game: Game, { userHash }: ActionOf<'enterDay'>, context: ActionContext): Game {
  const { barred } = dayOf(game);
  requireStage(game, 1, 'writing');
  const { userId, name } = context.actor;
  if (findMember(game, userId)) return open(game, { type: 'open', round: 1 }, context);
  if (barred.includes(userHash)) refuse({ code: 'daySheetUsed' });
  if (game.members.length >= DAILY.players) refuse({ code: 'dayFull' });
  const member = newMember(game.members.length, { userId, name, hosts: false, rounds: [1] });
  const seated = withSeated(withBlankSheet(game, member.side), member);
  return open(seated, { type: 'open', round: 1 }, context);
}

/** Whoever has seen the letter gets no second sheet by deleting their data. */
export function withWriterBarred(game: Game, { side }: Member, userHash: string | undefined): Game {
  const { daily, stage } = game;
  const sheet = stage.phase === 'writing' ? sheetOf(stage.round, side) : undefined;
  // The hashes are sorted, so that none can be matched to a seat.
  return daily && sheet && userHash ? withDay(game, { barred: [...daily.barred, userHash].sort() }) : game;
}
