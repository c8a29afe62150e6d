import type { Refusal } from '../refusal.ts';
import type { Actor, Game } from '../state.ts';

/** The person whom a check is about. It is undefined for a board, which asks whether anybody could do it now. */
export type Asker = Asking | undefined;

export interface Asking extends Actor, Admission {
  /** When they ask. Without it, the answer is whether they may once they have waited long enough. */
  at?: number;
  /** They have just been allowed to open a form, and what they are shown now is that form. */
  opensForm?: boolean;
}

/** What only the store knows about someone who wants to join. */
export interface Admission {
  invited?: boolean;
  /** The keyed hash of their ID, by which a kick is remembered. */
  userHash?: string;
}

export type Check = (game: Game, asker: Asker) => Refusal | undefined;

export function unless(holds: boolean, refusal: Refusal): Refusal | undefined {
  return holds ? undefined : refusal;
}
