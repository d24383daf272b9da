import { REVIEWED_STATUSES } from '../statuses';
import { ORDER_LIST } from './step';
import type { OrderState, Step } from './step';

export const REQUEST_CLOSED = '该变更申请已经处理、撤回或失效';

const noOpenRequest = (order: OrderState) =>
  order.open_change_request ? undefined : REQUEST_CLOSED;

/** Changes after review. They run beside the order's own progress, and hold none of it up. */
export const CHANGE_STEPS = {
  requestChange: {
    label: '申请变更',
    capability: 'orders.create',
    ownerOnly: true,
    from: REVIEWED_STATUSES,
    obstacle: (order) =>
      order.open_change_request ? '该订单已有待审批的变更申请，请等待审批或先撤回' : undefined,
  },
  withdrawChange: {
    label: '撤回变更申请',
    capability: 'orders.create',
    ownerOnly: true,
    from: REVIEWED_STATUSES,
    obstacle: noOpenRequest,
  },
  decideChange: {
    label: '审批变更',
    capability: 'orders.override',
    from: REVIEWED_STATUSES,
    obstacle: noOpenRequest,
    todo: { label: '待审批的变更申请', page: ORDER_LIST },
  },
  confirmSheets: {
    label: '复核单据',
    capability: 'reviews.technical',
    from: REVIEWED_STATUSES,
    obstacle: (order) => (order.needs_recheck ? undefined : '该订单的单据不需要复核'),
    todo: { label: '变更后待复核的单据', page: ORDER_LIST },
  },
} satisfies Record<string, Step>;
