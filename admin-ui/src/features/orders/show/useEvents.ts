import type { Order, OrderStatus } from '@contract';
import { useVerbQuery } from '@/shared/api/useVerbQuery';

/** The order's events, oldest first. The timeline polls them for the whole page. */
export const useEvents = (order: Order) =>
  useVerbQuery('getOrderEvents', { id: order.id }).data ?? [];

/** The cancellation or closing that made the order final. */
export const useEnding = (order: Order) =>
  useEvents(order).find(({ type }) => type === 'cancelled' || type === 'completed');

/** How far the order got. Cancelling hides whether its last review was a rejection. */
export function useLastStatus(order: Order): OrderStatus {
  const ending = useEnding(order);
  return order.status === 'cancelled' ? (ending?.from_status ?? 'pending') : order.status;
}
