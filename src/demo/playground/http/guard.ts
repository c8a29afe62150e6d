import type { IncomingMessage } from 'node:http';
import { comesFrom, HttpRefusal } from '../../../http/guard.ts';

export const BODY_LIMIT = 128 * 1024;

/** Host reveals a site that has pointed its own name at loopback. The port is not checked, so that tunnels work. */
export function checkSource(request: IncomingMessage): void {
  const { host = '' } = request.headers;
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host)) {
    throw new HttpRefusal(403, 'The playground answers only as 127.0.0.1 or localhost.');
  }
  if (!comesFrom([`http://${host}`], request)) {
    throw new HttpRefusal(403, 'The playground answers only its own page.');
  }
}
