import type { App, Caller } from '../../src/app/app.ts';
import { act } from '../../src/app/change.ts';
import { createGame, type TypedOptions } from '../../src/app/create.ts';
import { joinGame } from '../../src/app/players.ts';
import type { Outcome } from '../../src/app/snapshot.ts';
import type { Action } from '../../src/game/action.ts';

let requests = 0;

export const seatsUpTo = (count: number) => Array.from({ length: count }, (_, seat) => seat);

export const callerOf = (app: App, person: number, scope: string, venueId: string): Caller => ({
  userId: `person ${person}`,
  name: `Person ${person}`,
  scope,
  venueId,
  reachesOwnGames: false,
  scopeEndsWithGames: false,
  moderates: false,
  manages: false,
  requestNumber: String(++requests),
  receivedAt: app.clock.now(),
});

/** Opens a lobby that numbered people play through `app/`, without Discord. Person 0 leads, and a refusal throws. */
export async function openCrowd(app: App, options: TypedOptions) {
  const venueId = `hall ${++requests}`;
  const callerAt = (person: number) => callerOf(app, person, 'crowd', venueId);
  const { id } = accepted(await createGame(app, callerAt(0), options, 'en')).game;
  const press = async (person: number, action: Action, through = app) =>
    accepted(await act(through, callerAt(person), id, action));
  return {
    id,
    callerAt,
    press,
    join: async (person: number) => accepted(await joinGame(app, callerAt(person), id)),
    submit: (person: number, fields: string[], through = app) =>
      press(person, { type: 'submit', round: 1, form: { size: 5, fields, box: '' } }, through),
  };
}

export function accepted(outcome: Outcome): Outcome {
  if (outcome.refusal) throw new Error(`Refused: ${outcome.refusal.code}`);
  return outcome;
}
