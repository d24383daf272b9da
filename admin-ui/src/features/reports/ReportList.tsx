import type { ReactNode } from 'react';
import { ListContextProvider, useListContext } from 'react-admin';
import { useSearchParams } from 'react-router-dom';
import type { WorkflowList } from '@/shared/api/workflowLists';
import { ServerList } from '@/shared/list/List';

type Filter = Record<string, string | undefined>;

/** react-admin reads these from the address itself, and writes them when it corrects the page. */
const NOT_FILTERS = ['page', 'perPage', 'sort', 'order', 'filter', 'displayedFilters'];

function AddressFilters({ filter, children }: { filter: Filter; children: ReactNode }) {
  const [, setSearch] = useSearchParams();

  const change = (changes: Filter) => {
    // The router's copy of the address lags, and would undo a change made a moment ago.
    const next = new URLSearchParams(window.location.search);
    for (const name of NOT_FILTERS) next.delete(name);
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setSearch(next, { replace: true });
  };
  const setFilters = (next: Filter) => {
    const changed = Object.keys({ ...filter, ...next }).filter(
      (name) => next[name] !== filter[name],
    );
    change(Object.fromEntries(changed.map((name) => [name, next[name]])));
  };
  const setPage = (page: number) => change({ page: page > 1 ? String(page) : '' });

  return (
    <ListContextProvider value={{ ...useListContext(), filterValues: filter, setFilters, setPage }}>
      {children}
    </ListContextProvider>
  );
}

/** A list whose address holds each filter under the API's own name: `?from=2026-03-01&page=2`. */
export function ReportList({
  resource,
  children,
}: {
  resource: WorkflowList;
  children: ReactNode;
}) {
  const [search] = useSearchParams();
  const filter = Object.fromEntries([...search].filter(([name]) => !NOT_FILTERS.includes(name)));
  return (
    <ServerList resource={resource} filter={filter}>
      <AddressFilters filter={filter}>{children}</AddressFilters>
    </ServerList>
  );
}
