import { useListContext } from 'react-admin';

/** The filters of the list around it, and a way to change some. A blank value lifts a filter. */
export function useListFilter<Filter extends { q?: unknown }>() {
  const list = useListContext();
  const given = list.filterValues as Filter;
  return {
    given,
    change: (changes: Partial<Record<keyof Filter, unknown>>) =>
      list.setFilters({ ...given, ...changes }),
    clear: () => list.setFilters({}),
  };
}
