import type { StatusLook } from '../common';
import { OPEN_STATUSES, ORDER_LIST, REJECTED_STATUSES } from '../order-core';
import type { Step } from '../order-core';

export const ORDER_STEPS = {
  resubmit: {
    label: '重新提交',
    capability: 'orders.create',
    ownerOnly: true,
    from: REJECTED_STATUSES,
    to: ['pending'],
    queue: 'rejected',
    todo: { label: '被拒绝的订单', page: ORDER_LIST },
  },
  amend: {
    label: '修改订单',
    capability: 'orders.create',
    ownerOnly: true,
    from: OPEN_STATUSES,
    adminOnlyReason: (order) =>
      order.status === 'pending' ? undefined : '订单已经过审核，只有管理员可以修改',
  },
} satisfies Record<string, Step>;

export const ORDER_EVENTS = {
  created: { label: '创建订单', tone: 'active' },
  resubmitted: { label: '重新提交订单', tone: 'active' },
  amended: { label: '修改订单', tone: 'waiting' },
} satisfies Record<string, StatusLook>;
