export { entries, games, invitations, players } from './tables/games.ts';
export { packs, servers } from './tables/servers.ts';
