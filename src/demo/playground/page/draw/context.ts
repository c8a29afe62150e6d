import type { Action, Menu, Outcome, SeatView, Words } from '../protocol.ts';

/** What the drawing functions need from the seat that they draw for. */
export interface SeatContext {
  readonly view: SeatView;
  readonly words: Words;
  now(): number;
  act(action: Action): Promise<Outcome>;
  /** Shows a note above the composer until the next action. */
  complain(reason: string): void;
  goTo(place: string): void;
  /** Puts a line into the composer. */
  type(line: string): void;
  /** Opens a menu's options. `onPick` is not called if it is closed without a choice. */
  pick(menu: Menu, onPick: (values: string[]) => void): void;
}
