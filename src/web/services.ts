import type { App } from '../app/app.ts';
import type { Audiences } from './audiences.ts';
import type { Visitor } from './door/connection.ts';
import type { Pusher } from './pusher.ts';

/** What all sessions share. */
export interface Services {
  app: App;
  audiences: Audiences;
  pusher: Pusher;
  /** Keeps the bot awake, as a press on Discord does. */
  wake(): void;
  /** Refuses a visitor who asks for seats too often. */
  countJoin(visitor: Visitor): void;
  /** Logs a failure, unless many have just been logged. */
  report(error: unknown): void;
}
