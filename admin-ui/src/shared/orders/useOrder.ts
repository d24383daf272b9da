import { POLL_MS, useVerbQuery } from '@/shared/api/useVerbQuery';

/** One order, kept up to date. */
export const useOrder = (id: number, enabled = true) =>
  useVerbQuery('getOrder', { id }, { pollMs: POLL_MS, enabled });
