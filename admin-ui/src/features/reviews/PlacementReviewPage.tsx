import { QueueCard } from '@/domain/queues/Queue';
import type { QueueLook } from '@/domain/queues/Queue';
import { SelectCol, SelectionBar, TickedButton } from '@/domain/queues/selection';
import { TodoQueues } from '@/domain/queues/TodoQueues';
import { PersonCol, TimeCol } from '@/shared/list/cells';
import { PageHeader } from '@/shared/ui/PageHeader';
import { BulkPlacementDialog } from './BulkPlacementDialog';
import { ReviewCols } from './ReviewCols';

const QUEUE: QueueLook = {
  label: '待下单审核的订单',
  resource: 'orders/order-placement-pending',
  empty: '暂无待下单审核的订单',
  whatFailed: '获取待下单审核订单失败',
  columns: (
    <>
      <SelectCol />
      <ReviewCols action="reviewPlacement">
        <PersonCol source="technically_reviewed_by" label="技术审核人" />
        <TimeCol source="technical_review_date" label="技术审核时间" card="hidden" />
      </ReviewCols>
    </>
  ),
  footer: (
    <SelectionBar>
      <TickedButton Dialog={BulkPlacementDialog}>批量通过</TickedButton>
    </SelectionBar>
  ),
};

export default function PlacementReviewPage() {
  return (
    <>
      <PageHeader title="下单审核" hint="这些订单已通过技术审核。通过后，由技术员上传生产面单。" />
      <TodoQueues queues={{ reviewPlacement: QUEUE }}>
        <QueueCard {...QUEUE} />
      </TodoQueues>
    </>
  );
}
