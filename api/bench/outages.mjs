import { setTimeout as pause } from 'node:timers/promises';
import { signIn } from './client.mjs';
import { timed } from './measure.mjs';
import { OPERATIONS } from './operations.mjs';

/** Everyone signs in at eight, before the server has read any open order. */
export async function firstTodos(server, send) {
  const before = await server.usage();
  await Promise.all(Array.from({ length: 40 }, () => send('GET', 'todos/')));
  const after = await server.usage();
  return { 'Memory added by 40 first requests for to-dos (MiB)': after.rssMiB - before.rssMiB };
}

export async function abandonedLedgers(server) {
  const send = await signIn(server.url, 'admin');
  const search = () => timed(() => OPERATIONS['Word search, 1 order in 77'].ours(send));
  const alone = await search();
  const leaving = new AbortController();
  const ledgers = Array.from({ length: 10 }, () =>
    send('GET', 'reports/stock-ledger/?from=2000-01-01', undefined, { signal: leaving.signal }),
  );
  await pause(100);
  leaving.abort();
  await Promise.allSettled(ledgers);
  const behind = await search();
  // Waits for the one that had begun, so that it does not disturb the next measurement.
  await send('GET', 'reports/stock-ledger/');
  return { 'A search behind ten abandoned ten-year ledgers ÷ alone': behind / alone };
}
