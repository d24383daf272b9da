import { Box, Card } from '@mui/material';
import type { OutboundBatch } from '@contract';
import { PersonCell } from '@/shared/list/cells';
import type { Column } from '@/shared/list/DataTable';
import { PageHeader } from '@/shared/ui/PageHeader';
import { DetailsButton } from '@/shared/queues/orderColumns';
import { BatchQueue } from '@/shared/queues/QueuePanel';
import { DecisionButtons } from './batchButtons';
import { BATCH_COLUMNS, createdAt } from './batchColumns';
import { ViewDocumentButton } from './ViewDocumentButton';

const OrderStock = ({ batch: { order } }: { batch: OutboundBatch }) => (
  <Box
    sx={{ display: { xs: 'flex', sm: 'block' }, flexWrap: 'wrap', columnGap: 1.25, fontSize: 12 }}
  >
    <div>已入库 {order.total_inbound_quantity}</div>
    <div>已出库 {order.total_outbound_quantity}</div>
    <div>待出库 {order.remaining_outbound_quantity}</div>
  </Box>
);

const Actions = ({ batch }: { batch: OutboundBatch }) => (
  <Box
    sx={{
      display: 'grid',
      gridTemplateColumns: { xs: '1fr 1fr', sm: '76px 76px' },
      justifyContent: 'end',
      gap: { xs: 1, sm: 0.5 },
      flex: 1,
    }}
  >
    <DetailsButton id={batch.order_id} label="订单详情" newTab />
    <Box sx={{ display: 'grid' }}>
      <ViewDocumentButton batch={batch} />
    </Box>
    <DecisionButtons batch={batch} />
  </Box>
);

const COLUMNS: Column<OutboundBatch>[] = [
  ...BATCH_COLUMNS,
  { label: '订单库存', render: (batch) => <OrderStock batch={batch} /> },
  { label: '申请人', render: (batch) => <PersonCell person={batch.user} /> },
  createdAt,
  { label: '备注', wrapAt: 90, render: (batch) => batch.notes || '-' },
  { label: '操作', card: 'actions', render: (batch) => <Actions batch={batch} /> },
];

export default function OutboundApprovalPage() {
  return (
    <>
      <PageHeader
        title="出库审批"
        hint="核对出库单后通过或拒绝。等待审批的批次占用库存，拒绝后即释放。"
      />
      <Card>
        <BatchQueue
          label="待审批的出库批次"
          source={{ list: 'pending-approval' }}
          columns={COLUMNS}
          empty="暂无待审批的出库批次"
          whatFailed="获取待审批出库批次失败"
        />
      </Card>
    </>
  );
}
