import { BlockList, isIP } from 'node:net';

const PRIVATE = new BlockList();
for (const range of ['10.0.0.0/8', '100.64.0.0/10', '127.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16']) {
  const [network = '', bits] = range.split('/');
  PRIVATE.addSubnet(network, Number(bits));
}
PRIVATE.addAddress('::1', 'ipv6');
PRIVATE.addSubnet('fc00::', 7, 'ipv6');
// Some platforms' proxies come from link-local addresses.
PRIVATE.addSubnet('169.254.0.0', 16);
PRIVATE.addSubnet('fe80::', 10, 'ipv6');

/** Whether the internet cannot route to this IP address. */
export function isPrivate(address: string): boolean {
  const version = isIP(address);
  return version !== 0 && PRIVATE.check(address, version === 4 ? 'ipv4' : 'ipv6');
}

/** A URL writes an IPv6 address in brackets. */
export function withoutBrackets(hostname: string): string {
  return hostname.replace(/^\[(.*)\]$/, '$1');
}

/** Whether a URL's host name can only mean a machine of one's own network. */
export function isLocalName(hostname: string): boolean {
  const bare = withoutBrackets(hostname);
  if (isIP(bare)) return isPrivate(bare);
  return /^[^.]+$|\.(local|localhost|lan|home|internal|home\.arpa|fritz\.box)$/.test(bare);
}
