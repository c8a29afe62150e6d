import { expect, test } from 'vitest';
import { homeUrl } from '../../src/cli/home-address.ts';
import { loadConfig } from '../../src/cli/settings/config.ts';
import { freshFolder } from '../support/folders.ts';

const load = (env: Record<string, string>) => loadConfig({ DISCORD_TOKEN: 'a.b.c', ...env }, freshFolder());

test('only WEB_PORT turns phones on, and on all addresses unless WEB_HOST names one', () => {
  expect(load({ PORT: '3000', WEB_HOST: 'not for us', PUBLIC_URL: '/static' }).web).toBeUndefined();
  expect(load({ WEB_PORT: '3000' }).web).toEqual({ address: { host: undefined, port: 3000 } });
  expect(load({ WEB_PORT: ':3000', WEB_HOST: '[::1]' }).web?.address).toEqual({ host: '::1', port: 3000 });
});

// biome-ignore lint/suspicious/noTemplateCurlyInString: Hosts write it so, and nothing expands it.
test.each(['10000', 'PORT', '$PORT', '${PORT}', '${{PORT}}'])(
  'WEB_PORT=%s takes over the platform’s port',
  (WEB_PORT) => {
    const { web, http } = load({ WEB_PORT, PORT: '10000' });
    expect([web?.address, http]).toEqual([{ port: 10000, fromPlatform: true }, undefined]);
  },
);

test('the monitoring port stays as it is beside another WEB_PORT', () => {
  expect(load({ WEB_PORT: '3000', PORT: '10000' }).http).toEqual({ port: 10000, fromPlatform: true });
  expect(load({ WEB_PORT: 'PORT', PORT: '10000', HTTP_PORT: '8080' }).http).toEqual({
    host: '127.0.0.1',
    port: 8080,
  });
});

test.each([
  ['slf.example.org', 'https://slf.example.org'],
  ['HTTPS://Slf.Example.org/', 'https://slf.example.org'],
  ['<https://slf.example.org>', 'https://slf.example.org'],
  ['slf.example.org:443', 'https://slf.example.org'],
  ['flüsse.example', 'https://xn--flsse-lva.example'],
  ['example.org:8000', 'http://example.org:8000'],
  ['example.org:80', 'http://example.org'],
  ['http://example.org', 'http://example.org'],
  ['raspberrypi.local', 'http://raspberrypi.local:3000'],
  ['raspberrypi', 'http://raspberrypi:3000'],
  ['192.168.1.20/', 'http://192.168.1.20:3000'],
  ['192.168.1.20:81', 'http://192.168.1.20:81'],
  ['[fd00::1]', 'http://[fd00::1]:3000'],
])('PUBLIC_URL=%s means %s', (PUBLIC_URL, meant) => {
  expect(load({ WEB_PORT: '3000', PUBLIC_URL }).web?.publicUrl).toBe(meant);
});

test.each([
  [{ WEB_PORT: 'yes' }, /^WEB_PORT must be a number/],
  [{ WEB_PORT: 'PORT' }, /^WEB_PORT names PORT, which is not set/],
  [{ HTTP_PORT: '3000' }, /must differ.*\/metrics/],
  [{ WEB_HOST: '127.0.0.1:3000' }, /^WEB_HOST must be an address/],
  [{ PUBLIC_URL: 'https://example.org/slf' }, /^PUBLIC_URL cannot have a path/],
  ...['ftp://example.org', 'https://a:b@example.org', 'https//example.org', '0.0.0.0', 'a b', 'a.org/#x'].map(
    (PUBLIC_URL) => [{ PUBLIC_URL }, /^PUBLIC_URL must be the address/] as const,
  ),
])('%j is refused', (env, message) => {
  expect(() => load({ WEB_PORT: '3000', ...env })).toThrow(message);
});

test('links name the home network, and not a container’s or a tunnel’s', () => {
  const at = (address: string, internal = false) => [{ address, family: 'IPv4', internal }];
  const others = {
    lo: at('127.0.0.1', true),
    docker0: at('172.17.0.1'),
    'vEthernet (WSL)': at('192.168.80.1'),
  };
  const everywhere = { host: undefined, port: 3000 };
  expect(homeUrl(everywhere, { ...others, eth0: at('169.254.3.4'), wlan0: at('10.0.0.7') })).toBe(
    'http://10.0.0.7:3000',
  );
  expect(homeUrl({ host: '::', port: 80 }, { a: at('10.8.0.2'), b: at('192.168.1.20') })).toBe(
    'http://192.168.1.20',
  );
  expect(homeUrl(everywhere, { lo: others.lo })).toBe('http://127.0.0.1:3000');
  expect(homeUrl({ host: '::1', port: 3000 }, others)).toBe('http://[::1]:3000');
});
