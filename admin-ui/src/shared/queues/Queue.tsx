import { Box, Divider, Stack } from '@mui/material';
import { POLL_MS } from '@/shared/api/useVerbQuery';
import type { WorkflowList } from '@/shared/api/workflowLists';
import { ServerList } from '@/shared/list/List';
import { RefreshButton } from '@/shared/list/RefreshButton';
import { SearchFilter } from '@/shared/list/SearchFilter';
import { Table } from '@/shared/list/Table';
import type { TableProps } from '@/shared/list/Table';
import { useListFilter } from '@/shared/list/useListFilter';

export interface QueueProps extends TableProps {
  resource: WorkflowList;
  filter?: object;
  searchLabel?: string;
}

function Empty({ children }: Pick<TableProps, 'children'>) {
  const { q } = useListFilter().given;
  return q ? `没有找到与“${q}”相关的记录` : children;
}

/** Work that waits, kept up to date. Its search and page stay out of the address. */
export function Queue(props: QueueProps) {
  const { resource, filter, searchLabel = '搜索订单号或项目', empty, ...table } = props;
  return (
    <ServerList
      resource={resource}
      filter={filter}
      perPage={20}
      pollMs={POLL_MS}
      disableSyncWithLocation
    >
      <Stack
        direction="row"
        spacing={1}
        sx={{ alignItems: 'center', justifyContent: 'space-between', p: 1.5 }}
      >
        <Box sx={{ flex: '0 1 320px' }}>
          <SearchFilter label={searchLabel} />
        </Box>
        <RefreshButton />
      </Stack>
      <Divider />
      <Table whatFailed="获取订单列表失败" keepsRows empty={<Empty>{empty}</Empty>} {...table} />
    </ServerList>
  );
}
