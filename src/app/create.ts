import { requireAbility } from '../game/abilities.ts';
import { withStartPlanned } from '../game/autoplay.ts';
import { isSameEvening, withEveningAfter } from '../game/evening.ts';
import type { Language } from '../game/language.ts';
import { LIMITS } from '../game/limits.ts';
import type { Entrant } from '../game/new-game.ts';
import { newGame, rematch } from '../game/new-game.ts';
import { refuse } from '../game/refusal.ts';
import type { Level, Options, Settings } from '../game/settings.ts';
import { defaultSettings, settingsFrom } from '../game/settings.ts';
import type { Game } from '../game/state.ts';
import { makeGameId } from '../game/text/game-id.ts';
import { rulesOf } from '../locales/index.ts';
import { readTotals } from '../store/entries.ts';
import { hasOpenedGame, liveGameIn, liveGamesOn } from '../store/find.ts';
import { liveGamesLedBy } from '../store/games.ts';
import { readDefaults } from '../store/presets.ts';
import { actorOf, requireSameScope } from './access.ts';
import type { App, Caller } from './app.ts';
import { act } from './change.ts';
import { readOrSetAside } from './damaged.ts';
import { currentGame } from './look.ts';
import { packOptions } from './presets.ts';
import type { Outcome } from './snapshot.ts';
import { outcomeFor } from './snapshot.ts';

const ID_ATTEMPTS = 10;

/** Options as they were typed, with the name of a pack in place of its categories. */
export type TypedOptions = Omit<Options, 'pack' | 'packHash'> & { pack?: string };

/** Opens a lobby in the caller's venue. What is not chosen comes from the server's defaults. */
export async function createGame(
  app: App,
  caller: Caller,
  typed: TypedOptions,
  usual: Language,
): Promise<Outcome> {
  const scope = caller.scope;
  const base = (await readDefaults(app.db, scope)) ?? defaultSettings(usual, rulesOf);
  const language = typed.language ?? base.language;
  const pack = typed.pack === undefined ? undefined : await packOptions(app, scope, typed.pack, language);
  return openLobby(app, caller, settingsFrom({ ...typed, pack: undefined, ...pack }, base, rulesOf), [
    caller,
  ]);
}

/** Opens a lobby with the settings and players of a finished game, and with computers of `level` if it is given. */
export async function playAgain(app: App, caller: Caller, id: string, level?: Level): Promise<Outcome> {
  const { game } = await currentGame(app, caller, id);
  if (caller.scope !== game.scope) refuse({ code: 'notFromHere' });
  requireAbility(game, actorOf(game, caller), 'playAgain');
  const { settings, people } = rematch(game, caller);
  // The earlier players are pinged when this game starts, so it counts towards the caller's limit on invitations.
  if (people.length > 1) app.throttle.countInvitations(caller.userId, 1);
  const totals = isSameEvening(game, app.clock.now())
    ? await readTotals(app.db, id, game.scoredRounds)
    : undefined;
  return openLobby(app, caller, { ...settings, level: level ?? settings.level }, people, (lobby) => ({
    ...(totals ? withEveningAfter(lobby, game, totals) : lobby),
    follows: id,
  }));
}

/** Brings a game to the caller's venue. */
export async function moveGame(app: App, caller: Caller, id: string): Promise<Outcome> {
  const { venueId } = caller;
  const { game } = await currentGame(app, caller, id);
  requireSameScope(game, caller);
  if (game.venueId !== venueId) await requireFreeVenue(app, venueId);
  return act(app, caller, id, { type: 'move', venueId });
}

/** The first of the people is its initiator. */
async function openLobby(
  app: App,
  caller: Caller,
  settings: Settings,
  people: Entrant[],
  prepared = (lobby: Game): Game => lobby,
): Promise<Outcome> {
  const { requestNumber } = caller;
  const venue = { scope: caller.scope, venueId: caller.venueId };
  for (let attempt = 0; attempt < ID_ATTEMPTS; attempt += 1) {
    const lobby = newGame(makeGameId(app.random), venue, settings, people, app.clock.now());
    const planned = settings.autoplay ? withStartPlanned(lobby, app.random(), app.clock.now()) : lobby;
    const game = { ...prepared(planned), secretId: settings.inviteOnly ? makeGameId(app.random) : null };
    // One at a time, since the statement that counts a server's games does not see one that is being added.
    const stored = await app.locks.acquire(`server ${venue.scope}`, () => app.games.add(game, caller));
    if (stored) return outcomeFor(caller, stored);
    // The insert rarely fails, so the reason is looked up only afterwards. If none is found, the ID was taken.
    if (await hasOpenedGame(app.db, requestNumber)) refuse({ code: 'repeated' });
    await requireFreeVenue(app, venue.venueId);
    if ((await liveGamesOn(app.db, venue.scope)).length >= LIMITS.liveGamesPerServer)
      refuse({ code: 'tooManyGames' });
    if ((await liveGamesLedBy(app.db, venue.scope, caller.userId)) >= LIMITS.liveGamesPerInitiator)
      refuse({ code: 'tooManyOwnGames' });
  }
  throw new Error('Found no free game ID');
}

async function requireFreeVenue(app: App, venueId: string): Promise<void> {
  const id = await liveGameIn(app.db, venueId);
  if (id === undefined) return;
  const game = await readOrSetAside(app, id);
  if (game) refuse({ code: 'venueBusy', id, inviteOnly: game.settings.inviteOnly });
}
