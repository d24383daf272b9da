import { POLL_MS, useVerbQuery } from '@/shared/api/useVerbQuery';

/** Reads the request that a dialog was opened on. */
export function useRequest(id: number) {
  const query = useVerbQuery('getChangeRequest', { id }, { pollMs: POLL_MS });
  return { query, request: query.data };
}
