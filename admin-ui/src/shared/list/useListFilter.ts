import { useContext } from 'react';
import { useListFilterContext } from 'react-admin';
import { LatestFiltersContext } from './LatestFilters';

/** The filters of the list around it, and a way to change some. A blank value lifts a filter. */
export function useListFilter<Filter extends object = Record<string, string | undefined>>() {
  const list = useListFilterContext();
  const latest = useContext(LatestFiltersContext);
  const given = list.filterValues as Filter;
  const read = () => (latest?.read() ?? given) as Filter;
  return {
    given,
    isFiltered: Object.keys(given).length > 0,
    change: (changes: Partial<Record<keyof Filter, unknown>>) =>
      list.setFilters({ ...read(), ...changes }),
    clear: () => list.setFilters({}),
    /**
     * Returns the filters on screen, including text that was just typed. Call it before acting on
     * the list, as an export does.
     */
    settle: () => {
      latest?.searchBoxes.forEach((search) => search());
      return read();
    },
  };
}
