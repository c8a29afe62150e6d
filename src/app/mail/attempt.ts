import type { MailSettings } from '../../cli/settings/config.ts';
import { makeServerInvite, type Reach, tell } from '../../discord/delivery/mail.ts';
import { reportScreen } from '../../discord/views/mail.ts';
import { readGame } from '../../store/games.ts';
import { allowAgain, countAsSent, deleteMails, type Lease, updateMails } from '../../store/mail.ts';
import {
  type Failure,
  MAIL_HOURS,
  type Mailing,
  mailingSchema,
  type Recipient,
  type Waiting,
  waitingIn,
} from '../../store/mailing.ts';
import type { App } from '../app.ts';
import { withPauses } from '../schedule.ts';
import { hintOf } from './addresses.ts';
import { blamesAddress, concernsHost } from './failure.ts';
import { letterOf } from './letter.ts';
import { sendMail } from './smtp.ts';

const MINUTE_MS = 60_000;
/** How long mails lie after a crash. A process that lives renews its lease. */
export const LEASE_MS = 2 * MINUTE_MS;
export const TRYING_MS = MAIL_HOURS.trying * 60 * MINUTE_MS;
const LONGEST_PAUSE_MS = 30 * MINUTE_MS;
/** A minute short of Discord's fifteen. */
const TOKEN_MS = 14 * MINUTE_MS;

export interface Means extends Reach {
  app: App;
  settings: MailSettings | undefined;
  /** Aborts when the bot stops. */
  signal: AbortSignal;
}

/** `later` concerns one mail, `serverAway` all of them. */
type Result = 'sent' | Failure | 'later' | 'serverAway';

/** One go at a leased row of the queue. Each outcome is saved before the next mail leaves. */
export class Attempt {
  readonly #means: Means;
  readonly #app: App;
  readonly #lease: Lease;
  #mailing: Mailing;

  constructor(means: Means, lease: Lease) {
    this.#means = means;
    this.#app = means.app;
    this.#lease = lease;
    this.#mailing = mailingSchema.parse(lease.content);
  }

  async run(): Promise<void> {
    const { db, clock, log } = this.#app;
    const stopRenewing = withPauses(
      clock,
      LEASE_MS / 4,
    )(async () => {
      await updateMails(db, this.#lease, clock.now() + LEASE_MS).catch((err: unknown) =>
        log.debug({ err }, 'could not renew a lease'),
      );
    });
    const pause = await this.#work().finally(stopRenewing);
    if (pause !== undefined) await this.#save({}, pause);
  }

  /** Returns the pause before the next attempt, if there is to be one. */
  async #work(): Promise<number | undefined> {
    for (const recipient of waitingIn(this.#mailing)) {
      if (this.#means.signal.aborted) return 0;
      const result = await this.#send(recipient);
      if (result === 'serverAway') break;
      if (!(await this.#note(recipient, result))) return undefined;
    }
    if (waitingIn(this.#mailing).length === 0) {
      await this.#report('done');
      await deleteMails(this.#app.db, this.#lease);
      return undefined;
    }
    if (!this.#mailing.toldOfDelay && (await this.#save({}))) {
      await this.#report('late');
      this.#mailing.toldOfDelay = true;
    }
    return Math.min(MINUTE_MS * 2 ** (this.#lease.attempt - 1), LONGEST_PAUSE_MS);
  }

  async #send({ address, number }: Waiting): Promise<Result> {
    const { db, host, log } = this.#app;
    const { settings } = this.#means;
    const { gameId, serial, userId } = this.#lease;
    const game = (await readGame(db, gameId))?.game;
    if (!game || game.stage.phase === 'finished') return 'gameOver';
    if (!settings || this.#age() >= TRYING_MS) return 'expired';

    const occasion = { game, inviterId: userId, names: this.#mailing.names };
    const inviteCode = await this.#inviteCode();
    // The inviter may have deleted their data meanwhile, and the row with it.
    if (!(await this.#save({}))) return 'later';
    const letter = letterOf({ ...occasion, inviteCode }, host.contact ?? settings.from.address);
    const smtp = await sendMail(settings, { to: address, key: `${serial} ${number}` }, letter);
    if (!smtp) return 'sent';

    log[concernsHost(smtp) ? 'warn' : 'info']({ smtp, game: gameId }, 'could not send a mail');
    if ((smtp.responseCode ?? 0) >= 500) return blamesAddress(smtp) ? 'badAddress' : 'refused';
    return smtp.command === 'RCPT TO' || smtp.command === 'DATA' ? 'later' : 'serverAway';
  }

  async #inviteCode(): Promise<string | undefined> {
    const { serverInvite: before, recipients } = this.#mailing;
    const terms = { userId: this.#lease.userId, uses: recipients.length };
    const invite =
      before.state === 'wanted' ? await makeServerInvite(this.#means, { ...before, ...terms }) : before;
    this.#mailing.serverInvite = invite;
    return invite.state === 'made' ? invite.code : undefined;
  }

  /** This is where an address is deleted. */
  async #note(recipient: Waiting, state: Exclude<Result, 'serverAway'>): Promise<boolean> {
    if (state === 'later') return this.#save({});
    const { number, address } = recipient;
    await (state === 'sent' ? countAsSent : allowAgain)(this.#app.db, this.#lease, number);
    const settled: Recipient =
      state === 'sent' ? { number, state } : { number, state, hint: hintOf(address) };
    return this.#save({
      recipients: this.#mailing.recipients.map((each) => (each === recipient ? settled : each)),
    });
  }

  #report(occasion: 'late' | 'done'): Promise<void> {
    const { userId, serial } = this.#lease;
    const way = { userId, webhook: this.#webhook(), nonce: `${serial}${occasion}` };
    return tell(this.#means, way, reportScreen(this.#mailing, hintOf));
  }

  /** Returns whether the row is still this attempt's. */
  #save(change: Partial<Mailing>, dueIn: number = LEASE_MS): Promise<boolean> {
    this.#mailing = { ...this.#mailing, ...change, webhook: this.#webhook() };
    return updateMails(this.#app.db, this.#lease, this.#app.clock.now() + dueIn, this.#mailing);
  }

  #webhook(): Mailing['webhook'] {
    return this.#age() < TOKEN_MS ? this.#mailing.webhook : undefined;
  }

  #age(): number {
    return this.#app.clock.now() - this.#lease.createdAt.getTime();
  }
}
