import { useGetList } from 'react-admin';
import type { SortPayload } from 'react-admin';
import { LIMITS } from '@contract';
import type { Stage } from '@contract';

export const IN_POSITION: SortPayload = { field: 'position', order: 'ASC' };

/** Every stage in the workshop's order, retired ones included. */
export const useStages = (enabled = true) =>
  useGetList<Stage>(
    'stages',
    { pagination: { page: 1, perPage: LIMITS.maxPageSize }, sort: IN_POSITION },
    { enabled },
  );
