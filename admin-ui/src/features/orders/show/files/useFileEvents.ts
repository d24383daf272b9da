import { keysOf, REPLACED_BY } from '@contract';
import type { Order } from '@contract';
import { useVerbQuery } from '@/shared/api/useVerbQuery';

/**
 * The timeline, which knows the earlier versions of the order's files. It is read again when a link
 * to a file changes, as it does with a new version, and is not polled.
 */
export function useFileEvents(order: Order) {
  const links = keysOf(REPLACED_BY).map((field) => order[field]);
  return useVerbQuery(
    'getEventsOfTypes',
    { id: order.id, cacheKey: links.join() },
    { keepsLast: true },
  );
}
