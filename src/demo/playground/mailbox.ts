import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import type { Logger } from 'pino';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { z } from 'zod';
import type { Clock } from '../../app/clock.ts';
import type { Mail } from './page/protocol.ts';

const LOOPBACK = '127.0.0.1';
const MAX_MAILS = 100;

export interface Mailbox {
  url: string;
  /** The most recent mails, oldest first. */
  mails: readonly (Mail & { id: string; receivedAt: number })[];
  onChange(listener: () => void): void;
  close(): Promise<void>;
}

/** A real SMTP server that keeps what it gets and passes nothing on. */
export async function startMailbox(clock: Clock, log: Logger): Promise<Mailbox> {
  const mails: Mailbox['mails'][number][] = [];
  const listeners: (() => void)[] = [];
  let received = 0;
  const keep = async (raw: Buffer, to: string): Promise<void> => {
    const { from, subject = '', text = '' } = await PostalMime.parse(raw);
    received += 1;
    mails.push({
      id: `mail-${received}`,
      receivedAt: clock.now(),
      from: from?.address ?? '',
      to,
      subject,
      text,
    });
    if (mails.length > MAX_MAILS) mails.shift();
    for (const listener of listeners) listener();
  };
  const smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onData(stream, { envelope }, done) {
      buffer(stream)
        .then((raw) => keep(raw, envelope.rcptTo.map(({ address }) => address).join(', ')))
        .then(() => done(), done);
    },
  });
  smtp.on('error', (err) => log.debug({ err }, 'the mailbox lost a connection'));
  await once(smtp.listen(0, LOOPBACK), 'listening');
  return {
    url: `smtp://${LOOPBACK}:${z.object({ port: z.int() }).parse(smtp.server.address()).port}`,
    mails,
    onChange: (listener) => void listeners.push(listener),
    close: () => new Promise((resolve) => smtp.close(() => resolve())),
  };
}
