import { QueueCard } from '@/domain/queues/Queue';
import type { QueueLook } from '@/domain/queues/Queue';
import { TodoQueues } from '@/domain/queues/TodoQueues';
import { PageHeader } from '@/shared/ui/PageHeader';
import { ReviewCols } from './ReviewCols';

const QUEUE: QueueLook = {
  label: '待技术审核的订单',
  resource: 'orders/pending',
  empty: '暂无待技术审核的订单',
  whatFailed: '获取待技术审核订单失败',
  columns: <ReviewCols action="reviewTechnical" />,
};

export default function TechnicalReviewPage() {
  return (
    <>
      <PageHeader title="技术审核" hint="核对下料单并上传技术下料单。通过后，订单转入下单审核。" />
      <TodoQueues queues={{ reviewTechnical: QUEUE }}>
        <QueueCard {...QUEUE} />
      </TodoQueues>
    </>
  );
}
