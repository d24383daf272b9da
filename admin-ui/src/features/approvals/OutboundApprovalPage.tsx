import OpenInNew from '@mui/icons-material/OpenInNew';
import { Box, IconButton } from '@mui/material';
import { Link } from 'react-router-dom';
import type { OutboundSummary } from '@contract';
import { PATHS } from '@/domain/pages/paths';
import { BatchCol, BatchCols } from '@/domain/queues/batchColumns';
import { QueueCard } from '@/domain/queues/Queue';
import type { QueueLook } from '@/domain/queues/Queue';
import { SelectCol, SelectionBar, TickedButton } from '@/domain/queues/selection';
import { TodoQueues } from '@/domain/queues/TodoQueues';
import { PrintTicked } from '@/domain/shipments/PrintTruckButton';
import { VehicleCol } from '@/domain/shipments/VehicleCol';
import { ViewDocumentButton } from '@/domain/shipments/ViewDocumentButton';
import { ActionsCol } from '@/shared/list/Col';
import { formatDateTime } from '@/shared/text/dates';
import { describePerson } from '@/shared/text/describe';
import { PageHeader } from '@/shared/ui/PageHeader';
import { BulkApprovalDialog } from './BulkApprovalDialog';
import { DecisionButtons } from './DecisionButtons';

const stockOf = ({ order }: OutboundSummary) => (
  <Box
    sx={{ display: { xs: 'flex', sm: 'block' }, flexWrap: 'wrap', columnGap: 1.25, fontSize: 12 }}
  >
    <div>已入库 {order.total_inbound_quantity}</div>
    <div>已出库 {order.total_outbound_quantity}</div>
    <div>待出库 {order.remaining_outbound_quantity}</div>
  </Box>
);

const orderInNewTab = ({ order_id }: OutboundSummary) => (
  <IconButton
    component={Link}
    to={PATHS.order(order_id, 'batches')}
    target="_blank"
    size="small"
    color="primary"
    aria-label="订单详情"
    title="在新标签页打开订单详情"
    sx={{ my: { xs: -1.5, sm: -0.5 } }}
  >
    <OpenInNew sx={{ fontSize: 16 }} />
  </IconButton>
);

const applicationOf = ({ user, created_at }: OutboundSummary) => (
  <>
    {describePerson(user)}
    <Box component="span" sx={{ display: { sm: 'block' }, fontSize: 12, color: 'text.secondary' }}>
      {formatDateTime(created_at)}
    </Box>
  </>
);

const QUEUE: QueueLook = {
  label: '待审批的出库批次',
  resource: 'orders/outbound-batches/pending-approval',
  searchLabel: '搜索批次或订单',
  empty: '暂无待审批的出库批次',
  whatFailed: '获取待审批出库批次失败',
  columns: (
    <>
      <SelectCol />
      <BatchCols
        byBatch={(batch) => <ViewDocumentButton batch={batch} asIcon />}
        byOrder={orderInNewTab}
      />
      <BatchCol label="订单库存" render={stockOf} />
      <BatchCol label="申请人" render={applicationOf} />
      <VehicleCol />
      <BatchCol label="备注" wrapAt={84} render={({ notes }) => notes || false} />
      <ActionsCol<OutboundSummary> render={(batch) => <DecisionButtons batch={batch} />} />
    </>
  ),
  footer: (
    <SelectionBar>
      <PrintTicked />
      <TickedButton Dialog={BulkApprovalDialog}>批量通过</TickedButton>
    </SelectionBar>
  ),
};

export default function OutboundApprovalPage() {
  return (
    <>
      <PageHeader
        title="出库审批"
        hint="核对出库单后通过或拒绝。等待审批的批次占用库存，拒绝后即释放。"
      />
      <TodoQueues queues={{ decideOutbound: QUEUE }}>
        <QueueCard {...QUEUE} />
      </TodoQueues>
    </>
  );
}
