import { ApiError } from './errors';
import { exchange } from './transport';

/** Rejects unless scripts can be fetched now. It asks for this very script, past the browser's cache. */
export async function reachServer(): Promise<void> {
  const headers = { 'Cache-Control': 'no-cache' };
  const { status } = await exchange({ method: 'HEAD', url: import.meta.url, headers });
  if (status >= 500) throw ApiError.fromAnswer(status, undefined);
}
