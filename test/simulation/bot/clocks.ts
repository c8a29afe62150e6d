import { findMember, liveRound, sheetOf } from '../../../src/game/roster.ts';
import type { Game } from '../../../src/game/state.ts';
import { type Coverage, ensure } from '../findings.ts';
import { keysIn, keysOfForm } from '../words.ts';
import type { Commit } from './punctuality.ts';
import type { Visit } from './visit.ts';

const USUAL_SECONDS = { ownTime: 120, autoplay: 90 };
/** What a clock gets if the bot learns of its form only after it has run out. */
const REOPENING_MS = 30_000;
/** A deadline that the bot has missed by no more than this stands. */
const OVERDUE_MS = 15_000;

interface Clock {
  endsAt: number;
  isRunning: boolean;
  /** The side has done something after which the round need not wait for it. */
  mayBeDone: boolean;
  /** It ran out while the bot was away, and may have been put back. */
  isUnsure: boolean;
}

/**
 * Keeps each side's own clock, and autoplay's common one, from the moments at which the interactions arrived. A sheet
 * that came in time must be saved, and a late one must not, unless the bot was away when its time ran out.
 */
export class Clocks {
  readonly #coverage: Coverage;
  readonly #wasThere: (at: number) => boolean;
  /** By `gameId round side`. */
  readonly #clocks = new Map<string, Clock>();

  constructor(coverage: Coverage, wasThere: (at: number) => boolean) {
    this.#coverage = coverage;
    this.#wasThere = wasThere;
  }

  committing(commit: Commit, isFormShown: boolean) {
    const { game, visit, refusal, now } = commit;
    const { action, userId } = visit ?? {};
    if (!visit || !action) return;
    const isOwnForm = 'round' in action && !('guest' in action && action.guest !== undefined);
    const isSheet = action.type === 'submit' && isOwnForm && !visit.applied;
    if (game.settings.autoplay) return isSheet && this.#checkInAutoplay(commit, visit);
    if (game.settings.pace !== 'own-time') return;
    const round = 'round' in action ? action.round : liveRound(game)?.number;
    const name = `${game.id} ${round} ${findMember(game, userId)?.side}`;
    const clock = this.#clocks.get(name);
    if (clock?.isRunning && now >= lastMoment(game, clock) && !this.#wasThere(lastMoment(game, clock)))
      clock.isUnsure = true;
    if (clock && isSheet) this.#check(commit, visit, clock);
    if (refusal) return;
    if (action.type === 'open' && !isFormShown) {
      const endsAt = now + (game.settings.timeoutSeconds ?? USUAL_SECONDS.ownTime) * 1000;
      if (isOwnForm && !clock?.isRunning)
        this.#clocks.set(name, { mayBeDone: false, isUnsure: false, ...clock, endsAt, isRunning: false });
    } else if (clock) {
      clock.mayBeDone ||= !isFormShown;
      if (clock.isRunning || !(isFormShown || isSheet)) return;
      clock.isRunning = true;
      if (clock.endsAt <= now) clock.endsAt = now + REOPENING_MS;
    }
  }

  #check(commit: Commit, visit: Visit, clock: Clock) {
    const { game, before, refusal } = commit;
    const way = game.daily ? 'day' : 'ownTime';
    const isOutOfTurn = refusal?.code === 'overtaken' || refusal?.code === 'repeated';
    const player = findMember(game, visit.userId);
    if (isOutOfTurn || player?.status !== 'playing') return;
    if (clock.isUnsure) return this.#coverage.count(`${way}:cutOff`);
    if (!clock.isRunning) return;
    const [first, last] = [visit.arrivals[0], visit.arrivals.at(-1)].map(
      (at) => at - lastMoment(game, clock),
    );
    // The last sheet of a round without a rating is scored in the same step.
    const isStored = (sheet: unknown) =>
      keysOfForm(visit.action.form).every((key) => keysIn(JSON.stringify(sheet ?? game)).includes(key));
    const [was, is] = [before, game].map((each) => liveRound(each) && sheetOf(liveRound(each), player.side));
    if (first > 0) {
      ensure(
        !was || !is || was.entries.join() === is.entries.join(),
        'late sheet',
        () => `counts ${first} ms late`,
      );
      return this.#coverage.count(`${way}:late`);
    }
    const isWaitedFor = (!clock.mayBeDone || game.daily) && game.stage.phase !== 'finished';
    const isWriting = before.stage.phase === 'writing' && before.stage.round.number === visit.action.round;
    if (last >= 0 || !(isWriting || isWaitedFor) || (isWriting && !was)) return;
    // The referee follows what a team's form changes.
    const isSaved = game.settings.teams > 0 || game.hidden.length > 0 || isStored(is);
    const isHeld = liveRound(game)?.lastLateNumber > liveRound(before)?.lastLateNumber;
    ensure(
      !refusal && !isHeld && isSaved,
      'in time',
      () => `${-last} ms early, but ${refusal?.code ?? 'not saved'}`,
    );
    this.#coverage.count(`${way}:inTime`);
  }

  /** `Punctuality` sees to the sheets that are in time. */
  #checkInAutoplay({ before, game, refusal }: Commit, visit: Visit) {
    if (refusal) return refusal.code === 'lateInAutoplay' && this.#coverage.count('autoplay:late');
    const { timeoutSeconds, graceSeconds } = game.settings;
    const endsAt = liveRound(before).startedAt + (timeoutSeconds ?? USUAL_SECONDS.autoplay) * 1000;
    const graceFrom = before.stage.phase === 'grace' ? before.stage.deadline - graceSeconds * 1000 : endsAt;
    const last = Math.min(graceFrom, endsAt + OVERDUE_MS) + graceSeconds * 1000;
    const isInTime = visit.arrivals[0] <= last + (before.stage.phase === 'writing' ? OVERDUE_MS : 0);
    const wasAway = !this.#wasThere(endsAt) || !this.#wasThere(endsAt + graceSeconds * 1000);
    ensure(isInTime || wasAway, 'late sheet', () => `counts ${visit.arrivals[0] - last} ms late`);
    this.#coverage.count(isInTime ? 'autoplay:inTime' : 'autoplay:cutOff');
  }
}

function lastMoment({ settings }: Game, { endsAt }: Clock) {
  return endsAt + settings.graceSeconds * 1000;
}

/** Whether this step has started a clock, or shown it to a teammate. That follows the press which opened the form. */
export function isFormShown({ before, game, visit }: Commit) {
  const member = visit?.applied && visit.action?.type === 'open' ? findMember(game, visit.userId) : undefined;
  const [was, is] = [before, game].map((each) => {
    const clock = member && liveRound(each) && sheetOf(liveRound(each), member.side)?.clock;
    return clock?.state === 'running' && clock.seenBy.includes(member.seat);
  });
  return is && !was;
}
