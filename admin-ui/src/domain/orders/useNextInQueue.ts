import { useContext } from 'react';
import { ListContext, useDataProvider } from 'react-admin';
import type { DataProvider, Identifier, ListControllerResult, RaRecord } from 'react-admin';
import { isWorkflowList } from '@/domain/api/workflowLists';

function walkerOf<Row extends RaRecord>(list: ListControllerResult, dataProvider: DataProvider) {
  let known = (list.data ?? []).map(({ id }: RaRecord) => id);
  return async (doneId: Identifier): Promise<Row | undefined> => {
    const { data } = await dataProvider.getList<Row>(list.resource, {
      filter: { ...(list.filterValues as object), ...list.filter },
      sort: list.sort,
      pagination: { page: list.page, perPage: list.perPage },
    });
    const passed = known.slice(0, known.indexOf(doneId));
    const waiting = data.filter(({ id }) => id !== doneId);
    known = waiting.map(({ id }) => id);
    return waiting.find(({ id }) => !passed.includes(id)) ?? waiting[0];
  };
}

/**
 * In a row of a queue, finds the row to go on with once one has been dealt with. It reads the queue
 * afresh, as searched and sorted, and comes back to rows that were passed over only at the end.
 */
export function useNextInQueue<Row extends RaRecord>() {
  const list = useContext(ListContext);
  const dataProvider = useDataProvider();
  if (!list || !isWorkflowList(list.resource)) return undefined;
  return walkerOf<Row>(list, dataProvider);
}
