import type { ChangeRequest } from '@contract';
import { POLL_MS, useVerbQuery } from '@/shared/api/useVerbQuery';

/** The request that a dialog was opened on, for as long as it is the order's latest. */
export function useRequest(orderId: number, requestId: number) {
  const query = useVerbQuery('getLatestChangeRequest', { id: orderId }, { pollMs: POLL_MS });
  const request: ChangeRequest | undefined = query.data?.results.find(({ id }) => id === requestId);
  return { query, request };
}
