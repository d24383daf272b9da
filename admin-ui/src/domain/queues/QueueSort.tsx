import { Box } from '@mui/material';
import { useListContext, useStore } from 'react-admin';
import type { SortPayload } from 'react-admin';
import { ROUTES_OWN_ORDER } from '@/domain/api/workflowLists';
import { Choice } from '@/shared/list/filters';

type Sorts = Record<string, SortPayload>;

const BATCH_SORTS: Sorts = {
  默认顺序: ROUTES_OWN_ORDER,
  交期最近: { field: 'due_date', order: 'ASC' },
  最早创建: { field: 'created_at', order: 'ASC' },
  最新创建: { field: 'created_at', order: 'DESC' },
};

const ORDER_SORTS: Sorts = {
  ...BATCH_SORTS,
  数量最多: { field: 'total_quantity', order: 'DESC' },
  项目名称: { field: 'project_name', order: 'ASC' },
};

/** How the user likes this queue sorted, which the browser keeps until they sign out. */
export function useQueueSort(label: string, resource: string) {
  const sorts = resource.includes('batches') ? BATCH_SORTS : ORDER_SORTS;
  const [chosen, choose] = useStore(`queueSort.${label}`, '默认顺序');
  return { sorts, chosen, choose, sort: sorts[chosen] };
}

/**
 * A queue sorts from a menu, since a phone's cards have no column heads and a due date has no
 * column of its own.
 */
export function QueueSort({ sorts, chosen, choose }: ReturnType<typeof useQueueSort>) {
  const { setSort } = useListContext();
  return (
    <Box sx={{ flex: '0 0 116px' }}>
      <Choice
        label="排序"
        choices={Object.fromEntries(Object.keys(sorts).map((name) => [name, name]))}
        value={chosen}
        onChange={(name) => {
          choose(name);
          setSort(sorts[name] ?? ROUTES_OWN_ORDER);
        }}
      />
    </Box>
  );
}
