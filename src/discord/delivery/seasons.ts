import type { App } from '../../app/app.ts';
import { Jobs } from '../../app/jobs.ts';
import { DayCounter } from '../../app/seasons/counting.ts';
import {
  isTooLateToAnnounce,
  noteAnnouncement,
  postponeSeason,
  type Season,
  seasonsToTend,
  settleSeason,
  takeSeason,
} from '../../app/seasons/owed.ts';
import { viewOf } from '../../app/seasons/standings.ts';
import { passRoleOn } from '../roles/pass-on.ts';
import { seasonAnnouncement } from '../views/results/season.ts';
import type { Messenger } from './requests/messenger.ts';
import { type Payload, payloadOf } from './requests/payload.ts';

const AT_ONCE = 5;
const NONCE_LENGTH = 25;

/** Announces each frozen season, passes its role on, and takes deleted names off the announcement. */
export class Seasons {
  readonly #app: App;
  readonly #messenger: Messenger;
  readonly #days: DayCounter;
  /** By server, so that its seasons are announced in order and its role has one writer. */
  readonly #underWay: Jobs;
  /** Posts by their nonce, since the database may be away for longer than Discord remembers one. */
  readonly #unsaved = new Map<string, string>();

  constructor(app: App, messenger: Messenger) {
    this.#app = app;
    this.#underWay = new Jobs(app.log, 'could not close a season, will try again');
    this.#messenger = messenger;
    this.#days = new DayCounter(app);
  }

  get isDone(): boolean {
    return this.#underWay.size === 0 && this.#days.isDone;
  }

  /** Never waits for Discord. */
  async sweep(): Promise<void> {
    await this.#days.sweep();
    if (this.#underWay.size >= AT_ONCE) return;
    for (const season of await seasonsToTend(this.#app, AT_ONCE))
      this.#underWay.start(season.scope, () => this.#tend(season));
  }

  async idle(): Promise<void> {
    await this.#underWay.idle();
  }

  async #tend(due: Season): Promise<void> {
    const app = this.#app;
    const season = await takeSeason(app, due);
    if (!season) return;
    // The role comes first, so that the announcement can say what came of it. It does not hold that up.
    const role = await passRoleOn(app, this.#messenger.roles, season).catch(async (err: unknown) => {
      await this.#show(season, due);
      throw err;
    });
    const isShown = await this.#show({ ...season, roleOutcome: role.outcome }, due);
    await (isShown && !role.isOwed ? settleSeason(app, season) : postponeSeason(app, season));
  }

  /** Returns false if Discord has refused, and may not do so later. */
  async #show(season: Season, due: Season): Promise<boolean> {
    const app = this.#app;
    if (!season.awaitsAnnouncement && season.messageId === null) return true;
    const view = await viewOf(app, season);
    const whole = payloadOf(seasonAnnouncement(season.language, view));
    const nameless = payloadOf(seasonAnnouncement(season.language, { ...view, items: [] }));
    if (season.messageId !== null) return this.#edit(season, season.messageId, whole, nameless);
    if (isTooLateToAnnounce(app, season)) {
      await noteAnnouncement(app, season, null);
      return true;
    }
    const nonce = `${season.channelId}${season.month.slice(2)}`.slice(-NONCE_LENGTH);
    const messageId =
      this.#unsaved.get(nonce) ?? (await this.#post(season.channelId, nonce, whole, nameless));
    if (messageId === undefined) return false;
    this.#unsaved.set(nonce, messageId);
    await noteAnnouncement(app, season, messageId);
    this.#unsaved.delete(nonce);
    // On a later attempt, the nonce may have brought back a message with a name that is deleted by now.
    return due.frozenAt === null || this.#edit(season, messageId, whole, nameless);
  }

  async #post(
    channelId: string,
    nonce: string,
    whole: Payload,
    nameless: Payload,
  ): Promise<string | undefined> {
    let sent = await this.#messenger.post(channelId, whole, nonce);
    if (sent.failure === 'filtered') sent = await this.#messenger.post(channelId, nameless, nonce);
    return sent.failure ? undefined : sent.value.messageId;
  }

  async #edit(season: Season, messageId: string, whole: Payload, nameless: Payload): Promise<boolean> {
    const { channelId } = season;
    let { failure } = await this.#messenger.edit(channelId, messageId, whole);
    if (failure === 'filtered') ({ failure } = await this.#messenger.edit(channelId, messageId, nameless));
    if (!failure) return true;
    // Nothing can be edited in an archived thread, but a message there can be removed.
    if (failure === 'archived') ({ failure } = await this.#messenger.remove(channelId, messageId));
    const isGone = failure === undefined || failure === 'messageGone' || failure === 'channelGone';
    if (isGone) await noteAnnouncement(this.#app, season, null);
    return isGone;
  }
}
