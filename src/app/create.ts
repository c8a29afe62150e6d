import { LIMITS } from '../game/limits.ts';
import { newGame, type Venue } from '../game/new-game.ts';
import { refuse } from '../game/refusal.ts';
import type { Settings } from '../game/settings.ts';
import type { Person } from '../game/state.ts';
import { makeGameId } from '../game/text/game-id.ts';
import { hasOpenedGame, liveGameIn, liveGamesOn } from '../store/find.ts';
import { type StoredGame, UnreadableGame } from '../store/format.ts';
import { insertGame, readGame, setAside } from '../store/games.ts';
import { lockServer } from '../store/servers.ts';
import type { App } from './app.ts';

const ID_ATTEMPTS = 10;

/** Opens a lobby whose first person is its initiator. */
export async function createGame(
  app: App,
  venue: Venue,
  settings: Settings,
  people: Person[],
  serial: string,
): Promise<StoredGame> {
  for (let attempt = 0; attempt < ID_ATTEMPTS; attempt += 1) {
    const now = app.clock.now();
    const outcome = await app.db.transaction(async (tx) => {
      await lockServer(tx, venue.guildId);
      const live = await liveGamesOn(tx, venue.guildId);
      if (live.length >= LIMITS.liveGamesPerServer) return 'full';
      const game = newGame(makeGameId(app.random), venue, settings, people, now);
      return insertGame(
        tx,
        { ...game, secretId: settings.inviteOnly ? makeGameId(app.random) : null },
        now,
        serial,
      );
    });
    if (outcome && outcome !== 'full') return outcome;
    // What is in the way is asked only now, since it rarely is.
    if (await hasOpenedGame(app.db, serial)) refuse({ code: 'repeated' });
    await requireFreeChannel(app, venue.channelId);
    if (outcome === 'full') refuse({ code: 'tooManyGames' });
  }
  throw new Error('Found no free game ID');
}

export async function requireFreeChannel(app: App, channelId: string): Promise<void> {
  const id = await liveGameIn(app.db, channelId);
  if (id === undefined) return;
  let inviteOnly: boolean;
  try {
    inviteOnly = (await readGame(app.db, id))?.game.settings.inviteOnly ?? false;
  } catch (err) {
    if (!(err instanceof UnreadableGame)) throw err;
    app.log.error({ err, game: id }, 'set an unreadable game aside');
    return setAside(app.db, id, app.clock.now());
  }
  refuse({ code: 'channelBusy', id, inviteOnly });
}
