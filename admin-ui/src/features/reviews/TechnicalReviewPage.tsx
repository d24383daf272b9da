import { Card } from '@mui/material';
import { PageHeader } from '@/shared/ui/PageHeader';
import { OrderQueue } from '@/shared/queues/QueuePanel';
import { reviewColumns } from './reviewColumns';

const COLUMNS = reviewColumns('reviewTechnical');

export default function TechnicalReviewPage() {
  return (
    <>
      <PageHeader title="技术审核" hint="核对下料单并上传技术下料单。通过后，订单转入下单审核。" />
      <Card>
        <OrderQueue
          label="待技术审核的订单"
          source={{ list: 'pending' }}
          columns={COLUMNS}
          empty="暂无待技术审核的订单"
          whatFailed="获取待技术审核订单失败"
        />
      </Card>
    </>
  );
}
