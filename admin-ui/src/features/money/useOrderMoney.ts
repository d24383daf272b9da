import { POLL_MS, useVerbQuery } from '@/shared/api/useVerbQuery';

export const useOrderMoney = (id: number, enabled = true) =>
  useVerbQuery('getOrderMoney', { id }, { pollMs: POLL_MS, enabled });
