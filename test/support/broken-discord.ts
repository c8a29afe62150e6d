import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';
import { type WebSocket, WebSocketServer } from 'ws';
import { listen } from './ports.ts';

/** Each of these starts a server for one test and returns its DISCORD_API_URL. */
async function serve(answer: (port: number) => [status: number, body: unknown] | undefined) {
  const server = createServer((_, response) => {
    const [status, body] = answer(port) ?? [];
    if (status) response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  const port = await listen(server);
  onTestFinished(() => server.close().closeAllConnections());
  return { server, apiUrl: `http://127.0.0.1:${port}/api` };
}

export async function apiAnswering(status: number, body: unknown = { code: 0, message: String(status) }) {
  return (await serve(() => [status, body])).apiUrl;
}

export async function silentApi(onRequest: () => void) {
  return (await serve(() => void onRequest())).apiUrl;
}

export async function gatewayThat(onIdentify: (socket: WebSocket) => void) {
  const limit = { total: 1000, remaining: 1000, reset_after: 60_000, max_concurrency: 1 };
  const { server, apiUrl } = await serve((port) => [
    200,
    { url: `ws://127.0.0.1:${port}`, shards: 1, session_start_limit: limit },
  ]);
  new WebSocketServer({ server }).on('connection', (socket) => {
    onTestFinished(() => socket.terminate());
    socket.on('message', (data) => JSON.parse(String(data)).op === 2 && onIdentify(socket));
    socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 41_250 } }));
  });
  return apiUrl;
}

/** Its first answer stops in the middle of the body. */
export async function stallingApi(body: unknown) {
  let answers = 0;
  const server = createServer((_, response) => {
    response.writeHead(200, { 'content-type': 'application/json' });
    if (answers++ === 0) response.write('{');
    else response.end(JSON.stringify(body));
  });
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${await listen(server)}/api`;
}
