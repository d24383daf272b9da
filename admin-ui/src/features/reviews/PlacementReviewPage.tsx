import { Card } from '@mui/material';
import { PageHeader } from '@/shared/ui/PageHeader';
import { person, time } from '@/shared/queues/orderColumns';
import { OrderQueue } from '@/shared/queues/QueuePanel';
import { reviewColumns } from './reviewColumns';

const COLUMNS = reviewColumns('reviewPlacement', [
  person('技术审核人', (order) => order.technically_reviewed_by),
  time('技术审核时间', (order) => order.technical_review_date),
]);

export default function PlacementReviewPage() {
  return (
    <>
      <PageHeader title="下单审核" hint="这些订单已通过技术审核。通过后，由技术员上传生产面单。" />
      <Card>
        <OrderQueue
          label="待下单审核的订单"
          source={{ list: 'order-placement-pending' }}
          columns={COLUMNS}
          empty="暂无待下单审核的订单"
          whatFailed="获取待下单审核订单失败"
        />
      </Card>
    </>
  );
}
