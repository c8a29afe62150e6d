import type { IncomingMessage } from 'node:http';
import { type Browser, browserOf, newBrowserSecret } from '../../app/browser/secrets.ts';
import { isBehindProxy } from './source.ts';

/** This outlasts a long game in own time and the days for which its seat stays. Each visit renews it. */
const MAX_AGE_SECONDS = 180 * 24 * 60 * 60;

export interface Cookie {
  browser: Browser | undefined;
  /** The value of Set-Cookie. */
  header: string;
}

/** The browser's secret, or a new one if it has none. The secret means nothing until its browser takes a seat. */
export function cookieOf({ headers }: IncomingMessage, publicUrl: URL): Cookie {
  // A browser that has come past the proxy, over plain HTTP, would drop a Secure cookie.
  const isSecure = isBehindProxy(publicUrl) && headers.origin?.startsWith('http:') !== true;
  const name = isSecure ? '__Host-slf' : 'slf';
  const sent = headers.cookie
    ?.split(';')
    .map((pair) => pair.trim())
    .find((pair) => pair.startsWith(`${name}=`))
    ?.slice(name.length + 1);
  const secret = browserOf(sent) ? sent : newBrowserSecret();
  // With Strict, a link that is opened from Discord or a mail would come without the cookie, and replace it.
  const flags = `Path=/; Max-Age=${MAX_AGE_SECONDS}; HttpOnly; SameSite=Lax${isSecure ? '; Secure' : ''}`;
  return { browser: browserOf(secret), header: `${name}=${secret}; ${flags}` };
}
