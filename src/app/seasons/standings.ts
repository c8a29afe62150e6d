import type { SeasonView } from '../../game/season.ts';
import { latestNames } from '../../store/results.ts';
import { ranksOf } from '../../store/season-ranks.ts';
import { type Season, seasonsOf } from '../../store/seasons.ts';
import { zoneOf } from '../../store/servers.ts';
import type { App, Caller } from '../app.ts';
import { PAGE_SIZE, pageWithin } from '../results.ts';
import { DEFAULT_ZONE, dateAt, type Month, monthOf } from '../time/calendar.ts';

/** A season of the caller's server. Without a month it is the latest in which a day has counted, or else this month's. */
export async function seasonOf(app: App, caller: Caller, wanted?: Month, page = 0): Promise<SeasonView> {
  const { scope } = caller;
  const all = await seasonsOf(app.db, scope);
  const current = monthOf(dateAt(app.clock.now(), (await zoneOf(app.db, scope)) ?? DEFAULT_ZONE));
  const played = all.filter(({ days }) => days > 0).map(({ month }) => month);
  const months = [...new Set([...played, current])].sort();
  const month = months.find((each) => each === wanted) ?? played.at(-1) ?? current;
  const season = all.find((each) => each.month === month) ?? { scope, month, ...UNPLAYED };
  const at = months.indexOf(month);
  return { ...(await viewOf(app, season, page, caller)), earlier: months[at - 1], later: months[at + 1] };
}

const UNPLAYED = { days: 0, frozenAt: null, roleId: null, roleOutcome: null };

export async function viewOf(
  app: App,
  season: Pick<Season, 'scope' | 'month' | keyof typeof UNPLAYED>,
  page = 0,
  reader?: Caller,
): Promise<SeasonView> {
  const ranks = await ranksOf(app.db, season);
  const { index, count } = pageWithin(ranks.length, page);
  const shown = ranks.slice(index * PAGE_SIZE, (index + 1) * PAGE_SIZE);
  const own = ranks.find((rank) => rank.userId === reader?.userId && !shown.includes(rank));
  const names = await latestNames(
    app.db,
    season.scope,
    shown.map(({ userId }) => userId),
  );
  return {
    month: season.month,
    isFrozen: season.frozenAt !== null,
    days: season.days,
    index,
    count,
    items: shown.flatMap((rank) => {
      const name = names.get(rank.userId);
      return name === undefined ? [] : { ...rank, name };
    }),
    own: own && reader && { ...own, name: reader.name },
    role: season.roleId === null ? undefined : { id: season.roleId, outcome: season.roleOutcome },
  };
}
