import { findMember, occupantAt, occupants } from '../../src/game/roster.ts';
import type { Ending, Game, Round } from '../../src/game/state.ts';
import { type Coverage, ensure } from './findings.ts';
import { plainKey } from './words.ts';

const EARLIEST_STOP_MS = 45_000;

/** Follows who sits where in one game, and who may read which sheet before the entries are shown. */
export class Seats {
  readonly #coverage: Coverage;
  /** By seat: the team that a person was first seen in after Start. */
  readonly #teams = new Map<number, number>();
  /** `seat key` for all that was ever submitted for a team or a guest. */
  readonly #written = new Set<string>();
  /** `userId guest` for everyone who ever had to type for a guest. */
  readonly #typists = new Set<string>();

  constructor(coverage: Coverage) {
    this.#coverage = coverage;
  }

  follow(before: Game, game: Game) {
    for (const { seat, side, kind, status, userId } of occupants(game)) {
      if (kind === 'guest') this.#typists.add(`${typistOf(game, seat).userId} ${seat}`);
      if (kind !== 'person' || game.stage.phase === 'lobby') continue;
      const team = this.#teams.get(seat) ?? side;
      ensure(side === team, 'teams', () => `${userId} went from team ${team} to ${side} after Start`);
      if (side === seat) continue;
      const isBack =
        this.#teams.has(seat) && status === 'playing' && occupantAt(before, seat).status !== status;
      if (isBack) this.#coverage.count('team:returned');
      this.#teams.set(seat, side);
    }
    ensure(
      game.daily || occupantAt(game, game.initiator).kind === 'person',
      'seats',
      () => 'the initiator is no person',
    );
  }

  wrote(side: number, entries: string[]) {
    for (const text of entries) this.#written.add(`${side} ${plainKey(text)}`);
  }

  /** Whether it stands on the sheet of this person's team, or of a guest for whom they type. */
  shares(game: Game, userId: string, key: string) {
    const { side } = findMember(game, userId) ?? {};
    return occupants(game).some(
      ({ seat }) =>
        (seat === side || this.#typists.has(`${userId} ${seat}`)) && this.#written.has(`${seat} ${key}`),
    );
  }
}

/** The sides that get a sheet now. */
export function sidesOf({ members, addedSides }: Game) {
  return new Set([
    ...members.flatMap(({ status, hosts, side }) => (status === 'playing' && !hosts ? side : [])),
    ...addedSides.flatMap(({ kind, status, seat }) => (kind !== 'team' && status === 'playing' ? seat : [])),
  ]);
}

export function typistOf(game: Game, guest: number) {
  const sponsor = occupantAt(game, occupantAt(game, guest).sponsor ?? game.initiator);
  return sponsor.status === 'playing' ? sponsor : occupantAt(game, game.initiator);
}

export function computerSheets(game: Game, round: Round) {
  return round.sheets.filter(({ seat }) => occupantAt(game, seat).kind === 'computer');
}

export function checkComputerStop({ settings }: Game, { at }: Ending, drawnAt: number) {
  const isAllowed = settings.level === 'hard' && !settings.houseRules.includes('no-stop');
  ensure(
    isAllowed,
    'computers',
    () => `Stop by a computer on ${settings.level}, with [${settings.houseRules}]`,
  );
  ensure(at - drawnAt >= EARLIEST_STOP_MS, 'computers', () => `Stop after only ${at - drawnAt} ms`);
}
