import type { StatusLook } from '../common';
import { ORDER_STATUSES, isFinal } from '../order-core';
import type { Step } from '../order-core';

const from = ORDER_STATUSES.filter((status) => !isFinal({ status }));

/** Each step's own row says, in `holdStops`, what a hold does to it. */
export const HOLD_STEPS = {
  hold: { label: '暂停订单', capability: 'orders.hold', from },
  release: {
    label: '解除暂停',
    capability: 'orders.hold',
    from,
    obstacle: ({ hold }) => {
      if (!hold) return '该订单没有被暂停';
      return hold.source === 'customer' ? '暂停来自该订单的客户，请到客户页面解除' : undefined;
    },
  },
} satisfies Record<string, Step>;

export const HOLD_EVENTS = {
  held: { label: '暂停订单', tone: 'danger' },
  released: { label: '解除暂停', tone: 'success' },
} satisfies Record<string, StatusLook>;
