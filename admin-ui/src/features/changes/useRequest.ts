import type { ChangeRequest } from '@contract';
import { POLL_MS, useVerbQuery } from '@/shared/api/useVerbQuery';

/**
 * Reads the request that a dialog was opened on. It is undefined once the order has a newer one.
 */
export function useRequest(orderId: number, requestId: number) {
  const latest = { id: orderId, page_size: 1 };
  const query = useVerbQuery('getChangeRequests', latest, { pollMs: POLL_MS });
  const request: ChangeRequest | undefined = query.data?.results.find(({ id }) => id === requestId);
  return { query, request };
}
