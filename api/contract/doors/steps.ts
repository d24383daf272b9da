import type { StatusLook } from '../common';
import { STARTED_STATUSES, isFinal, isFinished, stockTotals } from '../order-core';
import type { Step } from '../order-core';

export const DOOR_STEPS = {
  recountDoors: {
    label: '盘点明细',
    capability: 'warehouse.operate',
    from: [...STARTED_STATUSES, 'completed'],
    obstacle: (order) => {
      if (!order.door_count) return '该订单没有门窗明细';
      // A closed order may still need a recount, since a return must know which lines were shipped.
      return isFinal(order) && !order.needs_recount ? '该订单已结案，不能盘点明细' : undefined;
    },
    hasWork: (order) => stockTotals(order.order_items).inbound_quantity > 0,
    queue: 'pending-outbound',
    isAwaited: ({ needs_recount, doors_assumed, outbound_completed, status }) =>
      Boolean(needs_recount || doors_assumed) && !isFinished({ status, outbound_completed }),
    todo: { label: '待盘点明细', page: '/warehouse' },
  },
} satisfies Record<string, Step>;

export const DOOR_EVENTS = {
  doors_recounted: { label: '盘点明细', tone: 'waiting' },
} satisfies Record<string, StatusLook>;
