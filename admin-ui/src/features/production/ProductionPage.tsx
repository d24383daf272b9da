import { Typography } from '@mui/material';
import type { QueueRow } from '@contract';
import { ActionButtons } from '@/domain/orders/ActionButtons';
import { DownloadsCol } from '@/domain/queues/DownloadsCol';
import { OrderActionsCol, OrderCols, OrderedByCol, StatusCol } from '@/domain/queues/orderColumns';
import { QueueTabs } from '@/domain/queues/QueueTabs';
import type { QueueTab } from '@/domain/queues/QueueTabs';
import { SelectCol, SelectionBar, TickedButton } from '@/domain/queues/selection';
import { TodoQueues } from '@/domain/queues/TodoQueues';
import { PersonCol, TimeCol } from '@/shared/list/cells';
import { PageHeader } from '@/shared/ui/PageHeader';
import { BulkSheetDialog } from './BulkSheetDialog';

const upload = (order: QueueRow) =>
  order.status === 'order_placement_pending' ? (
    <Typography variant="body2" color="textSecondary" sx={{ px: 1.25 }}>
      等待下单审核
    </Typography>
  ) : (
    <ActionButtons order={order} actions={['uploadProductionSheet']} />
  );

const APPROVED: QueueTab = {
  label: '技术审核通过',
  tone: 'waiting',
  resource: 'orders/technically-approved',
  queue: 'technically-approved',
  empty: '暂无需要上传生产面单的订单',
  columns: (
    <>
      <SelectCol />
      <OrderCols />
      <OrderedByCol card="hidden" />
      <TimeCol source="technical_review_date" label="技术审核时间" />
      <DownloadsCol fields={['order_file', 'technical_cutting_sheet']} />
      <StatusCol />
      <OrderActionsCol render={upload} />
    </>
  ),
  footer: (
    <SelectionBar>
      <TickedButton Dialog={BulkSheetDialog}>批量技术下单</TickedButton>
    </SelectionBar>
  ),
};

const READY: QueueTab = {
  label: '待生产',
  tone: 'active',
  resource: 'orders/paginated',
  queue: 'to-produce',
  empty: '暂无待生产的订单',
  columns: (
    <>
      <OrderCols />
      <OrderedByCol card="hidden" />
      <PersonCol source="production_sheet_uploaded_by" label="上传人" />
      <TimeCol source="production_sheet_uploaded_at" label="上传时间" />
      <DownloadsCol fields={['order_file', 'production_sheet']} />
      <StatusCol />
      <OrderActionsCol />
    </>
  ),
};

export default function ProductionPage() {
  return (
    <>
      <PageHeader title="技术下单" hint="下载下料单，上传生产面单。上传后，订单转为待生产。" />
      <TodoQueues queues={{ uploadProductionSheet: APPROVED }}>
        <QueueTabs tabs={[APPROVED, READY]} />
      </TodoQueues>
    </>
  );
}
