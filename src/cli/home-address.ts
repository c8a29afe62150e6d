import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Address } from './settings/config.ts';

type Interfaces = Partial<Record<string, { address: string; family: string; internal: boolean }[]>>;

/** Containers, virtual machines and tunnels have networks of their own, which no phone is on. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vmware|vbox|virtualbox|lx[cd]br|podman|cni|u?tun|tap|wg|tailscale|zt)/i;
/** Home routers hand out the first of these far more often than the others. */
const HOME_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./, /^(?!169\.254\.)/];

/** Where a phone on the same network finds a server of this machine. Without a network, this is loopback. */
export function homeUrl({ host, port }: Address, interfaces: Interfaces = ownInterfaces()): string {
  const name = host === undefined || host === '0.0.0.0' || host === '::' ? homeAddress(interfaces) : host;
  return new URL(`http://${isIPv6(name) ? `[${name}]` : name}:${port}`).origin;
}

function homeAddress(interfaces: Interfaces): string {
  const addressesOn = (isVirtual: boolean): string[] =>
    Object.entries(interfaces)
      .filter(([name]) => VIRTUAL.test(name) === isVirtual)
      .flatMap(([, addresses = []]) => addresses)
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => address);
  const ranked = [addressesOn(false), addressesOn(true)].flatMap((addresses) =>
    HOME_RANGES.flatMap((range) => addresses.filter((address) => range.test(address))),
  );
  return ranked[0] ?? '127.0.0.1';
}

/** Some sandboxes do not let a program list them. */
function ownInterfaces(): Interfaces {
  try {
    return networkInterfaces();
  } catch {
    return {};
  }
}
