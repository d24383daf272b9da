import { ORDER_STATUSES, isFinal } from '../statuses';
import type { Step } from './step';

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
