import { useSearchParams } from 'react-router-dom';
import { parseWholeNumber } from '@contract';

export const REPORT_PAGE_SIZE = 50;

export type Filter = Record<string, string | undefined>;

/** A report's filters and page, kept in the address so that a view can be bookmarked or sent on. */
export function useReportFilter() {
  const [search, setSearch] = useSearchParams();
  const { page: typedPage = '', ...filter }: Filter = Object.fromEntries(search);
  const page = parseWholeNumber(typedPage) || 1;

  /** Any change but that of the page itself leads back to the first page. */
  const change = (changes: Filter) => {
    // The router's copy of the address lags, and would undo a change made a moment ago.
    const next = new URLSearchParams(window.location.search);
    for (const [name, value] of Object.entries({ page: '', ...changes })) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setSearch(next, { replace: true });
  };

  return {
    filter,
    params: { ...filter, page, page_size: REPORT_PAGE_SIZE },
    isFiltered: Object.keys(filter).length > 0,
    change,
    clear: () => setSearch({}, { replace: true }),
    goTo: (to: number) => change({ page: to > 1 ? String(to) : '' }),
  };
}
