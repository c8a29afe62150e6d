import type { Game } from '../game/state.ts';
import { UnreadableGame } from '../store/format.ts';
import { readGame, setAside } from '../store/games.ts';
import type { App } from './app.ts';

/** Reads a game that something waits for. One that cannot be read would never end, so it is set aside. */
export async function readOrSetAside(app: App, id: string): Promise<Game | undefined> {
  try {
    return (await readGame(app.db, id))?.game;
  } catch (err) {
    if (!(err instanceof UnreadableGame)) throw err;
    app.log.error({ err, game: id }, 'set an unreadable game aside');
    await setAside(app.db, id, app.clock.now());
    return undefined;
  }
}
