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

export function activePlayers<Seated extends PlayerView>(game: Roster<Seated>): Seated[] {
  return game.players.filter((player) => player.status === 'playing');
}

/** Those who get a sheet. */
export function writers<Seated extends PlayerView>(game: Roster<Seated>): Seated[] {
  return activePlayers(game).filter((player) => !player.hosts);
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
export function expectedSeats(game: Game, round: Round): Seat[] {
  const inRound = activePlayers(game).filter((player) => sheetOf(round, player.seat));
  const present = inRound.filter((player) => !player.absent);
  return (present.length > 0 ? present : inRound).map((player) => player.seat);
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
  return hasSeat && writers(game).length < LIMITS.players;
}

/** At the table, players mark their own entries, and the initiator also those of players who are gone. */
export function seatsMarkedBy(game: Game, seat: Seat): Seat[] {
  const gone = game.players.filter(({ status }) => status !== 'playing').map((player) => player.seat);
  return seat === game.initiator ? [seat, ...gone] : [seat];
}
