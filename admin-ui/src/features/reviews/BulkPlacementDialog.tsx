import { obstacleTo } from '@contract';
import type { Order } from '@contract';
import { EarlierRejections } from '@/domain/orders/EarlierRejections';
import { OrderFacts } from '@/domain/queues/ticked/OrderFacts';
import { TICKED_ORDERS } from '@/domain/queues/ticked/sources';
import type { TickedProps, TickedStep } from '@/domain/queues/ticked/step';
import { TickedDialog } from '@/domain/queues/ticked/TickedDialog';
import { MoneyLine } from '@/features/money';

const APPROVE: TickedStep<Order, 'reviewPlacement'> = {
  title: '批量下单审核',
  hint: '确认后立即生效，不能撤销。要拒绝或填写意见，请逐个审核。',
  source: TICKED_ORDERS,
  verb: 'reviewPlacement',
  deed: '通过',
  failure: '下单审核操作失败',
  Details: ({ row }) => (
    <>
      <OrderFacts
        order={row}
        notes={{ 订单备注: row.remarks, 技术审核意见: row.technical_review_notes }}
      />
      <MoneyLine orderId={row.id} />
      <EarlierRejections orderId={row.id} />
    </>
  ),
  obstacle: (order) => obstacleTo('reviewPlacement', order),
  params: ({ id, version }) => ({ id, version, status: 'order_placement_approved' }),
};

export const BulkPlacementDialog = (props: TickedProps) => (
  <TickedDialog {...props} step={APPROVE} />
);
