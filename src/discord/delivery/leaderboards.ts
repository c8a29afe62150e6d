import type { App } from '../../app/app.ts';
import { Jobs } from '../../app/jobs.ts';
import {
  forgetLeaderboard,
  leaderboardsToShow,
  noteLeaderboardShown,
  postponeLeaderboard,
  type SharedLeaderboard,
  withNames,
} from '../../app/leaderboards.ts';
import { leaderboardCover, leaderboardScreen } from '../views/results/figures.ts';
import type { Screen } from '../views/screen.ts';
import type { Messenger, RequestFailure } from './requests/messenger.ts';
import { payloadOf } from './requests/payload.ts';

const AFTER_FAILURE_MS = 60_000;
const AFTER_REFUSAL_MS = 3_600_000;

/** Puts the names on shared leaderboards, and takes off those that were deleted. */
export class Leaderboards {
  readonly #app: App;
  readonly #messenger: Messenger;
  /** By message id, so that each message has one writer at a time. */
  readonly #underWay: Jobs;

  constructor(app: App, messenger: Messenger) {
    this.#app = app;
    this.#underWay = new Jobs(app.log, 'could not edit a leaderboard, will try again');
    this.#messenger = messenger;
  }

  get isDone(): boolean {
    return this.#underWay.size === 0;
  }

  /** Takes up some of those that are out of date. Never waits for Discord. */
  async sweep(): Promise<void> {
    for (const shared of await leaderboardsToShow(this.#app))
      this.#underWay.start(shared.messageId, () => this.#update(shared));
  }

  async idle(): Promise<void> {
    await this.#underWay.idle();
  }

  async #update(shared: SharedLeaderboard): Promise<void> {
    const app = this.#app;
    // Should this attempt throw, the next one is set already.
    await postponeLeaderboard(app, shared, AFTER_FAILURE_MS);
    const { language } = shared.heading;
    const board = await withNames(app, shared);
    const cover = leaderboardCover(language, board);
    const hasNames = board.items.length > 0;
    const failure = await this.#edit(
      shared,
      hasNames ? leaderboardScreen(language, undefined, board) : cover,
    );
    if (!failure) return hasNames ? noteLeaderboardShown(app, shared) : forgetLeaderboard(app, shared);
    if (failure === 'filtered' && !(await this.#edit(shared, cover))) return forgetLeaderboard(app, shared);
    // Nothing can be edited in an archived thread, but a message there can be removed.
    const left =
      failure === 'archived'
        ? (await this.#messenger.remove(shared.channelId, shared.messageId)).failure
        : failure;
    const isGone = left === undefined || left === 'messageGone' || left === 'channelGone';
    // A message that was refused its first edit shows no names.
    if (isGone || shared.version === 1) return forgetLeaderboard(app, shared);
    return postponeLeaderboard(app, shared, AFTER_REFUSAL_MS);
  }

  async #edit(
    { channelId, messageId }: SharedLeaderboard,
    screen: Screen,
  ): Promise<RequestFailure | undefined> {
    return (await this.#messenger.edit(channelId, messageId, payloadOf(screen))).failure;
  }
}
