import { showByTokens } from '../game/decide.ts';
import type { GameView } from '../game/view/game-view.ts';
import { deleteExpiredTokens, liveTokens, savePosted, saveToken, type Token } from '../store/tokens.ts';
import type { App } from './app.ts';

export type { Token };

const DELETE_EVERY_MS = 20_000;

/** Keeps a token for showing a game. If the game was posted in its channel so far, it goes by tokens from now on. */
export async function keepToken(app: App, game: GameView, token: Omit<Token, 'gameId'>): Promise<void> {
  await saveToken(app.db, { ...token, gameId: game.id });
  if (game.place !== 'tokens')
    await app.games.change(game.id, { receivedAt: app.clock.now(), decide: showByTokens });
}

export function tokensOf(app: App, game: GameView): Promise<Token[]> {
  return liveTokens(app.db, game.id, app.clock.now());
}

export function notePosted(app: App, token: Token): Promise<void> {
  return savePosted(app.db, token);
}

/** Returns a task for the sweep. A token is taken to expire half a minute early, so it is gone by its real end. */
export function tokenExpirer({ db, clock }: App): () => Promise<void> {
  let nextAt = 0;
  return async () => {
    if (clock.elapsed() < nextAt) return;
    nextAt = clock.elapsed() + DELETE_EVERY_MS;
    await deleteExpiredTokens(db, clock.now());
  };
}
