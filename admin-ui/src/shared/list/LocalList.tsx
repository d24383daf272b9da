import type { ReactNode } from 'react';
import { ListContextProvider, ResourceContextProvider, useList } from 'react-admin';
import type { ListControllerResult, RaRecord } from 'react-admin';

const NO_ROWS: RaRecord[] = [];

interface Props {
  /** Undefined while they load. */
  rows: RaRecord[] | undefined;
  perPage?: number;
  children: ReactNode;
}

/** A list of rows that are all in the browser. */
export function LocalList({ rows, perPage = 50, children }: Props) {
  // If `useList` were given all the rows, it would draw them all once before cutting out the first
  // page.
  const list = useList({ data: NO_ROWS, perPage, isPending: !rows });
  const total = rows?.length ?? 0;
  const page = Math.min(list.page, Math.ceil(total / perPage) || 1);
  const data = rows?.slice((page - 1) * perPage, page * perPage);
  return (
    <ResourceContextProvider value="local-rows">
      <ListContextProvider value={{ ...list, data, total, page } as ListControllerResult}>
        {children}
      </ListContextProvider>
    </ResourceContextProvider>
  );
}
