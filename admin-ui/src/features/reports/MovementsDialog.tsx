import { Box, Divider } from '@mui/material';
import type { LedgerLine, Movement } from '@contract';
import { Figures } from '@/domain/stock/Figures';
import { DialogFrame } from '@/shared/dialogs/DialogFrame';
import { PersonCol, TimeCol } from '@/shared/list/cells';
import { Col } from '@/shared/list/Col';
import { ServerList } from '@/shared/list/List';
import { Table } from '@/shared/list/Table';
import { formatDate } from '@/shared/text/dates';
import { describePeriod } from '@/shared/text/periods';
import type { Period } from '@/shared/text/periods';
import { figuresOf, LEDGER_FIGURES } from './report-sheets';

const signedQuantityOf = ({ quantity }: Movement) => (
  <strong>{quantity > 0 ? `+${quantity}` : quantity}</strong>
);

/** A reversal may be listed in a period that had ended before it was made. */
function kindOf({ label, created_at, counted_at }: Movement): string {
  const day = formatDate(counted_at);
  return day === formatDate(created_at) ? label : `${label}（计入 ${day}）`;
}

interface Props {
  line: LedgerLine;
  period: Period;
}

/** The movements that make up one line of the ledger. */
export function MovementsDialog({ line, period }: Props) {
  const { order_id, product_type_name } = line;
  const { from, to } = period;
  return (
    <DialogFrame
      title="出入库明细"
      subtitle={`${line.order_number} · ${line.product_type_label} · ${describePeriod(period)}`}
      width="md"
    >
      <Box tabIndex={0} sx={{ overflowY: 'auto' }}>
        <Box sx={{ px: { xs: 2, sm: 3 }, py: 1.5 }}>
          <Figures large figures={figuresOf(LEDGER_FIGURES, line)} />
        </Box>
        <Divider />
        <ServerList
          resource="reports/stock-movements"
          filter={{ order_id, product_type_name, from, to }}
          disableSyncWithLocation
        >
          <Table label="出入库明细" empty="这段时间没有出入库，库存是期初结转的" keepsRows>
            <TimeCol source="created_at" label="时间" />
            <Col label="类别" card="title" wrapAt={120} render={kindOf} />
            <Col label="库存变动" card="badge" align="right" render={signedQuantityOf} />
            <Col source="batch_number" label="批次号" wrapAt={104} />
            <PersonCol source="user" label="操作人" />
            <Col source="reason" label="原因" wrapAt={140} />
          </Table>
        </ServerList>
      </Box>
    </DialogFrame>
  );
}
