import { z } from 'zod';

/** All that may be logged of a failure. */
export interface SmtpFailure {
  code?: string | undefined;
  command?: string | undefined;
  responseCode?: number | undefined;
  /** The enhanced status code of RFC 3463, such as 5.7.1. */
  status?: string | undefined;
  /** The server's words, without any address. */
  reply?: string | undefined;
}

const thrown = z.object({
  code: z.string().optional(),
  command: z.string().optional(),
  responseCode: z.number().optional(),
  response: z.string().optional(),
});

const MAX_REPLY_LENGTH = 200;
/** 5.1.7 and 5.1.8 are about the sender's address. */
const BAD_RECIPIENT = /^5\.1\.(?![78]$)/;
/** What RFC 5321 answers to an unknown or malformed mailbox, though servers also refuse by policy with these. */
const MAILBOX_CODES = [501, 550, 551, 553];
const ABOUT_THE_HOST = /relay|rcpthosts|authenticat|sender|spam|policy|blocked|listed/i;

/** Reads what nodemailer threw for a mail to `recipient`. */
export function failureOf(error: unknown, recipient = ''): SmtpFailure {
  const { response, ...failure } = thrown.safeParse(error).data ?? {};
  if (response === undefined) return failure;
  const status = /^\d{3}[ -]#?([45]\.\d{1,3}\.\d{1,3})\b/.exec(response)?.[1];
  // An answer to the mail's content may quote it, names included.
  const reply = failure.command === 'DATA' ? undefined : withoutAddresses(response, recipient);
  return { ...failure, status, reply };
}

/** Whether the server has refused the recipient's address itself, for good. */
export function blamesAddress(failure: SmtpFailure): boolean {
  const { command, status, responseCode = 0, reply = '' } = failure;
  if (command !== 'RCPT TO') return false;
  // Postfix refuses an unknown sender with 5.1.0, and only once it is given the recipient.
  if (status) return BAD_RECIPIENT.test(status) && !/sender address/i.test(reply);
  return MAILBOX_CODES.includes(responseCode) && !ABOUT_THE_HOST.test(reply);
}

/** Whether the bot's host may need to fix something, which a wrong address or a busy mailbox does not call for. */
export function concernsHost(failure: SmtpFailure): boolean {
  const { command, responseCode = 0, reply = '' } = failure;
  if (responseCode >= 500) return !blamesAddress(failure);
  return command !== 'RCPT TO' || ABOUT_THE_HOST.test(reply);
}

/** Servers quote the whole address, or only its mailbox or its domain. */
function withoutAddresses(response: string, recipient: string): string {
  const mailbox = recipient.toLowerCase().split('@')[0];
  const revealsAddress = (word: string): boolean =>
    /@|\.\p{L}/u.test(word) || word.toLowerCase().replace(/^'|['.!]+$/g, '') === mailbox;
  return response
    .replace(/[^\s<>()[\]",;:]+/g, (word) => (revealsAddress(word) ? '[hidden]' : word))
    .slice(0, MAX_REPLY_LENGTH);
}
