import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { isLocalName, isPrivate, withoutBrackets } from '../../app/network.ts';
import { comesFrom, HttpRefusal } from '../../http/guard.ts';

/** No chain of proxies is longer, and the rest of the header is the sender's own text. */
const MOST_PROXIES = 8;

/**
 * Refuses a request that another site has caused. Host reveals a site that has pointed its own name at this machine,
 * which it cannot do with an IP address or a name of the local network. A proxy may have replaced Host.
 * Returns the origins under which the page may be open.
 */
export function checkSource(request: IncomingMessage, publicUrl: URL): string[] {
  const host = request.headers.host?.toLowerCase() ?? '';
  const hostname = /^([\w.-]+|\[[\da-f:.]+\])(:\d+)?$/.exec(host)?.[1] ?? '';
  if (hostname !== publicUrl.hostname && !isIP(withoutBrackets(hostname)) && !isLocalName(hostname))
    throw new HttpRefusal(403, 'The bot does not answer to this name. Whoever runs it can set PUBLIC_URL.');
  // Where the public name has HTTPS, a page that came without it may be anybody's.
  const direct = hostname === publicUrl.hostname && isBehindProxy(publicUrl) ? [] : [`http://${host}`];
  const origins = [...new Set([publicUrl.origin, ...direct])];
  if (!comesFrom(origins, request)) throw new HttpRefusal(403, 'The bot answers only its own page.');
  return origins;
}

/** The bot itself speaks no HTTPS. */
export function isBehindProxy(publicUrl: URL): boolean {
  return publicUrl.protocol === 'https:';
}

export function isProxy(peer: string, publicUrl: URL): boolean {
  return isBehindProxy(publicUrl) && isPrivate(peer);
}

/** Whom the limits count a request against. Each proxy appends whom it heard from, so the list is read from its end. */
export function senderOf({ socket, headers }: IncomingMessage, publicUrl: URL): string {
  const forwarded = String(headers['x-forwarded-for'] ?? '')
    .split(',')
    .slice(-MOST_PROXIES);
  let sender = socket.remoteAddress ?? '';
  while (isProxy(sender, publicUrl)) {
    // Some proxies add the port.
    const next =
      forwarded
        .pop()
        ?.replace(/^\s*(?:\[(.*)\]|([\d.]+)):\d+\s*$/, '$1$2')
        .trim() ?? '';
    if (!isIP(next)) break;
    sender = next;
  }
  return networkOf(sender);
}

/** With IPv6, one household has all addresses that share their first half. */
export function networkOf(address: string): string {
  const plain = address.toLowerCase().replace(/^::ffff:(?=\d+\.)/, '');
  if (!plain.includes(':')) return plain;
  const [head = [], tail = []] = plain.split('::').map((half) => half.split(':').filter(Boolean));
  const gap = Array.from({ length: 8 - head.length - tail.length }, () => '0');
  return [...head, ...gap, ...tail]
    .slice(0, 4)
    .map((group) => group.replace(/^0+(?=.)/, ''))
    .join(':');
}
