import type { Server } from 'node:http';

/** A connection on which nothing has moved for this long is ended. */
const STALL_MS = 120_000;

/**
 * This is longer than any page's polling interval. With Node's five seconds, each poll would
 * reconnect.
 */
const KEEP_ALIVE_MS = 65_000;

/** How long a shutdown waits for requests that have begun. Compose allows it longer. */
const GRACE_MS = 20_000;

export function limitStalls(server: Server): void {
  // A large upload over a weak connection may take longer than Node's default of five minutes,
  // so only silence is limited.
  server.requestTimeout = 0;
  server.timeout = STALL_MS;
  server.keepAliveTimeout = KEEP_ALIVE_MS;
}

/** While `closing` waits for the server's connections, ends each one as soon as it has answered. */
export async function drain(server: Server, closing: Promise<void>): Promise<void> {
  const sweeping = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  try {
    await closing;
  } finally {
    clearInterval(sweeping);
    clearTimeout(deadline);
  }
}
