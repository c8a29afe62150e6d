import { once } from 'node:events';
import { createServer } from 'node:net';
import { z } from 'zod';
import { errorCode, StartFailure } from '../../store/failure.ts';
import { homeUrl } from '../home-address.ts';
import { listenAt } from '../listen.ts';
import type { Address } from '../settings/config.ts';
import { type Finding, failed, note, ok, orFailure } from './finding.ts';

const TOPIC = 'Monitoring';
export const TIMEOUT_MS = 5_000;
const LOOPBACK_FOR: Partial<Record<string, string>> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

const checks = z.object({ gateway: z.string(), database: z.string(), sweep: z.string() });

/** The port has to be free, or belong to a healthy bot. */
export function checkPort(address: Address): Promise<Finding[]> {
  return orFailure(TOPIC, async () => {
    const server = createServer((socket) => socket.destroy());
    try {
      await listenAt(server, address);
      await once(server.close(), 'close');
      return [ok(TOPIC, `Port ${address.port} is free.`)];
    } catch (error) {
      const health = errorCode(error) === 'EADDRINUSE' && (await healthAt(address).catch(() => undefined));
      if (!health && address.fromPlatform && error instanceof StartFailure)
        return [note(TOPIC, `${error.message} The bot runs without /healthz until then.`)];
      if (!health) throw error;
      const failing = Object.entries(health).filter(([, state]) => state !== 'ok');
      if (failing.length === 0) return [ok(TOPIC, `The bot on port ${address.port} is healthy.`)];
      const states = failing.map(([part, state]) => `${part}: ${state}`).join('; ');
      return [failed(TOPIC, `The bot on port ${address.port} is unhealthy (${states}). See its log.`)];
    }
  });
}

/** Where this machine reaches a server of its own. */
export function ownUrl({ host = '0.0.0.0', port }: Address): string {
  return homeUrl({ host: LOOPBACK_FOR[host] ?? host, port });
}

async function healthAt(address: Address): Promise<z.infer<typeof checks>> {
  const url = `${ownUrl(address)}/healthz`;
  const response = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(TIMEOUT_MS) });
  return checks.parse(await response.json());
}
