import { Card } from '@mui/material';
import { PersonCol, TimeCol } from '@/shared/list/cells';
import { Queue } from '@/shared/queues/Queue';
import { PageHeader } from '@/shared/ui/PageHeader';
import { ReviewCols } from './ReviewCols';

export default function PlacementReviewPage() {
  return (
    <>
      <PageHeader title="下单审核" hint="这些订单已通过技术审核。通过后，由技术员上传生产面单。" />
      <Card>
        <Queue
          label="待下单审核的订单"
          resource="orders/order-placement-pending"
          empty="暂无待下单审核的订单"
          whatFailed="获取待下单审核订单失败"
        >
          <ReviewCols action="reviewPlacement">
            <PersonCol source="technically_reviewed_by" label="技术审核人" />
            <TimeCol source="technical_review_date" label="技术审核时间" />
          </ReviewCols>
        </Queue>
      </Card>
    </>
  );
}
