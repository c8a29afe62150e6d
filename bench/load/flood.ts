// Floods the benchmark's own bot, from a process of its own so that the players' clock is not held up. It is given a
// lobby's link, reports that it has begun, and answers any message with its attempts a second.
import { once } from 'node:events';
import { Agent, get } from 'node:http';
import { connect } from 'node:net';
import { Phone } from '../../test/support/phone.ts';

const AT_ONCE = 8;
const BURST = 200;

const link = process.argv[2] ?? '';
const { hostname, port, origin } = new URL(link);
if (hostname !== '127.0.0.1') throw new Error('The flood is only for a bot on loopback.');
const agent = new Agent({ keepAlive: true });
const began = performance.now();
let attempts = 0;

/** Each kind comes from an address of its own, so that the refusal of one does not spare the bot the others. */
const KINDS: ((localAddress: string) => Promise<unknown>)[] = [
  async function requests(localAddress) {
    const [response] = await once(get(origin, { agent, localAddress }), 'response');
    await once(response.resume(), 'end');
  },
  function requestsInOneGo(localAddress) {
    const socket = connect({ host: hostname, port: Number(port), localAddress });
    return once(socket.end(`GET / HTTP/1.1\r\nHost: ${hostname}\r\n\r\n`.repeat(BURST)).resume(), 'close');
  },
  async function madeUpLinks(localAddress) {
    const id = Math.random().toString(36).slice(2, 8).toUpperCase();
    (await Phone.open(`${origin}/#${id}`, { localAddress })).socket.terminate();
  },
  async function joins(localAddress) {
    const phone = await Phone.open(link, { localAddress });
    await phone.join(`N${attempts}`).finally(() => phone.socket.terminate());
  },
  async function messages(localAddress) {
    const phone = await Phone.open(link, { localAddress });
    for (let sent = 0; sent < BURST; sent++) phone.socket.send('{"type":"ping"}');
    await phone.closed;
  },
];

for (const [index, attempt] of KINDS.entries()) {
  for (let each = 0; each < AT_ONCE; each++) {
    void (async () => {
      for (; ; attempts++) await attempt(`127.0.1.${index + 1}`).catch(() => {});
    })();
  }
}
process.on('message', () => {
  process.send?.((attempts * 1000) / (performance.now() - began), () => process.exit());
});
process.on('disconnect', () => process.exit());
process.send?.('begun');
