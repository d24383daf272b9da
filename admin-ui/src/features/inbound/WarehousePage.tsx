import { Box } from '@mui/material';
import type { Order } from '@contract';
import { PageHeader } from '@/shared/ui/PageHeader';
import { ActionButtons } from '@/shared/orders/ActionButtons';
import { ChangedOrders } from '@/features/corrections';
import { downloads } from '@/shared/queues/fileColumn';
import * as column from '@/shared/queues/orderColumns';
import { QueueTabs } from '@/shared/queues/QueueTabs';
import type { QueueTab } from '@/shared/queues/QueueTabs';

const ORDER = [column.orderNumber, column.project, column.products];

/** `inbound_by` is only a username. */
const lastReceiver = ({ inbound_batches, inbound_by }: Order) =>
  inbound_batches.find(({ user }) => user.username === inbound_by)?.user ?? null;

const TO_PRODUCE: QueueTab = {
  label: '待生产',
  tone: 'waiting',
  source: { list: 'warehouse-orders', queue: 'to-produce' },
  empty: '暂无待生产的订单',
  columns: [
    ...ORDER,
    column.status,
    downloads('production_sheet'),
    column.time('面单上传时间', (order) => order.production_sheet_uploaded_at),
    { label: '生产开始时间', card: 'hidden', render: () => '尚未开始' },
    column.actions((order) => <ActionButtons order={order} actions={['startProduction']} />),
  ],
};

const IN_PRODUCTION: QueueTab = {
  label: '生产中',
  tone: 'active',
  source: { list: 'warehouse-orders', queue: 'in-production' },
  empty: '暂无生产中的订单',
  columns: [
    ...ORDER,
    column.progress('入库'),
    column.status,
    column.time('生产开始时间', (order) => order.production_started_at),
    column.actions((order) => (
      <ActionButtons order={order} actions={['recordInbound', 'completeInbound']} />
    )),
  ],
};

const IN_STOCK: QueueTab = {
  label: '可出库',
  tone: 'success',
  source: { list: 'warehouse-orders', queue: 'pending-outbound' },
  empty: '暂无可出库的订单',
  columns: [
    ...ORDER,
    column.progress('入库'),
    column.progress('出库'),
    column.status,
    column.lastInbound,
    column.person('入库操作员', lastReceiver),
    column.actions(),
  ],
};

export default function WarehousePage() {
  return (
    <>
      <PageHeader
        title="生产管理"
        hint="开始生产，按产品类型分批入库。入库的产品即可由下单员申请出库。"
      />
      <Box sx={{ '& > *': { mb: 2 } }}>
        <ChangedOrders />
      </Box>
      <QueueTabs tabs={[TO_PRODUCE, IN_PRODUCTION, IN_STOCK]} />
    </>
  );
}
