import { useQueryClient } from '@tanstack/react-query';
import type { Order } from '@contract';
import { POLL_MS, useVerbQuery } from '../../providers/useVerbQuery';

/** For a dialog that shows stock: starts from the order that it opened with, then follows it. */
export function useLiveOrder(opened: Order) {
  const queryClient = useQueryClient();
  const params = { id: opened.id };
  const { data } = useVerbQuery('getOrder', params, { pollMs: POLL_MS });
  return {
    order: data && data.version >= opened.version ? data : opened,
    /** Shows a command's answer at once, without waiting for the next read. */
    update: (order: Order) => void queryClient.setQueryData(['getOrder', params], order),
  };
}
