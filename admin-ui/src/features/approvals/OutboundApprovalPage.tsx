import { Box } from '@mui/material';
import type { OutboundSummary } from '@contract';
import { BatchCol, BatchCols } from '@/domain/queues/batchColumns';
import { DetailsButton } from '@/domain/queues/orderColumns';
import { QueueCard } from '@/domain/queues/Queue';
import type { QueueLook } from '@/domain/queues/Queue';
import { TodoQueues } from '@/domain/queues/TodoQueues';
import { ViewDocumentButton } from '@/domain/shipments/ViewDocumentButton';
import { PersonCol, TimeCol } from '@/shared/list/cells';
import { ActionsCol } from '@/shared/list/Col';
import { PageHeader } from '@/shared/ui/PageHeader';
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

const buttonLine = { display: 'flex', gap: { xs: 1, sm: 0.5 }, '& > *': { flex: '1 1 auto' } };

const actionsOf = (batch: OutboundSummary) => (
  <Box sx={{ display: 'grid', gap: { xs: 1, sm: 0.5 }, flex: { xs: 1, sm: 'none' } }}>
    <Box sx={buttonLine}>
      <DetailsButton id={batch.order_id} label="订单详情" newTab />
      <ViewDocumentButton batch={batch} />
    </Box>
    <Box sx={buttonLine}>
      <DecisionButtons batch={batch} />
    </Box>
  </Box>
);

const QUEUE: QueueLook = {
  label: '待审批的出库批次',
  resource: 'orders/outbound-batches/pending-approval',
  searchLabel: '搜索批次或订单',
  empty: '暂无待审批的出库批次',
  whatFailed: '获取待审批出库批次失败',
  columns: (
    <>
      <BatchCols />
      <BatchCol label="订单库存" render={stockOf} />
      <PersonCol source="user" label="申请人" />
      <TimeCol source="created_at" label="创建时间" />
      <BatchCol source="notes" label="备注" wrapAt={90} />
      <ActionsCol render={actionsOf} />
    </>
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
