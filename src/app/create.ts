import { newGame, type Venue } from '../game/new-game.ts';
import { refuse } from '../game/refusal.ts';
import type { Settings } from '../game/settings.ts';
import type { Person } from '../game/state.ts';
import { makeGameId } from '../game/text/game-id.ts';
import { liveGameIn } from '../store/find.ts';
import type { StoredGame } from '../store/format.ts';
import { insertGame } from '../store/games.ts';
import type { App } from './app.ts';

const ID_ATTEMPTS = 10;

/** Opens a lobby whose first person is its initiator. */
export async function createGame(
  app: App,
  venue: Venue,
  settings: Settings,
  people: Person[],
): Promise<StoredGame> {
  for (let attempt = 0; attempt < ID_ATTEMPTS; attempt += 1) {
    const game = newGame(makeGameId(app.random), venue, settings, people);
    const stored = await app.db.transaction((tx) => insertGame(tx, game, app.clock.now()));
    if (stored) return stored;
    const id = await liveGameIn(app.db, venue.channelId);
    if (id !== undefined) refuse({ code: 'channelBusy', id });
  }
  throw new Error('Found no free game ID');
}
