import { Typography } from '@mui/material';
import type { Order } from '@contract';
import { PageHeader } from '@/shared/ui/PageHeader';
import { ActionButtons } from '@/shared/orders/ActionButtons';
import { downloads } from '@/shared/queues/fileColumn';
import * as column from '@/shared/queues/orderColumns';
import { QueueTabs } from '@/shared/queues/QueueTabs';
import type { QueueTab } from '@/shared/queues/QueueTabs';

const upload = (order: Order) =>
  order.status === 'order_placement_pending' ? (
    <Typography variant="body2" color="textSecondary" sx={{ px: 1.25 }}>
      等待下单审核
    </Typography>
  ) : (
    <ActionButtons order={order} actions={['uploadProductionSheet']} />
  );

const ORDER = [column.orderNumber, column.project, column.products, column.orderedBy];

const APPROVED: QueueTab = {
  label: '技术审核通过',
  tone: 'waiting',
  source: { list: 'technically-approved', queue: 'technically-approved' },
  empty: '暂无需要上传生产面单的订单',
  columns: [
    ...ORDER,
    column.time('技术审核时间', (order) => order.technical_review_date),
    downloads('order_file', 'technical_cutting_sheet'),
    column.status,
    column.actions(upload),
  ],
};

const READY: QueueTab = {
  label: '待生产',
  tone: 'active',
  source: { list: 'paginated', queue: 'to-produce' },
  empty: '暂无待生产的订单',
  columns: [
    ...ORDER,
    column.person('上传人', (order) => order.production_sheet_uploaded_by),
    column.time('上传时间', (order) => order.production_sheet_uploaded_at),
    downloads('order_file', 'production_sheet'),
    column.status,
    column.actions(),
  ],
};

export default function ProductionPage() {
  return (
    <>
      <PageHeader title="技术下单" hint="下载下料单，上传生产面单。上传后，订单转为待生产。" />
      <QueueTabs tabs={[APPROVED, READY]} />
    </>
  );
}
