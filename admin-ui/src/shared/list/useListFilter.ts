import { useListFilterContext } from 'react-admin';

/** The filters of the list around it, and a way to change some. A blank value lifts a filter. */
export function useListFilter<Filter extends object = Record<string, string | undefined>>() {
  const list = useListFilterContext();
  const given = list.filterValues as Filter;
  return {
    given,
    isFiltered: Object.keys(given).length > 0,
    change: (changes: Partial<Record<keyof Filter, unknown>>) =>
      list.setFilters({ ...given, ...changes }),
    clear: () => list.setFilters({}),
  };
}
