import { ApiError } from './errors';
import { exchange } from './transport';

/**
 * Rejects if the server cannot be reached now. It fetches this very script, bypassing the browser's
 * cache.
 */
export async function reachServer(): Promise<void> {
  const headers = { 'Cache-Control': 'no-cache' };
  const { status } = await exchange({ method: 'HEAD', url: import.meta.url, headers });
  if (status >= 500) throw ApiError.fromAnswer(status, undefined);
}
