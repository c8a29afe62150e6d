// In own time each side writes on a clock of its own, and the letter is secret from whoever has not seen their form.
import { PATIENCE } from './limits.ts';
import { isOwnTime, secondsToWrite } from './pace.ts';
import { guestSheets, sheetOf, typistOf } from './roster.ts';
import { isBegun } from './sheet.ts';
import type { Game, MemberId, MemberView, Round, Sheet, SheetClock } from './state.ts';

type Writer = Pick<MemberView, 'seat' | 'side'>;

/** The round whose letter is still secret. */
export function secretRound(game: Game): Round | undefined {
  return isOwnTime(game) && game.stage.phase === 'writing' ? game.stage.round : undefined;
}

/** Whether somebody may be shown the letter, and with it what their side and their guests have written. */
export function knowsLetter(game: Game, member: Writer | undefined): boolean {
  const round = secretRound(game);
  if (!round) return true;
  if (!member) return false;
  if (sheetOf(round, member.side)?.clock?.seenBy.includes(member.seat)) return true;
  return (
    mayTypeForGuests(game, member) &&
    guestSheets(game, round).some(
      (sheet) => typistOf(game, sheet.seat) === member.seat && (sheet.formOpen || isBegun(sheet)),
    )
  );
}

/** A guest's form has the letter, so it stays shut for a typist who could still start a clock of their own. */
export function mayTypeForGuests(game: Game, { seat, side }: Writer): boolean {
  const round = secretRound(game);
  const sheet = round && sheetOf(round, side);
  return !sheet || sheet.clock?.state === 'over' || (sheet.clock?.seenBy.includes(seat) ?? false);
}

/** The clock for a form that is about to open. One that is running stays as it is. */
export function offeredClock({ settings }: Game, { clock }: Sheet, now: number): SheetClock {
  if (clock?.state === 'running') return clock;
  return { state: 'offered', endsAt: now + secondsToWrite(settings) * 1000, seenBy: clock?.seenBy ?? [] };
}

/**
 * The clock once it is certain that a member has had their form. If the bot learns that only after it was away, the
 * clock gets a little more time.
 */
export function runningClock(clock: SheetClock, member: MemberId, now: number): SheetClock {
  const seenBy = clock.seenBy.includes(member) ? clock.seenBy : [...clock.seenBy, member];
  if (clock.state === 'running' || clock.state === 'over') return { ...clock, seenBy };
  return { state: 'running', endsAt: clock.endsAt > now ? clock.endsAt : now + PATIENCE.reopening, seenBy };
}

/** The last moment at which a form on this clock is in time. */
export function lastMomentOf({ settings }: Game, { endsAt }: SheetClock): number {
  return endsAt + settings.graceSeconds * 1000;
}
