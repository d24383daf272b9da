import { checkInput, orderListQuery } from '@contract';
import type { OrderFilter } from '@contract';
import { useListFilter } from '@/shared/list/useListFilter';

/**
 * Parses the list's filters as the server does. A mangled link gives no filters, and can be
 * cleared.
 */
export function useOrderFilter() {
  const { given, ...controls } = useListFilter<OrderFilter>();
  const filter: OrderFilter = checkInput(orderListQuery, given).data ?? {};
  return { filter, ...controls };
}
