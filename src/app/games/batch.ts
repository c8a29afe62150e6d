import type { Moment } from '../../game/action.ts';
import type { Advice } from '../../game/advice.ts';
import type { Decision } from '../../game/decide.ts';
import type { GameEvent } from '../../game/events.ts';
import type { Game } from '../../game/state.ts';
import { rulesOf } from '../../locales/index.ts';

/** One request to change a game. It is decided again whenever the game turns out to have changed meanwhile. */
export interface Request {
  receivedAt: number;
  /** The interaction that asks, if one does. */
  requestNumber?: string;
  /** It only opens or submits the form. */
  form?: 'opens' | 'submits' | undefined;
  /** It may wait a moment for others to share its commit. */
  canWait?: boolean;
  decide(game: Game, moment: Moment): Decision;
}

/** A request as it was decided. One that threw has left the game as it was. */
export type Step = { request: Request; before: Game } & ({ decision: Decision } | { error: unknown });

/** Requests that are decided one after the other and saved in one commit. */
export interface Batch {
  steps: Step[];
  game: Game;
  events: GameEvent[];
  now: number;
}

/**
 * A batch ends after any of these events, since the next request needs other precedents, or rows that are not saved
 * yet.
 */
const ENDS_BATCH: readonly GameEvent['type'][] = [
  'letterDrawn',
  'scored',
  'corrected',
  'hidden',
  'forgotten',
  'finished',
];

/** Decides as many of the first requests as can share a commit, and at least one. */
export function decideBatch(start: Game, requests: readonly Request[], now: number, advice: Advice): Batch {
  const batch: Batch = { steps: [], game: start, events: [], now };
  for (const request of requests) {
    const before = batch.game;
    try {
      const decision = request.decide(before, { now, receivedAt: request.receivedAt, advice, rulesOf });
      batch.steps.push({ request, before, decision });
      batch.game = decision.game;
      batch.events.push(...decision.events);
      if (decision.events.some(({ type }) => ENDS_BATCH.includes(type))) break;
    } catch (error) {
      batch.steps.push({ request, before, error });
    }
  }
  return batch;
}
