import { existsSync } from 'node:fs';
import { systemClock } from '../../app/clock.ts';
import { isLocalName } from '../../app/network.ts';
import { errorCode } from '../../store/failure.ts';
import { homeUrl } from '../home-address.ts';
import type { Logger } from '../log.ts';
import type { WebSettings } from '../settings/web.ts';
import { openSite } from '../web.ts';
import { type Finding, failed, note, ok, orFailure } from './finding.ts';
import { checkPort, ownUrl, TIMEOUT_MS } from './port.ts';

const TOPIC = 'Phones';

/** The port has to be free or the bot's. If it is free, the doctor serves the page for a moment, to follow a link. */
export function checkWeb(web: WebSettings, log: Logger): Promise<Finding[]> {
  return orFailure(TOPIC, async () => {
    const site = await openSite(web, systemClock, log).catch(async (error: unknown) => {
      const isBots = errorCode(error) === 'EADDRINUSE' && (await visit(ownUrl(web.address))) === 'works';
      if (!isBots) throw error;
    });
    try {
      const port = ok(TOPIC, `Port ${web.address.port} ${site ? 'is free' : 'belongs to the running bot'}.`);
      const url = web.publicUrl ?? homeUrl(web.address);
      const health = !site && web.address.fromPlatform ? await checkPort(web.address) : [];
      return [port, findingOn(url, await visit(url)), ...warnings(web, new URL(url)), ...health];
    } finally {
      await site?.close();
    }
  });
}

type Visit = 'works' | 'noAnswer' | 'somethingElse' | 'noSocket';

async function visit(url: string): Promise<Visit> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const page = await fetch(`${url}/`, { method: 'HEAD', redirect: 'manual', signal }).catch(() => undefined);
  if (!page) return 'noAnswer';
  // Proxies replace the header Server, but leave cookies alone.
  if (!page.ok || !/\bslf=/.test(page.headers.get('set-cookie') ?? '')) return 'somethingElse';
  const { WebSocket } = await import('ws');
  const socket = new WebSocket(`${url}/live`, { origin: new URL(url).origin, handshakeTimeout: TIMEOUT_MS });
  return new Promise<Visit>((resolve) => {
    socket.on('open', () => resolve('works')).on('error', () => resolve('noSocket'));
    // So the server answers a proper handshake while no bot is behind it.
    socket.on('unexpected-response', (_, { statusCode }) =>
      resolve(statusCode === 503 ? 'works' : 'noSocket'),
    );
  }).finally(() => socket.terminate());
}

/** Many routers do not let a machine reach its own public address, so only a proxy's fault is certain. */
function findingOn(url: string, visit: Visit): Finding {
  switch (visit) {
    case 'works':
      return ok(TOPIC, `Links begin with ${url}, which leads to the bot.`);
    case 'noAnswer':
      return note(TOPIC, `Links begin with ${url}, which does not answer from here. Try it on a phone.`);
    case 'somethingElse':
      return note(
        TOPIC,
        `Links begin with ${url}, where something else answers. Check PUBLIC_URL and your proxy.`,
      );
    case 'noSocket':
      return failed(TOPIC, `${url} shows the page, but takes no WebSocket. Have your proxy pass on /live.`);
  }
}

function warnings({ address, publicUrl }: WebSettings, { protocol, hostname }: URL): Finding[] {
  if (/^(localhost|127\..*|\[::1\])$/.test(hostname))
    return [note(TOPIC, 'Such links open only on this machine. Check the network, WEB_HOST and PUBLIC_URL.')];
  const isContained = existsSync('/.dockerenv') || existsSync('/run/.containerenv');
  if (!publicUrl && (address.fromPlatform || isContained))
    return [note(TOPIC, 'Phones cannot reach the own address of a container or a platform. Set PUBLIC_URL.')];
  if (protocol === 'http:' && !isLocalName(hostname))
    return [note(TOPIC, 'Over plain HTTP, anybody on the way can read entries and take seats. Use HTTPS.')];
  return [];
}
