import { readGame } from '../../store/games.ts';
import { allowAgain, countAsSent, deleteMails, type Lease, updateMails } from '../../store/mail.ts';
import {
  type Failure,
  type Mailing,
  mailingSchema,
  type Recipient,
  type WaitingRecipient,
  waitingIn,
} from '../../store/mailing.ts';
import type { App } from '../app.ts';
import { mailedLink } from '../browser/links.ts';
import { repeatEvery } from '../timeouts.ts';
import { hintOf } from './addresses.ts';
import { composeMail } from './compose.ts';
import type { DiscordForMail, MailReport } from './discord.ts';
import type { MailSettings } from './settings.ts';
import { MAIL_HOURS } from './settings.ts';
import { sendMail } from './smtp.ts';
import { blamesAddress, concernsHost } from './smtp-failure.ts';

const MINUTE_MS = 60_000;
/** A process holds a row of the queue this long, and renews that while it works. After a crash, another takes over. */
export const LEASE_MS = 2 * MINUTE_MS;
export const TRYING_MS = MAIL_HOURS.trying * 60 * MINUTE_MS;
const LONGEST_PAUSE_MS = 30 * MINUTE_MS;
/** An interaction's token is valid for fifteen minutes. The last one is left as a margin. */
const TOKEN_MS = 14 * MINUTE_MS;

export interface AttemptContext {
  app: App;
  discord: DiscordForMail;
  settings: MailSettings | undefined;
  /** Aborts when the bot stops. */
  signal: AbortSignal;
}

/** With `later` only this mail has to wait. With `serverAway` all the remaining ones do. */
type SendStatus = 'sent' | Failure | 'later' | 'serverAway';

/** Tries once to send each waiting mail of a row of the queue. Each result is saved before the next mail is sent. */
export class Attempt {
  readonly #context: AttemptContext;
  readonly #app: App;
  readonly #lease: Lease;
  #mailing: Mailing;

  constructor(context: AttemptContext, lease: Lease) {
    this.#context = context;
    this.#app = context.app;
    this.#lease = lease;
    this.#mailing = mailingSchema.parse(lease.content);
  }

  async run(): Promise<void> {
    const { db, clock, log } = this.#app;
    const stopRenewing = repeatEvery(clock, LEASE_MS / 4, async () => {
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
      if (this.#context.signal.aborted) return 0;
      const result = await this.#send(recipient);
      if (result === 'serverAway') break;
      if (!(await this.#saveResult(recipient, result))) return undefined;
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

  async #send({ address, number }: WaitingRecipient): Promise<SendStatus> {
    const { db, host, log } = this.#app;
    const { settings } = this.#context;
    const { gameId, requestNumber, userId } = this.#lease;
    const game = (await readGame(db, gameId))?.game;
    if (!game || game.stage.phase === 'finished') return 'gameOver';
    if (!settings || this.#age() >= TRYING_MS) return 'expired';

    const invitation = {
      game,
      inviterId: userId,
      names: this.#mailing.names,
      link: mailedLink(this.#app, game),
    };
    const inviteCode = await this.#inviteCode();
    // The inviter may have deleted their data meanwhile, and the row with it.
    if (!(await this.#save({}))) return 'later';
    const content = composeMail({ ...invitation, inviteCode }, host.contact ?? settings.from.address);
    const smtp = await sendMail(settings, { to: address, key: `${requestNumber} ${number}` }, content);
    if (!smtp) return 'sent';

    log[concernsHost(smtp) ? 'warn' : 'info']({ smtp, game: gameId }, 'could not send a mail');
    if ((smtp.responseCode ?? 0) >= 500) return blamesAddress(smtp) ? 'badAddress' : 'refused';
    return smtp.command === 'RCPT TO' || smtp.command === 'DATA' ? 'later' : 'serverAway';
  }

  async #inviteCode(): Promise<string | undefined> {
    const { serverInvite: before, recipients } = this.#mailing;
    const terms = { userId: this.#lease.userId, uses: recipients.length };
    const invite =
      before.state === 'wanted'
        ? await this.#context.discord.makeServerInvite({ ...before, ...terms })
        : before;
    this.#mailing.serverInvite = invite;
    return invite.state === 'made' ? invite.code : undefined;
  }

  /** Once a mail is sent or given up, its address is deleted from the row. */
  async #saveResult(recipient: WaitingRecipient, state: Exclude<SendStatus, 'serverAway'>): Promise<boolean> {
    if (state === 'later') return this.#save({});
    const { number, address } = recipient;
    await (state === 'sent' ? countAsSent : allowAgain)(this.#app.db, this.#lease, number);
    const settled: Recipient =
      state === 'sent' ? { number, state } : { number, state, hint: hintOf(address) };
    return this.#save({
      recipients: this.#mailing.recipients.map((each) => (each === recipient ? settled : each)),
    });
  }

  #report(kind: 'late' | 'done'): Promise<void> {
    const { userId, requestNumber } = this.#lease;
    const { language, serverInvite, recipients } = this.#mailing;
    const unsent = recipients.flatMap((each): MailReport['unsent'] => {
      if (each.state === 'sent') return [];
      const hint = each.state === 'waiting' ? hintOf(each.address) : each.hint;
      return [{ number: each.number, state: each.state, hint }];
    });
    return this.#context.discord.tellInitiator(
      { userId, webhook: this.#webhook(), nonce: `${requestNumber}${kind}` },
      { language, serverInvite, total: recipients.length, unsent },
    );
  }

  /** Returns false if the row was deleted or another process has taken it over. */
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
