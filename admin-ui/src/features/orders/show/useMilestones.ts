import { isFinal } from '@contract';
import type { EventType, Order, OrderStatus } from '@contract';
import { useVerbQuery } from '@/shared/api/useVerbQuery';

const MILESTONES: EventType[] = ['production_sheet_uploaded', 'cancelled', 'completed'];

/**
 * The few events that the top of the page needs, since the order does not say who ended it or when
 * its first production sheet came. They are read again only when one of them may have happened.
 */
function useMilestones(order: Order) {
  const reached = [order.production_sheet_uploaded_at !== null, isFinal(order)];
  const { data = [] } = useVerbQuery(
    'getEventsOfTypes',
    { id: order.id, types: MILESTONES, cacheKey: reached.join() },
    { enabled: reached.includes(true), keepsLast: true },
  );
  return data;
}

/** The order's own date moves when the sheet is replaced. */
export const useFirstSheet = (order: Order) =>
  useMilestones(order).find(({ type }) => type === 'production_sheet_uploaded');

/** The cancellation or closing that made the order final. */
export const useEnding = (order: Order) =>
  useMilestones(order).find(({ type }) => type === 'cancelled' || type === 'completed');

/** How far the order got. Cancelling hides whether its last review was a rejection. */
export function useLastStatus(order: Order): OrderStatus {
  const ending = useEnding(order);
  return order.status === 'cancelled' ? (ending?.from_status ?? 'pending') : order.status;
}
