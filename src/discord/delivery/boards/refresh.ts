import type { LRUCache } from 'lru-cache';
import type { App } from '../../../app/app.ts';
import type { Observer } from '../../../app/observer.ts';
import { noteShown, type Shown } from '../../../app/showing.ts';
import type { Snapshot } from '../../../app/snapshot.ts';
import type { GameView } from '../../../game/view/game-view.ts';
import type { Leaderboards } from '../leaderboards.ts';
import type { PrivateMessages } from '../private/private-messages.ts';
import type { FollowUps } from '../requests/follow-ups.ts';
import type { Load } from '../requests/load.ts';
import type { AnswerAddress, Messenger } from '../requests/messenger.ts';
import { type Drawing, drawBoard } from './draw.ts';
import type { Easel } from './easel.ts';
import { channelAndPresses, type Route, tokensOrChannel } from './route.ts';

/** What all refreshes share. */
export interface DeliveryContext {
  app: App;
  messenger: Messenger;
  followUps: FollowUps;
  load: Load;
  privateMessages: PrivateMessages;
  leaderboards: Leaderboards;
  observer: Observer | undefined;
  /** Without one, records are text only. */
  easel: Easel | undefined;
  /** The ids of the boards that were removed lately, since a press on one may still be on its way. */
  removed: LRUCache<string, true>;
}

/** What a refresh needs to know that is not in the database. */
export interface RefreshRequest {
  /** The messages that answers to presses have rewritten, by id: each one's fingerprint, or null if unknown. */
  rewritten: Map<string, number | null>;
  /** The boards that were pressed and that the database may not list, by id: each one's channel. */
  unknownBoards: Map<string, string>;
  /** The outdated or illustrated boards that were pressed, by id: how the press's token reaches each. */
  pressed: Map<string, AnswerAddress>;
  /** Edit the live board even if it seems up to date, which finds out whether it is still there. */
  redraw: boolean;
  /** The route that an interaction has shown the boards to need from now on. */
  byTokens?: boolean | undefined;
}

/** One attempt to make Discord show one version of a game. */
export class Refresh {
  readonly context: DeliveryContext;
  readonly snapshot: Snapshot;
  readonly game: GameView;
  readonly route: Route;
  /** What Discord shows. It is updated after every request, so that it can be saved wherever the refresh ends. */
  readonly shown: Shown;
  /** Whether an edit was left for a moment when requests are less scarce. */
  postponed = false;
  /** Whether a picture is being drawn, after which another refresh follows. */
  awaitsPicture = false;
  /** Whether a board was left as it is until its channel opens again. */
  isBehind = false;
  #saved: string;

  static async begin(
    context: DeliveryContext,
    snapshot: Snapshot,
    request: RefreshRequest,
  ): Promise<Refresh> {
    const { byTokens = snapshot.shown.byTokens, pressed } = request;
    // Nothing notes which boards were folded while they travelled on tokens.
    if (snapshot.shown.byTokens && !byTokens)
      for (const { messageId } of snapshot.shown.boards) request.rewritten.set(messageId, null);
    const route = byTokens
      ? await tokensOrChannel(context, snapshot)
      : channelAndPresses(context.messenger, snapshot.game, pressed);
    const refresh = new Refresh(context, snapshot, route);
    refresh.shown.byTokens = byTokens;
    return refresh;
  }

  private constructor(context: DeliveryContext, snapshot: Snapshot, route: Route) {
    this.context = context;
    this.snapshot = snapshot;
    this.game = snapshot.game;
    this.route = route;
    this.shown = structuredClone(snapshot.shown);
    this.#saved = JSON.stringify(this.shown);
  }

  /** Whether a message was posted or removed, which shows that Discord is not down. */
  get madeHeadway(): boolean {
    const idsIn = ({ boards, dm }: Shown): string =>
      [...boards, dm?.sent].map((each) => each?.messageId).join();
    return idsIn(this.shown) !== idsIn(this.snapshot.shown);
  }

  draw(key: string): Promise<Drawing> {
    return drawBoard(this.context.app, this.game, this.shown, key);
  }

  /** Writes to the database only if there is something new. With `version`, the game counts as delivered. */
  async save(version = 0): Promise<void> {
    const json = JSON.stringify(this.shown);
    if (json === this.#saved && version <= this.snapshot.shownVersion) return;
    await noteShown(this.context.app, this.game.id, this.shown, version);
    this.#saved = json;
  }
}
