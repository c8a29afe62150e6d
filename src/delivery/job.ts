import type { App } from '../app/app.ts';
import type { Game } from '../game/state.ts';
import type { Shown } from '../store/shown.ts';
import type { Messenger } from './messenger.ts';

/** One pass that brings Discord up to one version of a game. */
export interface Job {
  app: App;
  messenger: Messenger;
  game: Game;
  /** Kept true after every call, so that it can be saved wherever the pass ends. */
  shown: Shown;
  save(): Promise<void>;
  /** Messages that an interaction's answer is taking away. */
  leaving: ReadonlySet<string>;
}
