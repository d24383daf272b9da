import { useSearchParams } from 'react-router-dom';
import { availableToShip, obstacleTo, stillOwed, sumBy, WORKFLOW } from '@contract';
import type { QueueRow } from '@contract';
import { withUnit } from '@/domain/orders/describe';
import { BatchCols } from '@/domain/queues/batchColumns';
import { OrderActionsCol, OrderCols, QueueCol, StatusCol } from '@/domain/queues/orderColumns';
import { QueueTabs } from '@/domain/queues/QueueTabs';
import type { QueueTab } from '@/domain/queues/QueueTabs';
import { OrderRowButton } from '@/domain/queues/RowDialog';
import { SelectCol, SelectionBar, TickedButton } from '@/domain/queues/selection';
import { TodoQueues } from '@/domain/queues/TodoQueues';
import { DialogButton } from '@/shared/dialogs/DialogButton';
import { lazyDialogsOf } from '@/shared/dialogs/lazyDialog';
import { CloseContext } from '@/shared/dialogs/useClose';
import { TimeCell, TimeCol } from '@/shared/list/cells';
import { PageHeader } from '@/shared/ui/PageHeader';
import { OrderApprovalBadge } from './OrderApprovalBadge';
import { SUBMISSION_COLUMNS } from './submissionColumns';

const dialog = lazyDialogsOf(() => import('./dialogs'));
const BulkCompleteDialog = dialog('批量确认完成', 'BulkCompleteDialog');
const CompleteOutboundDialog = dialog('确认出库完成', 'CompleteOutboundDialog');
const LackingDialog = dialog('待补资料', 'LackingDialog');
const LoadTruckDialog = dialog('装一车', 'LoadTruckDialog');
const MyBatchesDialog = dialog('我的批次', 'MyBatchesDialog');
const OutboundDialog = dialog('分批出库', 'OutboundDialog');
const OutboundRecordsDialog = dialog('出库记录', 'OutboundRecordsDialog');

function PendingActions({ order }: { order: QueueRow }) {
  const hasStock = sumBy(order.order_items, availableToShip) > 0;
  const canComplete = !obstacleTo('completeOutbound', order);
  const { label } = WORKFLOW.completeOutbound;
  return (
    <>
      {/* It is offered even with nothing to ship, since the dialog shows what reserves the stock. */}
      <OrderRowButton
        order={order}
        action="requestOutbound"
        title="分批出库"
        Dialog={OutboundDialog}
        variant={hasStock ? 'contained' : 'outlined'}
      />
      <OrderRowButton
        order={order}
        title={label}
        Dialog={CompleteOutboundDialog}
        {...(canComplete ? { variant: 'contained' } : { color: 'secondary' })}
        sx={{ minWidth: 116 }}
      >
        {canComplete
          ? label
          : order.door_count
            ? '尚未全部出库'
            : `还需出库 ${withUnit(sumBy(order.order_items, stillOwed))}`}
      </OrderRowButton>
    </>
  );
}

const batchesInForce = ({ outbound_batch_counts: { pending, approved, rejected } }: QueueRow) =>
  `${pending + approved + rejected} 批`;

const LOAD_TRUCK = <TickedButton Dialog={LoadTruckDialog}>装一车</TickedButton>;

const PENDING: QueueTab = {
  label: '待出库',
  tone: 'waiting',
  resource: 'orders/warehouse-orders',
  queue: 'pending-outbound',
  empty: '暂无待出库的订单',
  columns: (
    <>
      <SelectCol />
      <OrderCols progress={['出库']} />
      <QueueCol label="审批状态" render={(order) => <OrderApprovalBadge order={order} />} />
      <StatusCol />
      <TimeCol source="inbound_at" label="入库时间" />
      <OrderActionsCol render={(order) => <PendingActions order={order} />} />
    </>
  ),
  footer: (
    <SelectionBar>
      <TickedButton Dialog={BulkCompleteDialog} variant="text">
        批量确认完成
      </TickedButton>
      {LOAD_TRUCK}
    </SelectionBar>
  ),
};

const FINISHED: QueueTab = {
  label: '已完成出库',
  tone: 'success',
  resource: 'orders/warehouse-orders',
  queue: 'finished',
  empty: '暂无已完成出库的订单',
  columns: (
    <>
      <OrderCols />
      <QueueCol label="出库批次" render={batchesInForce} />
      <StatusCol />
      <QueueCol
        label="完成时间"
        render={(order) => <TimeCell at={order.outbound_completed_at ?? order.status_changed_at} />}
      />
      <OrderActionsCol
        render={(order) => (
          <OrderRowButton
            order={order}
            title="出库记录"
            Dialog={OutboundRecordsDialog}
            variant="outlined"
          />
        )}
      />
    </>
  ),
};

const TODO_QUEUES = {
  // This does not use 我的批次, since an admin also gets the batches of someone who has left.
  resubmitOutbound: {
    resource: 'outbound-batches' as const,
    searchLabel: '搜索批次或订单',
    columns: (
      <>
        <BatchCols />
        {SUBMISSION_COLUMNS}
      </>
    ),
  },
  requestOutbound: { ...PENDING, footer: <SelectionBar>{LOAD_TRUCK}</SelectionBar> },
  completeOutbound: {
    ...PENDING,
    footer: (
      <SelectionBar>
        <TickedButton Dialog={BulkCompleteDialog}>批量确认完成</TickedButton>
      </SelectionBar>
    ),
  },
};

export default function OutboundPage() {
  const [search, setSearch] = useSearchParams();
  return (
    <>
      <PageHeader
        title="出库管理"
        hint="几个订单同车发货，勾选后点“装一车”。审批通过后才计入已出库。"
        actions={
          <>
            <DialogButton size="medium" dialog={<LackingDialog />}>
              待补资料
            </DialogButton>
            <DialogButton size="medium" variant="outlined" dialog={<MyBatchesDialog />}>
              我的批次
            </DialogButton>
          </>
        }
      />
      <TodoQueues queues={TODO_QUEUES}>
        <QueueTabs tabs={[PENDING, FINISHED]} />
      </TodoQueues>
      {search.get('batches') === 'mine' && (
        <CloseContext value={() => setSearch({}, { replace: true })}>
          <MyBatchesDialog />
        </CloseContext>
      )}
    </>
  );
}
