import { isIP } from 'node:net';
import { isLocalName, withoutBrackets } from '../../app/network.ts';
import { StartFailure } from '../../store/failure.ts';
import type { Address } from './config.ts';
import { HOST_PROBLEM, hostName, type Variables } from './variables.ts';

export interface WebSettings {
  /** If the port is the platform's, it serves /healthz too. */
  address: Address;
  /** Without a slash at its end. If it is unset, links use this machine's address. */
  publicUrl: string | undefined;
}

/** Other programs read WEB_HOST and PUBLIC_URL too, so they are the bot's to refuse only if WEB_PORT is set. */
export function webOf({
  WEB_PORT,
  WEB_HOST,
  PUBLIC_URL,
  PORT,
  HTTP_PORT,
}: Variables): WebSettings | undefined {
  if (WEB_PORT === undefined) return undefined;
  const port = WEB_PORT === 'PORT' ? PORT : WEB_PORT;
  if (port === undefined)
    throw new StartFailure('WEB_PORT names PORT, which is not set. Write a number instead.');
  if (port === HTTP_PORT) {
    throw new StartFailure(
      'WEB_PORT and HTTP_PORT must differ, since players must not reach /metrics. Change one, or set HTTP_PORT to an empty value.',
    );
  }
  const host = hostName.optional().safeParse(WEB_HOST);
  if (!host.success) throw new StartFailure(`WEB_HOST ${HOST_PROBLEM}`);
  return {
    address: { host: host.data, port, ...(port === PORT && { fromPlatform: true }) },
    publicUrl: PUBLIC_URL && readPublicUrl(PUBLIC_URL, port),
  };
}

/** Without a scheme, a domain means HTTPS through a proxy, and an address or a local name means the bot's own port. */
function readPublicUrl(typed: string, port: number): string {
  const text = typed.replace(/^<(.*)>$/, '$1').replace(/^\/\//, '');
  const hasScheme = /^[a-z]+:\/\//i.test(text);
  const full = hasScheme ? text : `http://${text}`;
  const url = /^https?:\/\/[^\s@?#]+$/i.test(full) && URL.canParse(full) ? new URL(full) : undefined;
  if (!url || ['0.0.0.0', '[::]', 'http', 'https'].includes(url.hostname)) {
    throw new StartFailure(
      'PUBLIC_URL must be the address that phones open, such as https://slf.example.org or http://192.168.1.20:3000.',
    );
  }
  // Other programs under the same name would be sent the cookie, and could pass for the page.
  if (!/^\/*$/.test(url.pathname))
    throw new StartFailure(
      'PUBLIC_URL cannot have a path. Give the bot a name of its own, such as slf.example.org.',
    );
  const hasPort = /^[^/]*:\d+(\/|$)/.test(text);
  if (!hasScheme && !hasPort && (isLocalName(url.hostname) || isIP(withoutBrackets(url.hostname))))
    url.port = String(port);
  else if (!hasScheme && (!hasPort || url.port === '443')) url.protocol = 'https:';
  return url.origin;
}
