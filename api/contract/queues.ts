import {
  PRODUCTION_STATUSES,
  REJECTED_STATUSES,
  STARTED_STATUSES,
  STOCKED_STATUSES,
} from './statuses';
import type { OrderStatus } from './statuses';
import { keysOf } from './text';

export interface Queue {
  label: string;
  statuses: readonly OrderStatus[];
  /** Left out, finished and unfinished orders both belong. */
  finished?: boolean;
  inboundCompleted?: boolean;
}

const waiting = (label: string, ...statuses: OrderStatus[]): Queue => ({
  label,
  statuses,
  finished: false,
});

/** Every tab, queue route and dashboard count is one of these. They overlap on purpose. */
export const QUEUES = {
  pending: waiting('待技术审核', 'pending'),
  'order-placement-pending': waiting('待下单审核', 'order_placement_pending'),
  'technically-approved': waiting(
    '技术审核通过',
    'order_placement_pending',
    'order_placement_approved',
  ),
  rejected: waiting('审核拒绝', ...REJECTED_STATUSES),
  approved: waiting('审核通过', 'order_placement_approved', 'ready_for_production'),
  'to-produce': waiting('待生产', 'ready_for_production'),
  'in-production': { ...waiting('生产入库中', ...STARTED_STATUSES), inboundCompleted: false },
  'pending-outbound': waiting('待出库', ...STOCKED_STATUSES),
  finished: { label: '已完成', statuses: ['out_warehouse', 'completed'], finished: true },
  'warehouse-orders': {
    label: '生产与仓库',
    statuses: [...PRODUCTION_STATUSES, 'completed'],
  },
} satisfies Record<string, Queue>;

export type QueueName = keyof typeof QUEUES;
export const QUEUE_NAMES = keysOf(QUEUES);

/** The orders behind a dashboard count, written as the order list's filter. */
export type CountFilter = { status?: OrderStatus; queue?: QueueName };

/** Counted over the orders that the user created. */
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

/** Counted over all orders. The others are disjoint and add up to `total_orders`. */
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
