import type { StatusLook } from '../common';
import { ORDER_LIST, PRODUCTION_STATUSES, REVIEWED_STATUSES } from '../order-core';
import type { OrderState, Step } from '../order-core';
import { sheetsToReplace } from './consequences';

export const REQUEST_CLOSED = '该变更申请已经处理、撤回或失效';

const noOpenRequest = (order: OrderState) =>
  order.open_change_request ? undefined : REQUEST_CLOSED;

/** This table stands apart because a warning comes before all other work of the warehouse. */
export const WORKSHOP_WARNING_STEPS = {
  acknowledgeChange: {
    label: '确认变更',
    capability: 'warehouse.operate',
    from: [...PRODUCTION_STATUSES, 'completed', 'cancelled'],
    obstacle: (order) => (order.change_warnings.length > 0 ? undefined : '该订单没有待确认的变更'),
    queue: 'warehouse-orders',
    todo: { label: '待确认的订单变更', page: '/warehouse' },
  },
} satisfies Record<string, Step>;

/** A change request runs beside the order's own progress, and holds none of it up. */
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
    obstacle: (order) =>
      order.needs_recheck || sheetsToReplace(order).length > 0
        ? undefined
        : '该订单的单据不需要复核',
    todo: { label: '变更后待复核的单据', page: ORDER_LIST },
  },
} satisfies Record<string, Step>;

export const CHANGE_EVENTS = {
  change_requested: { label: '申请变更', tone: 'waiting' },
  change_approved: { label: '变更申请通过', tone: 'success' },
  change_rejected: { label: '变更申请拒绝', tone: 'danger' },
  change_withdrawn: { label: '撤回变更申请', tone: 'neutral' },
  change_lapsed: { label: '变更申请失效', tone: 'neutral' },
  sheets_confirmed: { label: '复核单据', tone: 'success' },
  change_acknowledged: { label: '确认变更', tone: 'success' },
} satisfies Record<string, StatusLook>;
