import { Box, Card, Divider, Stack } from '@mui/material';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { SHORT_ROWS } from '@/domain/api/workflowLists';
import type { WorkflowList } from '@/domain/api/workflowLists';
import { POLL_MS } from '@/shared/api/useVerbQuery';
import { ServerList } from '@/shared/list/List';
import { RefreshButton } from '@/shared/list/RefreshButton';
import { SearchFilter } from '@/shared/list/SearchFilter';
import { Table } from '@/shared/list/Table';
import type { TableProps } from '@/shared/list/Table';
import { useListFilter } from '@/shared/list/useListFilter';
import { QueueSort, useQueueSort } from './QueueSort';

export interface QueueProps extends TableProps {
  resource: WorkflowList | 'outbound-batches';
  filter?: object;
  searchLabel?: string;
  /** Drawn below the rows, inside the list's context. */
  footer?: ReactNode;
}

/** A queue as a page describes it, to be shown whole, in a tab or narrowed to a to-do. */
export type QueueLook = Omit<QueueProps, 'children'> & { columns: ReactNode };

/** What each queue was searched for, by the entry in the browser's history, so that Back finds it. */
const searches = new Map<string, string | undefined>();

function KeepSearch({ under }: { under: string }) {
  const { q } = useListFilter().given;
  useEffect(() => void searches.set(under, q), [under, q]);
  return null;
}

function Empty({ children }: Pick<TableProps, 'children'>) {
  const { q } = useListFilter().given;
  return q ? `没有找到与“${q}”相关的记录` : children;
}

/**
 * A list of waiting orders or batches, which polls. Its search and page stay out of the address.
 */
export function Queue(props: QueueProps) {
  const { resource, filter, searchLabel = '搜索订单号或项目', empty, footer, ...table } = props;
  const visit = `${useLocation().key} ${table.label}`;
  const [q] = useState(searches.get(visit));
  const sorting = useQueueSort(table.label, resource);
  return (
    <ServerList
      resource={resource}
      filter={{ ...filter, ...SHORT_ROWS }}
      filterDefaultValues={q ? { q } : undefined}
      sort={sorting.sort}
      perPage={20}
      capsTotal
      pollMs={POLL_MS}
      disableSyncWithLocation
    >
      <KeepSearch under={visit} />
      <Stack
        direction="row"
        sx={{ alignItems: 'center', gap: { sm: 1 }, p: { xs: '8px 4px 8px 12px', sm: 1.5 } }}
      >
        <Box sx={{ flex: { xs: 1, sm: '0 1 320px' }, mr: { xs: 0.5, sm: 0 } }}>
          <SearchFilter label={searchLabel} />
        </Box>
        <QueueSort {...sorting} />
        <Box sx={{ ml: 'auto' }}>
          <RefreshButton />
        </Box>
      </Stack>
      <Divider />
      <Table whatFailed="获取订单列表失败" keepsRows empty={<Empty>{empty}</Empty>} {...table} />
      {footer}
    </ServerList>
  );
}

/** `overflow` lets a footer stick to the bottom of the screen. */
export const QueueCard = ({ columns, heading, ...queue }: QueueLook & { heading?: ReactNode }) => (
  <Card sx={{ overflow: 'visible' }}>
    {heading}
    <Queue {...queue}>{columns}</Queue>
  </Card>
);
