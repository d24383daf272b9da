import { useListContext } from 'react-admin';
import { checkInput, orderListQuery } from '@contract';
import type { OrderFilter } from '@contract';

/** A blank value lifts that filter. */
export type FilterChanges = Partial<Record<keyof OrderFilter, unknown>>;

/** The list's filters as the server reads them. A mangled link reads as none, and can be cleared. */
export function useOrderFilter() {
  const list = useListContext();
  const given = list.filterValues as FilterChanges;
  const filter: OrderFilter = checkInput(orderListQuery, given).data ?? {};
  return {
    filter,
    isFiltered: Object.keys(given).length > 0,
    change: (changes: FilterChanges) => list.setFilters({ ...given, ...changes }),
    clear: () => list.setFilters({}),
  };
}
