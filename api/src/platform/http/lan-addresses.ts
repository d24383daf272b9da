import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

/** The image sets this variable, as Podman does for every container. */
export const isInContainer = (): boolean => Boolean(process.env.container);

/**
 * The addresses that staff can type. Each has its adapter's name, to tell a virtual network from
 * the office's.
 */
export function lanAddresses(
  { address, port }: AddressInfo,
  adapters = networkInterfaces(),
  inContainer = isInContainer(),
) {
  // A container knows only its own address, which no other computer can open.
  if (inContainer) return [];
  const isEverywhere = address === '0.0.0.0' || address === '::';
  return Object.entries(adapters).flatMap(([adapter, addresses = []]) =>
    addresses
      .filter((one) => one.family === 'IPv4' && !one.internal)
      // 169.254 is what an adapter calls itself when it has found no network.
      .filter((one) =>
        isEverywhere ? !one.address.startsWith('169.254.') : one.address === address,
      )
      .map((one) => ({ url: new URL(`http://${one.address}:${port}`).origin, adapter })),
  );
}

/** Whether a host name or an address can only be this machine. */
export const isLoopback = (host: string): boolean =>
  /^(localhost|::1|(::ffff:)?127(\.\d+){3})$/i.test(host);

/** Whether a client's address is one of this machine's own. */
export const isThisMachine = (client: string): boolean =>
  isLoopback(client) ||
  Object.values(networkInterfaces()).some((addresses = []) =>
    addresses.some(({ address }) => address === client.replace(/^::ffff:|%.*$/g, '')),
  );
