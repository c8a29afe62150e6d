import { z } from 'zod';
import type { Clock } from '../app/clock.ts';
import type { Reply } from '../http/server.ts';
import type { Site } from '../web/site.ts';
import { homeUrl } from './home-address.ts';
import { listenAt } from './listen.ts';
import type { Logger } from './log.ts';
import type { WebSettings } from './settings/web.ts';

/** A laptop moves between networks, and a service may start before the router has given it an address. */
const ADDRESS_HOLDS_MS = 10_000;

/** Listens for phones. The port 0 means any free one. Throws a StartFailure if it cannot listen. */
export async function openSite(
  { address, publicUrl }: WebSettings,
  clock: Clock,
  log: Logger,
  health?: () => Promise<Reply>,
): Promise<Site> {
  // Imported on demand, so that a bot without WEB_PORT never loads it.
  const { createSite } = await import('../web/site.ts');
  let { port } = address;
  let home: { url: string; at: number } | undefined;
  const currentHomeUrl = (): string => {
    if (!home || clock.elapsed() - home.at > ADDRESS_HOLDS_MS)
      home = { url: homeUrl({ ...address, port }), at: clock.elapsed() };
    return home.url;
  };
  const site = await createSite({ publicUrl: () => publicUrl ?? currentHomeUrl(), health, clock, log });
  try {
    await listenAt(site.server, address, { port: 'WEB_PORT', host: 'WEB_HOST' });
  } catch (error) {
    await site.close();
    throw error;
  }
  port = z.object({ port: z.int() }).parse(site.server.address()).port;
  return site;
}
