// What a front end owes a frozen season: its announcement, and the winners' role.
import type { RoleOutcome } from '../../game/season.ts';
import { deleteRoleHolder, type RoleHolder, roleHoldersOf, setRoleHeld } from '../../store/season-roles.ts';
import { claimSeason, dueSeasons, type Season, setSeasonDue, updateSeason } from '../../store/seasons.ts';
import type { App } from '../app.ts';
import { freezeIfOver } from './counting.ts';

export type { RoleHolder, Season };

/** Short enough for a post's nonce to be still known. */
const AFTER_FAILURE_MS = 30_000;
const AFTER_REFUSAL_MS = { least: 600_000, most: 86_400_000 };
/** An announcement that is a month late would be news to nobody. */
const ANNOUNCE_FOR_MS = 31 * 86_400_000;

export function seasonsToTend(app: App, limit: number): Promise<Season[]> {
  return dueSeasons(app.db, app.clock.now(), app.shards, app.lease.taken, limit);
}

/** The season as it is frozen, unless it is still running or another process has it. It comes again unless it is settled. */
export async function takeSeason(app: App, due: Season): Promise<Season | undefined> {
  const season = await claimSeason(app.db, due, app.clock.now() + AFTER_FAILURE_MS);
  return season && season.frozenAt === null ? freezeIfOver(app, season) : season;
}

export function settleSeason(app: App, season: Season): Promise<void> {
  return setSeasonDue(app.db, season, null);
}

/** The pauses grow, since only a person can mend the cause. */
export function postponeSeason(app: App, season: Season): Promise<void> {
  const pause = Math.min(Math.max(ageOf(app, season), AFTER_REFUSAL_MS.least), AFTER_REFUSAL_MS.most);
  return setSeasonDue(app.db, season, app.clock.now() + pause);
}

export function isTooLateToAnnounce(app: App, season: Season): boolean {
  return ageOf(app, season) > ANNOUNCE_FOR_MS;
}

/** Without a message, there is nothing left to edit. */
export function noteAnnouncement(app: App, season: Season, messageId: string | null): Promise<void> {
  return updateSeason(app.db, season, { awaitsAnnouncement: false, messageId, channelId: season.channelId });
}

export function holdersOf(app: App, season: Season): Promise<RoleHolder[]> {
  return roleHoldersOf(app.db, season);
}

export function noteRoleGiven(app: App, holder: RoleHolder): Promise<void> {
  return setRoleHeld(app.db, holder);
}

export function forgetHolder(app: App, holder: RoleHolder): Promise<void> {
  return deleteRoleHolder(app.db, holder);
}

export function noteRoleOutcome(app: App, season: Season, roleOutcome: RoleOutcome): Promise<void> {
  return updateSeason(app.db, season, { roleOutcome });
}

function ageOf(app: App, { frozenAt }: Season): number {
  return frozenAt === null ? 0 : app.clock.now() - frozenAt.getTime();
}
