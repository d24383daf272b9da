import { leftToReceive, obstacleTo } from '@contract';
import type { Order } from '@contract';
import { describeEach } from '@/domain/orders/describe';
import { OrderFacts } from '@/domain/queues/ticked/OrderFacts';
import { TICKED_ORDERS } from '@/domain/queues/ticked/sources';
import type { TickedProps, TickedStep } from '@/domain/queues/ticked/step';
import { TickedDialog } from '@/domain/queues/ticked/TickedDialog';
import { allThatRemains } from './all-that-remains';

const remainsOf = (order: Order) => describeEach(order, leftToReceive);

const RECEIVE: TickedStep<Order, 'finishInbound'> = {
  title: '全部入库',
  hint: '各订单尚未入库的产品一次入完，并确认入库完成。只完工一部分的，请逐个入库。',
  source: TICKED_ORDERS,
  verb: 'finishInbound',
  deed: '入库',
  failure: '入库失败',
  Details: ({ row }) => (
    <OrderFacts
      order={row}
      doors={remainsOf(row) ? `本次入库 ${remainsOf(row)}` : '已全部入库，只确认入库完成'}
    />
  ),
  obstacle: (order) => obstacleTo(remainsOf(order) ? 'recordInbound' : 'completeInbound', order),
  params: (order) => ({
    ...(remainsOf(order) ? allThatRemains(order) : {}),
    id: order.id,
    version: order.version,
  }),
};

export const BulkInboundDialog = (props: TickedProps) => <TickedDialog {...props} step={RECEIVE} />;
