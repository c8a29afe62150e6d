import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';
import { onTestFinished } from 'vitest';

export const FROM = { name: 'Stadt-Land-Fluss', address: 'slf@host.test' };

/** A real SMTP server on loopback, which refuses and stalls when told to. */
export async function mailServer(options: SMTPServerOptions = {}) {
  const refusal = (reply: number | string | undefined, about: string) => {
    if (!reply) return undefined;
    const words = String(reply).slice(4) || `No mail for ${about}`;
    return Object.assign(new Error(words), { responseCode: Number.parseInt(String(reply), 10) });
  };
  const post = {
    mails: [] as (Email & { envelope: string[] })[],
    /** Every recipient that was tried. */
    tried: [] as string[],
    /** The reply, or only its code, for an address, or under `connection` for everything. */
    refuses: new Map<string, number | string>(),
    /** Runs when a mail has arrived, before the sender hears so. */
    beforeAnswer: async () => {},
    recipients: () => post.mails.flatMap(({ envelope }) => envelope),
    settings: { url: '', from: FROM },
  };
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    authOptional: true,
    disableReverseLookup: true,
    closeTimeout: 50,
    onConnect: (_, done) => done(refusal(post.refuses.get('connection'), 'anybody')),
    onRcptTo({ address }, _, done) {
      post.tried.push(address);
      done(refusal(post.refuses.get(address), address));
    },
    async onData(stream, { envelope }, done) {
      const mail = await PostalMime.parse(await buffer(stream));
      post.mails.push({ ...mail, envelope: envelope.rcptTo.map(({ address }) => address) });
      await post.beforeAnswer();
      done();
    },
    ...options,
  });
  smtp.on('error', () => {});
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => new Promise<void>((resolve) => smtp.close(() => resolve())));
  post.settings.url = `smtp://127.0.0.1:${(smtp.server.address() as AddressInfo).port}`;
  return post;
}
