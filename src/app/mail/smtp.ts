import { createHash } from 'node:crypto';
import type { MailContent } from './compose.ts';
import type { MailSettings } from './settings.ts';
import { failureOf, type SmtpFailure } from './smtp-failure.ts';

const TIMEOUTS = {
  dnsTimeout: 10_000,
  connectionTimeout: 10_000,
  greetingTimeout: 15_000,
  socketTimeout: 120_000,
};
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export interface Envelope {
  to: string;
  /** The same at every attempt, so that a mailbox can tell a second copy from a new mail. */
  key: string;
}

/** Resolves to nothing if the server took the mail. */
export function sendMail(
  settings: MailSettings,
  { to, key }: Envelope,
  content: MailContent,
): Promise<SmtpFailure | undefined> {
  const { from } = settings;
  const id = createHash('sha256').update(key).digest('hex').slice(0, 32);
  return withTransport(
    settings,
    (transport) =>
      transport.sendMail({
        ...content,
        from,
        to: { name: '', address: to },
        messageId: `<${id}@${from.address.split('@')[1]}>`,
        headers: { 'Auto-Submitted': 'auto-generated' },
      }),
    to,
  );
}

/** Connects and logs in, and sends nothing. */
export function checkSmtp(settings: MailSettings): Promise<SmtpFailure | undefined> {
  return withTransport(settings, (transport) => transport.verify());
}

interface Transport {
  sendMail(mail: object): Promise<unknown>;
  verify(): Promise<unknown>;
}

async function withTransport(
  { url }: MailSettings,
  work: (transport: Transport) => Promise<unknown>,
  recipient?: string,
): Promise<SmtpFailure | undefined> {
  // Imported on demand, so that a bot that sends no mail never loads it.
  const { createTransport } = await import('nodemailer');
  const { password, hostname } = new URL(url);
  const requireTLS = password !== '' && !LOOPBACK.test(hostname);
  const transport = createTransport({ url, requireTLS, ...TIMEOUTS });
  try {
    await work(transport);
    return undefined;
  } catch (error) {
    return failureOf(error, recipient);
  } finally {
    transport.close();
  }
}
