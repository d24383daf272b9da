import { useGetList } from 'react-admin';
import { SHORT_ROWS } from './workflowLists';
import type { WorkflowList } from './workflowLists';

/** How many rows a list has under this filter. */
export const useListCount = (
  resource: WorkflowList,
  filter: object | undefined,
  { pollMs, enabled }: { pollMs?: number; enabled?: boolean },
) =>
  useGetList(
    resource,
    { filter: { ...filter, ...SHORT_ROWS }, pagination: { page: 1, perPage: 1 } },
    { refetchInterval: pollMs, enabled },
  ).total;
