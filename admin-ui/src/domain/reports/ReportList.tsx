import type { ReactNode } from 'react';
import { ListContextProvider, useListContext } from 'react-admin';
import { useSearchParams } from 'react-router-dom';
import type { WorkflowList } from '@/domain/api/workflowLists';
import { LatestFilters } from '@/shared/list/LatestFilters';
import { ServerList } from '@/shared/list/List';

type Filter = Record<string, string>;

/** react-admin reads these from the address itself, and writes them when it corrects the page. */
const NOT_FILTERS = ['page', 'perPage', 'sort', 'order', 'filter', 'displayedFilters'];

function AddressFilters({ filter, children }: { filter: Filter; children: ReactNode }) {
  const [, setSearch] = useSearchParams();

  const setFilters = (next: Filter) => setSearch(next, { replace: true });
  const setPage = (page: number) =>
    setSearch({ ...filter, ...(page > 1 && { page: String(page) }) }, { replace: true });

  return (
    <ListContextProvider value={{ ...useListContext(), filterValues: filter, setFilters, setPage }}>
      <LatestFilters>{children}</LatestFilters>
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
