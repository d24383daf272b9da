import type { StatusLook } from '../common';
import { AT_RISK, ORDER_LIST, WORKSHOP_STATUSES } from '../order-core';
import type { Step } from '../order-core';

/** Progress holds no other step up, and neither of these moves the order's `version`. */
export const PROGRESS_STEPS = {
  recordProgress: { label: '登记进度', capability: 'production.track', from: WORKSHOP_STATUSES },
  acknowledgeRisk: {
    label: '确认延期提醒',
    capability: 'orders.create',
    ownerOnly: true,
    from: WORKSHOP_STATUSES,
    obstacle: (order) => (order.unseen_risk ? undefined : '该订单没有待确认的延期提醒'),
    todo: { label: '可能延期的订单', page: ORDER_LIST },
  },
} satisfies Record<string, Step>;

export const PROGRESS_EVENTS = {
  progress_recorded: { label: '登记进度', tone: 'active' },
  at_risk: AT_RISK,
  risk_acknowledged: { label: '确认延期提醒', tone: 'neutral' },
} satisfies Record<string, StatusLook>;
