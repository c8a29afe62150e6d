import type { App } from '../../app/app.ts';
import type { Snapshot } from '../../app/snapshot.ts';
import type { GameView } from '../../game/view/game-view.ts';
import type { Shown } from '../../store/shown.ts';
import type { Painter } from '../pictures/painter.ts';
import type { Messenger } from './messenger.ts';

/** What every pass works with. */
export interface Means {
  app: App;
  messenger: Messenger;
  /** Without one, results are text only. */
  painter: Painter | undefined;
  /** Called if a pass fails after posting or removing something: Discord is not down, so the next need not wait long. */
  noteHeadway(): void;
}

/** One pass that brings Discord up to one version of a game. */
export interface Job extends Means {
  game: GameView;
  snapshot: Snapshot;
  /** Kept true after every call, so that it can be saved wherever the pass ends. */
  shown: Shown;
  save(): Promise<void>;
  /** An edit that can wait was left for a quieter moment. */
  postponed: boolean;
  /** Messages that this pass or an interaction's answer is taking away, so that only one of them does. */
  leaving: Set<string>;
}
