import type { ReactNode } from 'react';
import { ListBase, useListContext } from 'react-admin';
import type { SortPayload } from 'react-admin';
import { DataTable } from './DataTable';
import type { Column } from './DataTable';
import { ListPagination } from './ListPagination';
import type { AdminResource } from '@/shared/records/recordCommands';
import { OLDEST_FIRST } from './useAllRecords';

const PAGE_SIZE = 50;
export const NEWEST_FIRST: SortPayload = { field: 'created_at', order: 'DESC' };

/** The table shows a failure itself, with a retry button, so no toast is wanted. */
const QUERY_OPTIONS = { refetchInterval: 30_000, onError: () => undefined };

interface ListProps {
  resource: 'orders' | 'account-events' | AdminResource;
  sort?: SortPayload;
  children: ReactNode;
}

/** A react-admin list whose filters, sort and page live in the URL and nowhere else. */
export const ResourceList = (props: ListProps) => (
  <ListBase
    sort={OLDEST_FIRST}
    {...props}
    perPage={PAGE_SIZE}
    storeKey={false}
    queryOptions={QUERY_OPTIONS}
    disableAuthentication
  />
);

interface TableProps<Row> {
  label: string;
  columns: Column<Row>[];
  empty: ReactNode;
  whatFailed: string;
}

/** The rows and pages of the `ResourceList` around it. A failed read empties it. */
export function ResourceTable<Row extends { id: number }>(props: TableProps<Row>) {
  const { whatFailed, ...table } = props;
  const list = useListContext<Row>();
  return (
    <>
      <DataTable
        {...table}
        rows={list.error ? undefined : list.data}
        source={{ query: list, whatFailed }}
      />
      <ListPagination />
    </>
  );
}
