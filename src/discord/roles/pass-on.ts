import type { App } from '../../app/app.ts';
import {
  forgetHolder,
  holdersOf,
  noteRoleGiven,
  noteRoleOutcome,
  type RoleHolder,
  type Season,
} from '../../app/seasons/owed.ts';
import type { RoleOutcome, RoleTrouble } from '../../game/season.ts';
import { wordsIn } from '../../locales/index.ts';
import type { RoleRequests } from '../delivery/requests/roles.ts';
import { troubleWith } from './check.ts';

/** Nobody holds the role then, and asking again would change nothing. */
const isFinal = (trouble: RoleTrouble): boolean => trouble === 'roleGone' || trouble === 'winnerLeft';

/** Takes the role from the last winners and gives it to the season's. Says whether Discord has refused any of that. */
export async function passRoleOn(
  app: App,
  requests: RoleRequests,
  season: Season,
): Promise<{ outcome: RoleOutcome | null; isOwed: boolean }> {
  const holders = await holdersOf(app, season);
  const reason = wordsIn(season.language).season.auditLog(season.month);
  const owed: RoleHolder[] = [];
  const fail = async (holder: RoleHolder, trouble: RoleTrouble): Promise<void> => {
    if (isFinal(trouble) || holder.state === 'toForget') return forgetHolder(app, holder);
    app.log.warn({ trouble, step: holder.state }, 'could not pass on the role of a season');
    owed.push(holder);
  };

  for (const holder of holders.filter(({ state }) => state === 'toTake' || state === 'toForget')) {
    const { trouble } = await requests.change('delete', holder, reason);
    await (trouble ? fail(holder, trouble) : forgetHolder(app, holder));
  }

  const winners = holders.filter(({ state }) => state === 'toGive');
  const [first] = winners;
  if (!first) return { outcome: season.roleOutcome, isOwed: owed.length > 0 };
  const server = await requests.ofServer(season.scope);
  const unfit = server.trouble ? server.trouble : troubleWith(server.value, first.roleId);
  const outcomes: RoleOutcome[] = holders.some(({ state }) => state === 'held') ? ['given'] : [];
  for (const winner of winners) {
    const trouble = unfit ?? (await requests.change('put', winner, reason)).trouble;
    outcomes.push(trouble ?? 'given');
    // A winner who has left says nothing about the others.
    if (trouble !== 'winnerLeft' || !outcomes.includes('given'))
      await noteRoleOutcome(app, season, trouble ?? 'given');
    await (trouble ? fail(winner, trouble) : noteRoleGiven(app, winner));
  }
  const outcome = outcomes.findLast((each) => each !== 'winnerLeft') ?? 'winnerLeft';
  return { outcome, isOwed: owed.length > 0 };
}
