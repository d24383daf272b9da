import type { OrderStatus, QueueName } from '../order-core';

/** The orders behind a dashboard count, written as the order list's filter. */
export type CountFilter = { status?: OrderStatus; queue?: QueueName };

/** These count the orders that the user created. */
export const USER_COUNTS = {
  total_orders: {},
  pending_orders: { status: 'pending' },
  technically_approved_orders: { queue: 'technically-approved' },
  technically_rejected_orders: { status: 'technically_rejected' },
  order_placement_pending_orders: { status: 'order_placement_pending' },
  order_placement_approved_orders: { status: 'order_placement_approved' },
  order_placement_rejected_orders: { status: 'order_placement_rejected' },
  ready_production_orders: { status: 'ready_for_production' },
  in_production_orders: { status: 'in_production' },
  completed_orders: { queue: 'finished' },
} satisfies Record<string, CountFilter>;

/** These count all orders. Each order is in `total_orders` and in exactly one of the others. */
export const ADMIN_COUNTS = {
  total_orders: {},
  pending_orders: { status: 'pending' },
  order_placement_pending_orders: { status: 'order_placement_pending' },
  approved_orders: { queue: 'approved' },
  rejected_orders: { queue: 'rejected' },
  in_production_orders: { status: 'in_production' },
  warehouse_orders: { queue: 'pending-outbound' },
  completed_orders: { queue: 'finished' },
  cancelled_orders: { status: 'cancelled' },
} satisfies Record<string, CountFilter>;
