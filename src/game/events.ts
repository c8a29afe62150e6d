import type { Game, RoundResult, Seat } from './state.ts';

/** What a step has done to a game. Saving and delivery go by these, and never compare two games. */
export type GameEvent =
  /** A sheet was written or a silent rating changed, which only its owner can see. */
  | { type: 'changedInSecret' }
  /** Something that a board may show has changed, and no other event says what. */
  | { type: 'changed' }
  /** Someone has taken this seat, or changed their side. */
  | { type: 'seated'; seat: Seat }
  /** `rounds` are those in which a team's entry without a known author may be theirs. */
  | { type: 'forgotten'; userId: string; rounds: number[] }
  | { type: 'madePrivate'; hadSecretId: boolean }
  | { type: 'letterDrawn' }
  /** Entries have come up for rating: all of a round's, or those of a late sheet. */
  | { type: 'ratingOpened' }
  /** The actor's form came late. A team may also have a late sheet while a member's form is in time. */
  | { type: 'cameLate' }
  | { type: 'scored'; result: RoundResult }
  | { type: 'corrected'; result: RoundResult }
  /** A correction of the game before has changed the evening's wins. */
  | { type: 'recounted' }
  | { type: 'hidden'; hashes: string[] }
  | { type: 'finished' };

export function emit(game: Game, event: GameEvent): Game {
  return { ...game, events: [...game.events, event] };
}

/** Whether no board or DM has anything new to show. */
export function areSecret(events: readonly GameEvent[]): boolean {
  return events.every(({ type }) => type === 'changedInSecret');
}
