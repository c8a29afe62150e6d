import { LIMITS } from './limits.ts';
import type { Game, Person, Player, PlayerView, Result, Round, Seat, Sheet } from './state.ts';

/** A game, or a view of one. */
export interface Roster<Seated extends PlayerView = PlayerView> {
  id: string;
  initiator: Seat;
  players: readonly Seated[];
}

export function playerOf<Seated extends PlayerView>(
  game: Roster<Seated>,
  userId: string,
): Seated | undefined {
  return game.players.find((player) => player.userId === userId);
}

export function playerAt<Seated extends PlayerView>(game: Roster<Seated>, seat: Seat): Seated {
  const player = game.players.find((candidate) => candidate.seat === seat);
  if (!player) throw new Error(`Game ${game.id} has no seat ${seat}`);
  return player;
}

/** The people who are in the game now, whether they play or host. */
export function members<Seated extends PlayerView>(game: Roster<Seated>): Seated[] {
  return game.players.filter((player) => player.status === 'playing');
}

/** A side owns a sheet and a score. These get a sheet in the next round. */
export function sides(game: Roster): Seat[] {
  return [...new Set(members(game).flatMap(({ hosts, side }) => (hosts ? [] : side)))];
}

/** The people who write and rate for a side. */
export function membersOf<Seated extends PlayerView>(game: Roster<Seated>, side: Seat): Seated[] {
  return members(game).filter((member) => member.side === side);
}

export function initiatorsSide(game: Roster): Seat {
  return playerAt(game, game.initiator).side;
}

export function isInitiator(game: Roster, { userId }: Pick<Person, 'userId'>): boolean {
  return playerAt(game, game.initiator).userId === userId;
}

export function withPlayer(game: Game, seat: Seat, change: Partial<Player>): Game {
  return {
    ...game,
    players: game.players.map((player) => (player.seat === seat ? { ...player, ...change } : player)),
  };
}

export function sheetOf(round: Round, seat: Seat): Sheet | undefined {
  return round.sheets.find((sheet) => sheet.seat === seat);
}

/** The players of this round whom it waits for: the absent ones only if there is nobody else. */
export function expectedSides(game: Game, round: Round): Seat[] {
  const inRound = members(game).filter(({ side }) => sheetOf(round, side));
  const present = inRound.filter(({ absent }) => !absent);
  return [...new Set((present.length > 0 ? present : inRound).map(({ side }) => side))];
}

export function liveRound(game: Game): Round | undefined {
  return 'round' in game.stage ? game.stage.round : undefined;
}

export function lastResult(game: Game): Result | undefined {
  return 'result' in game.stage ? (game.stage.result ?? undefined) : undefined;
}

/** The last round whose entries are no secret any more; 0 if there is none. */
export function lastShownRound(game: Game): number {
  return game.scoredRounds + ('judging' in game.stage ? 1 : 0);
}

/** The ID that players know the game by. */
export function knownId(game: Game): string {
  return (game.settings.inviteOnly && game.secretId) || game.id;
}

export function hasRoomFor(game: Game, { userId }: Pick<Person, 'userId'>): boolean {
  const hasSeat = playerOf(game, userId) !== undefined || game.players.length < LIMITS.seats;
  return hasSeat && sides(game).length < LIMITS.players;
}

/** At the table, players mark their own entries, and the initiator also those of players who are gone. */
export function sidesMarkedBy(game: Game, { seat, side }: PlayerView): Seat[] {
  const gone = game.players.map((player) => player.side).filter((each) => membersOf(game, each).length === 0);
  return seat === game.initiator ? [side, ...gone] : [side];
}
