import type { StatusLook } from '../common';
import { OPEN_STATUSES } from '../order-core';
import type { Step } from '../order-core';

export const OWNER_STEPS = {
  assign: { label: '转交订单', capability: 'orders.create', ownerOnly: true, from: OPEN_STATUSES },
} satisfies Record<string, Step>;

export const OWNER_EVENTS = {
  assigned: { label: '转交订单', tone: 'active' },
  handed_over: { label: '工作交接', tone: 'active' },
} satisfies Record<string, StatusLook>;
