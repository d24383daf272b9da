import { checkInput, orderListQuery } from '@contract';
import type { OrderFilter } from '@contract';
import { useListFilter } from '@/shared/list/useListFilter';

/** The list's filters as the server reads them. A mangled link reads as none, and can be cleared. */
export function useOrderFilter() {
  const { given, ...controls } = useListFilter<OrderFilter>();
  const filter: OrderFilter = checkInput(orderListQuery, given).data ?? {};
  return { filter, ...controls };
}
