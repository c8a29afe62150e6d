import { createServer, type IncomingMessage } from 'node:http';
import type { Clock } from '../../app/clock.ts';
import type { Observer } from '../../app/observer.ts';
import { closeServer, type Reply } from '../../http/server.ts';
import { listenAt } from '../listen.ts';
import type { Logger } from '../log.ts';
import type { Address } from '../settings/config.ts';
import { type Checks, Health } from './health.ts';
import type { Metrics } from './metrics.ts';
import type { MonitoredBot } from './monitored-bot.ts';

const STARTING: Checks = { gateway: 'not logged in yet', database: 'not open yet', sweep: 'none yet' };
const TEXT = { 'content-type': 'text/plain; charset=utf-8' };

export interface Monitor {
  /** To be called once, before the client connects. Until then the bot counts as unhealthy. */
  observe(bot: MonitoredBot): Observer;
  /** The answer to /healthz. */
  health(): Promise<Reply>;
  close(): Promise<void>;
}

/**
 * Serves /healthz, and /metrics unless the port is a platform's. Without an address, it only keeps `health` ready for
 * another server. Throws a StartFailure if it cannot listen.
 */
export async function startMonitor(
  address: Address | undefined,
  clock: Clock,
  log: Logger,
): Promise<Monitor> {
  // Imported on demand, so that a bot without /metrics never loads prom-client.
  const metrics =
    !address || address.fromPlatform ? undefined : new (await import('./metrics.ts')).Metrics(clock);
  let health: Health | undefined;
  const server = createServer((request, response) => {
    void answer(request, health, metrics)
      .catch((err: unknown): Reply => {
        log.warn({ err }, 'could not answer a monitoring request');
        return { status: 500, headers: TEXT, body: 'The log has the details.\n' };
      })
      .then(({ status = 200, headers, body }) => {
        response.writeHead(status, { ...headers, 'cache-control': 'no-store', allow: 'GET, HEAD' });
        response.end(body);
      });
  });
  if (address) {
    await listenAt(server, address);
    server.on('error', (err) => log.warn({ err }, 'monitoring server error'));
    log.info({ host: address.host, port: address.port }, `serving ${routesOf(metrics).join(' and ')}`);
  }

  return {
    observe(bot) {
      health = new Health(bot, clock);
      metrics?.watch(bot);
      return { swept: () => health?.noteSweep(), delivered: (lagMs) => metrics?.noteDelivery(lagMs) };
    },
    health: () => healthReply(health),
    close: () => closeServer(server),
  };
}

function routesOf(metrics: Metrics | undefined): string[] {
  return metrics ? ['/healthz', '/metrics'] : ['/healthz'];
}

async function answer(
  { method, url = '' }: IncomingMessage,
  health: Health | undefined,
  metrics: Metrics | undefined,
): Promise<Reply> {
  if (method !== 'GET' && method !== 'HEAD') return { status: 405, headers: TEXT, body: 'Use GET.\n' };
  const path = url.replace(/\/?(\?.*)?$/, '');
  if (path === '/metrics' && metrics)
    return {
      headers: { 'content-type': metrics.registry.contentType },
      body: await metrics.registry.metrics(),
    };
  if (path === '/healthz') return healthReply(health);
  return { status: 404, headers: TEXT, body: `Try ${routesOf(metrics).join(' or ')}.\n` };
}

async function healthReply(health: Health | undefined): Promise<Reply> {
  const checks = (await health?.check()) ?? STARTING;
  const status = Object.values(checks).every((check) => check === 'ok') ? 200 : 503;
  const body = JSON.stringify({ ...checks, warning: await health?.warning() });
  return { status, headers: { 'content-type': 'application/json' }, body: `${body}\n` };
}
