import SwapVert from '@mui/icons-material/SwapVert';
import { Box } from '@mui/material';
import { useListContext, useStore } from 'react-admin';
import type { SortPayload } from 'react-admin';
import { ROUTES_OWN_ORDER } from '@/domain/api/workflowLists';
import { Choice } from '@/shared/list/filters';
import { useIsPhone } from '@/shared/ui/useIsPhone';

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

/** The menu lies unseen over its icon, so that a tap on the icon opens the phone's own picker. */
const behindIcon = {
  position: 'relative',
  display: 'grid',
  placeItems: 'center',
  flex: '0 0 44px',
  height: 44,
  overflow: 'hidden',
  borderRadius: '50%',
  '&:focus-within': { bgcolor: 'action.focus' },
  '& .MuiTextField-root': { position: 'absolute', top: 0, left: 0, opacity: 0 },
};

/**
 * A queue sorts from a menu, since a phone's cards have no column heads and a due date has no
 * column of its own.
 */
export function QueueSort({ sorts, chosen, choose }: ReturnType<typeof useQueueSort>) {
  const { setSort } = useListContext();
  const isPhone = useIsPhone();
  return (
    <Box sx={isPhone ? behindIcon : { flex: '0 0 116px' }}>
      {isPhone && <SwapVert color={sorts[chosen] === ROUTES_OWN_ORDER ? 'secondary' : 'primary'} />}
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
