import { obstacleTo } from '@contract';
import type { Order } from '@contract';
import { OrderFacts } from '@/domain/queues/ticked/OrderFacts';
import { TICKED_ORDERS } from '@/domain/queues/ticked/sources';
import type { TickedProps, TickedStep } from '@/domain/queues/ticked/step';
import { TickedDialog } from '@/domain/queues/ticked/TickedDialog';

const COMPLETE: TickedStep<Order, 'completeOutbound'> = {
  title: '批量确认出库完成',
  hint: '已全部出库的订单将标记为出库完成，订单流程到此结束。',
  source: TICKED_ORDERS,
  verb: 'completeOutbound',
  deed: '完成',
  failure: '确认完成出库失败',
  Details: ({ row }) => <OrderFacts order={row} />,
  obstacle: (order) => obstacleTo('completeOutbound', order),
  params: ({ id, version }) => ({ id, version }),
};

export const BulkCompleteDialog = (props: TickedProps) => (
  <TickedDialog {...props} step={COMPLETE} />
);
