import type { MailSettings } from '../../cli/settings/config.ts';
import type { Reach } from '../../discord/delivery/mail.ts';
import { deleteOldMails, type Lease, leaseMails } from '../../store/mail.ts';
import type { Admission } from '../../store/mailing.ts';
import type { App } from '../app.ts';
import { admit, DAY_MS, type Order } from './admit.ts';
import { Attempt, LEASE_MS, type Means, TRYING_MS } from './attempt.ts';

/** Mail servers limit the connections of one client. */
const AT_ONCE = 3;
const TIDY_PAUSE_MS = 3_600_000;

export interface MailSetup extends MailSettings {
  /** Keys the hashes of addresses. The same in every process, and in no backup. */
  secret: string;
}

/** The queue of e-mail invitations, which any number of processes may share. */
export class Outbox {
  readonly #setup: MailSetup | undefined;
  readonly #means: Means;
  readonly #stop = new AbortController();
  readonly #underWay = new Set<Promise<void>>();
  #tidyAt = 0;

  constructor(app: App, discord: Omit<Reach, 'log'>, setup: MailSetup | undefined) {
    this.#setup = setup;
    this.#means = { app, ...discord, log: app.log, settings: setup, signal: this.#stop.signal };
  }

  get sendsMail(): boolean {
    return this.#setup !== undefined;
  }

  /** Resolves to nothing if this bot sends no mail. */
  async queue(order: Order): Promise<Admission[] | undefined> {
    if (!this.#setup) return undefined;
    return order.addresses.length === 0 ? [] : admit(this.#means.app, this.#setup.secret, order);
  }

  /** Starts on what is due. Never waits for the mail server or for Discord. */
  async sweep(): Promise<void> {
    const { db, clock } = this.#means.app;
    const now = clock.now();
    const tidying = now >= this.#tidyAt;
    if (tidying) this.#tidyAt = now + TIDY_PAUSE_MS;
    if (!this.#setup && !tidying) return;
    // Without a mail server, it only gives up what was left from when there was one.
    const madeBy = this.#setup ? now : now - TRYING_MS;
    while (this.#underWay.size < AT_ONCE && !this.#stop.signal.aborted) {
      const lease = await leaseMails(db, { now, until: now + LEASE_MS, madeBy });
      if (!lease) break;
      const work = this.#attempt(lease).finally(() => this.#underWay.delete(work));
      this.#underWay.add(work);
    }
    if (tidying) await deleteOldMails(db, now - DAY_MS);
  }

  async idle(): Promise<void> {
    await Promise.all(this.#underWay);
  }

  /** The mails on their way are finished. The rest are left to the next start. */
  stop(): void {
    this.#stop.abort();
  }

  async #attempt(lease: Lease): Promise<void> {
    try {
      await new Attempt(this.#means, lease).run();
    } catch (err) {
      // The lease runs out, and with that the row is due again.
      this.#means.log.warn({ err, game: lease.gameId }, 'could not work off mails');
    }
  }
}
