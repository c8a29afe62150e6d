import { type Client, Events, SnowflakeUtil } from 'discord.js';

const CALLBACK = /\/interactions\/(\d+)\/[^/]+\/callback/;

interface TrafficListeners {
  /** `reason` is an HTTP status, `5xx`, `no_answer` or `gateway`. */
  onError(reason: string): void;
  /** Discord has accepted the first answer to an interaction that it created at `createdAt`. */
  onAcknowledged(createdAt: number): void;
}

/** Wraps the function that makes requests, since discord.js has no event for one that gets no answer. */
export function watchTraffic(client: Client, { onError, onAcknowledged }: TrafficListeners): void {
  const { makeRequest } = client.rest.options;
  client.rest.options.makeRequest = async (url, init) => {
    const response = await makeRequest(url, init).catch((error: unknown) => {
      onError('no_answer');
      throw error;
    });
    const { status } = response;
    const interactionId = CALLBACK.exec(url)?.[1];
    if (status >= 400) onError(status >= 500 ? '5xx' : String(status));
    else if (interactionId) onAcknowledged(SnowflakeUtil.timestampFrom(interactionId));
    return response;
  };
  client.on(Events.ShardError, () => onError('gateway'));
}

/** Returns a set that is kept up to date. `client.isReady()` cannot tell, since it stays true after a disconnect. */
export function connectedShards(client: Client): ReadonlySet<number> {
  const connected = new Set<number>();
  client
    .on(Events.ShardReady, (id) => connected.add(id))
    .on(Events.ShardResume, (id) => connected.add(id))
    .on(Events.ShardReconnecting, (id) => connected.delete(id))
    .on(Events.ShardDisconnect, (_, id) => connected.delete(id));
  return connected;
}
