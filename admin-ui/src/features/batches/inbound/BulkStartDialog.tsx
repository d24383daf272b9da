import { obstacleTo } from '@contract';
import type { Order } from '@contract';
import { OrderFacts } from '@/domain/queues/ticked/OrderFacts';
import { TICKED_ORDERS } from '@/domain/queues/ticked/sources';
import type { TickedProps, TickedStep } from '@/domain/queues/ticked/step';
import { TickedDialog } from '@/domain/queues/ticked/TickedDialog';

const START: TickedStep<Order, 'startProduction'> = {
  title: '批量开始生产',
  hint: '这些订单将标记为生产中，之后即可入库。',
  source: TICKED_ORDERS,
  verb: 'startProduction',
  deed: '开始生产',
  failure: '标记生产中失败',
  Details: ({ row }) => (
    <OrderFacts order={row} notes={{ 订单备注: row.remarks, 生产备注: row.production_notes }} />
  ),
  obstacle: (order) => obstacleTo('startProduction', order),
  params: ({ id, version }) => ({ id, version }),
};

export const BulkStartDialog = (props: TickedProps) => <TickedDialog {...props} step={START} />;
