import { Box, Divider } from '@mui/material';
import { useState } from 'react';
import type { LedgerLine, Movement } from '@contract';
import { PersonCell, TimeCell } from '@/shared/list/cells';
import { DataTable } from '@/shared/list/DataTable';
import type { Column } from '@/shared/list/DataTable';
import { DialogFrame } from '@/shared/dialogs/DialogFrame';
import { Paged } from '@/shared/list/Paged';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { Figures } from '@/shared/stock/Figures';
import { describePeriod } from './periods';
import type { Period } from './periods';
import { LEDGER_FIGURES } from './report-sheets';
import { figuresOf } from './ReportTable';
import { REPORT_PAGE_SIZE } from './useReportFilter';

const COLUMNS: Column<Movement>[] = [
  { label: '时间', render: (movement) => <TimeCell at={movement.created_at} /> },
  { label: '类别', card: 'title', render: (movement) => movement.label },
  {
    label: '库存变动',
    card: 'badge',
    align: 'right',
    render: ({ quantity }) => <strong>{quantity > 0 ? `+${quantity}` : quantity}</strong>,
  },
  { label: '批次号', wrapAt: 104, render: (movement) => movement.batch_number || '-' },
  { label: '操作人', render: (movement) => <PersonCell person={movement.user} /> },
  { label: '原因', wrapAt: 140, render: (movement) => movement.reason || '-' },
];

interface Props {
  line: LedgerLine;
  period: Period;
  onClose: () => void;
}

/** The movements that make up one line of the ledger. */
export function MovementsDialog({ line, period, onClose }: Props) {
  const [page, setPage] = useState(1);
  const { order_id, product_type_name } = line;
  const { from, to } = period;
  const params = { order_id, product_type_name, from, to, page, page_size: REPORT_PAGE_SIZE };
  const query = useVerbQuery('getMovements', params, { keepPrevious: true });
  return (
    <DialogFrame
      title="出入库明细"
      subtitle={`${line.order_number} · ${line.product_type_label} · ${describePeriod(period)}`}
      width="md"
      onClose={onClose}
    >
      <Box tabIndex={0} sx={{ overflowY: 'auto' }}>
        <Box sx={{ px: { xs: 2, sm: 3 }, py: 1.5 }}>
          <Figures large figures={figuresOf(LEDGER_FIGURES, line)} />
        </Box>
        <Divider />
        <Paged count={query.data?.count} page={page} size={REPORT_PAGE_SIZE} onChange={setPage}>
          <DataTable
            label="出入库明细"
            columns={COLUMNS}
            rows={query.data?.results}
            empty="这段时间没有出入库，库存是期初结转的"
            source={{ query, whatFailed: '获取出入库明细失败' }}
          />
        </Paged>
      </Box>
    </DialogFrame>
  );
}
