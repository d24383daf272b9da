import { useQueryClient } from '@tanstack/react-query';
import type { Order } from '@contract';
import { liveOrderKey, useOrder } from '@/domain/orders/useOrder';

/**
 * Keeps a dialog's stock figures current. It starts from the order that the dialog opened with, and
 * then polls.
 */
export function useLiveOrder(opened: Order) {
  const queryClient = useQueryClient();
  const { data } = useOrder(opened.id);
  return {
    order: data && data.version >= opened.version ? data : opened,
    /** Shows a command's answer at once, without waiting for the next read. */
    update: (order: Order) => void queryClient.setQueryData(liveOrderKey(opened.id), order),
  };
}
