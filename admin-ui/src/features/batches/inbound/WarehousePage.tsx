import { Box } from '@mui/material';
import { QUEUE_LABELS } from '@contract';
import { ActionButtons } from '@/domain/orders/ActionButtons';
import { DownloadsCol } from '@/domain/queues/DownloadsCol';
import {
  OrderActionsCol,
  OrderCol,
  OrderCols,
  QueueCol,
  StatusCol,
} from '@/domain/queues/orderColumns';
import { QueueTabs } from '@/domain/queues/QueueTabs';
import type { QueueTab } from '@/domain/queues/QueueTabs';
import { SelectCol, SelectionBar, TickedButton } from '@/domain/queues/selection';
import { TodoQueues } from '@/domain/queues/TodoQueues';
import { WarningList, WorkshopWarnings } from '@/features/changes';
import { lazyDialogsOf } from '@/shared/dialogs/lazyDialog';
import { PersonCol, TimeCol } from '@/shared/list/cells';
import { PageHeader } from '@/shared/ui/PageHeader';

const bulk = lazyDialogsOf(() => import('./bulkDialogs'));
const BulkStartDialog = bulk('批量开始生产', 'BulkStartDialog');
const BulkProgressDialog = bulk('登记进度', 'BulkProgressDialog');
const BulkInboundDialog = bulk('全部入库', 'BulkInboundDialog');

const TO_PRODUCE: QueueTab = {
  label: '待生产',
  tone: 'waiting',
  resource: 'orders/warehouse-orders',
  queue: 'to-produce',
  empty: '暂无待生产的订单',
  columns: (
    <>
      <SelectCol />
      <OrderCols />
      <StatusCol />
      <DownloadsCol fields={['production_sheet']} />
      <TimeCol source="production_sheet_uploaded_at" label="面单上传时间" />
      <OrderCol label="生产开始时间" card="hidden">
        尚未开始
      </OrderCol>
      <OrderActionsCol
        render={(order) => <ActionButtons order={order} actions={['startProduction']} />}
      />
    </>
  ),
  footer: (
    <SelectionBar>
      <TickedButton Dialog={BulkStartDialog}>批量开始生产</TickedButton>
    </SelectionBar>
  ),
};

const IN_PRODUCTION: QueueTab = {
  label: QUEUE_LABELS['in-production'],
  tone: 'active',
  resource: 'orders/warehouse-orders',
  queue: 'in-production',
  empty: '暂无生产中的订单',
  columns: (
    <>
      <SelectCol />
      <OrderCols progress={['入库']} />
      <StatusCol />
      <TimeCol source="production_started_at" label="生产开始时间" />
      <OrderActionsCol
        render={(order) => (
          <ActionButtons
            order={order}
            actions={[order.needs_recount ? 'recountDoors' : 'recordInbound', 'completeInbound']}
          />
        )}
      />
    </>
  ),
  footer: (
    <SelectionBar>
      <TickedButton Dialog={BulkProgressDialog} variant="text">
        登记进度
      </TickedButton>
      <TickedButton Dialog={BulkInboundDialog}>全部入库</TickedButton>
    </SelectionBar>
  ),
};

const IN_STOCK: QueueTab = {
  label: '可出库',
  tone: 'success',
  resource: 'orders/warehouse-orders',
  queue: 'pending-outbound',
  empty: '暂无可出库的订单',
  columns: (
    <>
      <OrderCols progress={['入库', '出库']} />
      <StatusCol />
      <TimeCol source="inbound_at" label="入库时间" />
      <PersonCol source="last_receiver" label="入库操作员" />
      <OrderActionsCol />
    </>
  ),
};

const CHANGED = {
  resource: 'orders/warehouse-orders' as const,
  columns: (
    <>
      <OrderCols />
      <QueueCol label="变更内容" wrapAt={200} render={(order) => <WarningList order={order} />} />
      <StatusCol />
      <OrderActionsCol
        render={(order) => <ActionButtons order={order} actions={['acknowledgeChange']} />}
      />
    </>
  ),
};

const TO_RECOUNT = {
  resource: 'orders/warehouse-orders' as const,
  columns: (
    <>
      <OrderCols progress={['入库', '出库']} />
      <StatusCol />
      <OrderActionsCol
        render={(order) => <ActionButtons order={order} actions={['recountDoors']} />}
      />
    </>
  ),
};

const TODO_QUEUES = {
  recountDoors: TO_RECOUNT,
  acknowledgeChange: CHANGED,
  startProduction: TO_PRODUCE,
  recordInbound: IN_PRODUCTION,
  completeInbound: IN_PRODUCTION,
};

export default function WarehousePage() {
  return (
    <>
      <PageHeader
        title="生产管理"
        hint="开始生产，按产品类型分批入库。入库的产品即可由下单员申请出库。"
      />
      <TodoQueues queues={TODO_QUEUES}>
        <Box sx={{ '& > *': { mb: { xs: 1, sm: 2 } } }}>
          <WorkshopWarnings />
        </Box>
        <QueueTabs tabs={[TO_PRODUCE, IN_PRODUCTION, IN_STOCK]} />
      </TodoQueues>
    </>
  );
}
