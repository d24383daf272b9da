import { Box, Divider, Stack } from '@mui/material';
import type { UseQueryResult } from '@tanstack/react-query';
import type { Order, OutboundBatch, Page } from '@contract';
import { DataTable } from '@/shared/list/DataTable';
import type { Column } from '@/shared/list/DataTable';
import { Paged } from '@/shared/list/Paged';
import { RefreshButton } from '@/shared/list/RefreshButton';
import { SearchBox } from '@/shared/list/SearchBox';
import { POLL_MS, useVerbQuery } from '@/shared/api/useVerbQuery';
import type { BatchSource } from './verbs';
import type { OrderSource } from './verbs';
import { QUEUE_PAGE_SIZE, usePagedSearch } from './usePagedSearch';

export interface QueueLook<Row> {
  label: string;
  columns: Column<Row>[];
  empty: string;
  whatFailed?: string;
}

interface Props<Row> extends Required<QueueLook<Row>> {
  searchLabel: string;
  query: UseQueryResult<Page<Row>>;
  paging: ReturnType<typeof usePagedSearch>;
}

function QueuePanel<Row extends { id: number }>(props: Props<Row>) {
  const { label, columns, empty, whatFailed, searchLabel, query, paging } = props;
  const { params, search, goTo } = paging;

  return (
    <>
      <Stack
        direction="row"
        spacing={1}
        sx={{ alignItems: 'center', justifyContent: 'space-between', p: 1.5 }}
      >
        <Box sx={{ flex: '0 1 320px' }}>
          <SearchBox label={searchLabel} onSearch={search} />
        </Box>
        <RefreshButton />
      </Stack>
      <Divider />
      <Paged count={query.data?.count} page={params.page} size={QUEUE_PAGE_SIZE} onChange={goTo}>
        <DataTable
          label={label}
          columns={columns}
          rows={query.data?.results}
          empty={params.q ? `没有找到与“${params.q}”相关的记录` : empty}
          source={{ query, whatFailed }}
        />
      </Paged>
    </>
  );
}

const LIVE = { pollMs: POLL_MS, keepPrevious: true };
const LOAD_FAILED = '获取订单列表失败';

/** A queue of orders that keeps itself up to date. The server searches and pages it. */
export function OrderQueue({ source, ...look }: QueueLook<Order> & { source: OrderSource }) {
  const paging = usePagedSearch();
  const query = useVerbQuery('getOrderQueue', { ...source, ...paging.params }, LIVE);
  return (
    <QueuePanel
      whatFailed={LOAD_FAILED}
      {...look}
      searchLabel="搜索订单号或项目"
      query={query}
      paging={paging}
    />
  );
}

export function BatchQueue({
  source,
  ...look
}: Required<QueueLook<OutboundBatch>> & { source: BatchSource }) {
  const paging = usePagedSearch();
  const query = useVerbQuery('getOutboundBatches', { ...source, ...paging.params }, LIVE);
  return <QueuePanel {...look} searchLabel="搜索批次或订单" query={query} paging={paging} />;
}
