import { openDaysOf } from '../../store/daily-games.ts';
import { countDay, finalDays, freezeRanks, hasOpenDays } from '../../store/season-ranks.ts';
import { passRoleOn } from '../../store/season-roles.ts';
import {
  lockSeasons,
  makeRunningSeasonsDue,
  openSeason,
  type Season,
  seasonsOf,
  setSeasonDue,
  updateSeason,
} from '../../store/seasons.ts';
import { zoneOf } from '../../store/servers.ts';
import type { App } from '../app.ts';
import { readOrSetAside } from '../damaged.ts';
import { skipUnreadable } from '../look.ts';
import { addMonths, DEFAULT_ZONE, monthBounds } from '../time/calendar.ts';

const DAYS_PER_SWEEP = 10;
/** Finds the days that another process, or a failure, has left. */
const LOOK_AGAIN_MS = 60_000;
/** A day that becomes final makes its season due. This only covers a game that is deleted unfinished. */
const WAIT_FOR_DAYS_MS = 86_400_000;

/** Adds each daily round to its season when its game has finished. */
export class DayCounter {
  readonly #app: App;
  #mayHaveWork = true;
  #lookedAt = 0;

  constructor(app: App) {
    this.#app = app;
    app.games.listen(({ events }) => {
      if (events.some(({ type }) => type === 'finished')) this.#mayHaveWork = true;
    });
  }

  get isDone(): boolean {
    return !this.#mayHaveWork;
  }

  async sweep(): Promise<void> {
    const { db, clock, shards } = this.#app;
    if (!this.#mayHaveWork && clock.elapsed() < this.#lookedAt + LOOK_AGAIN_MS) return;
    this.#mayHaveWork = false;
    this.#lookedAt = clock.elapsed();
    const days = await finalDays(db, shards, DAYS_PER_SWEEP);
    for (const day of days) await countDay(db, day);
    if (days.length === DAYS_PER_SWEEP) this.#mayHaveWork = true;
  }
}

/**
 * Freezes a season whose month is over and whose days are all counted, and returns it. Any other is put off.
 * Seasons end in their order, so that the role ends up with the latest winners.
 */
export async function freezeIfOver(app: App, claimed: Season): Promise<Season | undefined> {
  const { db, clock } = app;
  const { scope, month } = claimed;
  for (const id of await openDaysOf(db, scope)) await readOrSetAside(app, id).catch(skipUnreadable);
  const now = clock.now();
  return db.transaction(async (tx) => {
    await lockSeasons(tx, scope);
    const running = (await seasonsOf(tx, scope)).filter(({ frozenAt }) => frozenAt === null);
    const season = running.find((each) => each.month === month);
    if (!season) return undefined;
    const { until } = monthBounds(month, (await zoneOf(tx, scope)) ?? DEFAULT_ZONE);
    if (now < until || season !== running[0] || (await hasOpenDays(tx, season))) {
      await setSeasonDue(tx, claimed, now < until ? until : now + WAIT_FOR_DAYS_MS);
      return undefined;
    }
    const winners = await freezeRanks(tx, season);
    const frozen = { frozenAt: new Date(now), awaitsAnnouncement: winners.length > 0 };
    await updateSeason(tx, season, frozen);
    await passRoleOn(tx, season, winners);
    // The next month takes the role back, even if no round is played in it.
    if (season.roleId !== null && winners.length > 0)
      await openSeason(tx, { scope, month: addMonths(month, 1) }, season);
    await makeRunningSeasonsDue(tx, scope);
    return { ...season, ...frozen };
  });
}
