import type { Language } from '../../game/language.ts';
import type { Failure, Mailing, ServerInvite } from '../../store/mailing.ts';

export { FAILURES } from '../../store/mailing.ts';
export type { ServerInvite };

/** What the mail queue needs of Discord. */
export interface DiscordForMail {
  /** Makes an invite that `uses` people can use. If Discord refuses, the result says so. */
  makeServerInvite(request: { channelId: string; userId: string; uses: number }): Promise<ServerInvite>;
  /** Tells the initiator how their mails went. Throws if trying again may help. */
  tellInitiator(to: ReportRecipient, report: MailReport): Promise<void>;
}

export interface ReportRecipient extends Pick<Mailing, 'webhook'> {
  userId: string;
  /** The same at every attempt, so that Discord drops a second copy of the DM. */
  nonce: string;
}

/** A report may stay in a DM for ever, so it has only a hint of each address. */
export interface MailReport {
  language: Language;
  serverInvite: ServerInvite;
  total: number;
  unsent: { number: number; hint: string; state: Failure | 'waiting' }[];
}
