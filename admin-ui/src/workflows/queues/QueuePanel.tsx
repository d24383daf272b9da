import { Box, Divider, Pagination, Stack, Typography } from '@mui/material';
import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import type { Order, OutboundBatch, Page } from '@contract';
import { DataTable } from '../../components/DataTable';
import type { Column } from '../../components/DataTable';
import { RefreshButton } from '../../components/RefreshButton';
import { SearchBox } from '../../components/SearchBox';
import { POLL_MS, useVerbQuery } from '../../providers/useVerbQuery';
import type { BatchSource } from '../../providers/batchVerbs';
import type { OrderSource } from '../../providers/orderVerbs';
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
  const top = useRef<HTMLHRElement>(null);
  const count = query.data?.count;
  const lastPage = count === undefined ? params.page : Math.ceil(count / QUEUE_PAGE_SIZE) || 1;

  // Dealing with the last row of the last page takes that page away.
  useEffect(() => {
    if (params.page > lastPage) goTo(lastPage);
  }, [params.page, lastPage, goTo]);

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
      <Divider ref={top} />
      <DataTable
        label={label}
        columns={columns}
        rows={query.data?.results}
        empty={params.q ? `没有找到与“${params.q}”相关的记录` : empty}
        source={{ query, whatFailed }}
      />
      {Boolean(count) && (
        <Stack
          direction="row"
          sx={{
            alignItems: 'center',
            justifyContent: 'space-between',
            flexWrap: 'wrap',
            gap: 1,
            px: 1.5,
            py: 1,
            borderTop: 1,
            borderColor: 'divider',
          }}
        >
          <Typography variant="body2" color="textSecondary">
            共 {count} 条
          </Typography>
          {lastPage > 1 && (
            <Pagination
              shape="rounded"
              siblingCount={0}
              count={lastPage}
              page={params.page}
              onChange={(_, page) => {
                goTo(page);
                top.current?.scrollIntoView({ block: 'center' });
              }}
            />
          )}
        </Stack>
      )}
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
