export { entries, gameParts, games, invitations, players } from './tables/games.ts';
export { leaderboards } from './tables/leaderboards.ts';
export { leases } from './tables/leases.ts';
export { mailCounts, mails } from './tables/mail.ts';
export { precedents } from './tables/precedents.ts';
export { results } from './tables/results.ts';
export { dailyPosts, reminders, schedules, streaks } from './tables/schedules.ts';
export { seasonDays, seasonRanks, seasonRoles, seasons } from './tables/seasons.ts';
export { packs, servers } from './tables/servers.ts';

export { tokens } from './tables/tokens.ts';
