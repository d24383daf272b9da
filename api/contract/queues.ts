import type { OrderStatus } from './statuses';
import { keysOf } from './text';
import { WORKFLOW } from './workflow';
import type { Action } from './workflow';

/** Written out, because the workflow table names queues and the queues read the table. */
export type QueueName =
  | 'pending'
  | 'order-placement-pending'
  | 'technically-approved'
  | 'rejected'
  | 'approved'
  | 'to-produce'
  | 'in-production'
  | 'pending-outbound'
  | 'finished'
  | 'warehouse-orders';

export interface Queue {
  label: string;
  statuses: readonly OrderStatus[];
  /** Left out, finished and unfinished orders both belong. */
  finished?: boolean;
  inboundCompleted?: boolean;
}

const startsFrom = (...actions: Action[]): OrderStatus[] => [
  ...new Set(actions.flatMap((action) => WORKFLOW[action].from)),
];

/** The unfinished orders on which the workflow table allows one of these actions. */
const waitingFor = (label: string, ...actions: Action[]): Queue => ({
  label,
  statuses: startsFrom(...actions),
  finished: false,
});

/** Every tab, queue route and dashboard count is one of these. They overlap on purpose. */
export const QUEUES: Record<QueueName, Queue> = {
  pending: waitingFor('待技术审核', 'reviewTechnical'),
  'order-placement-pending': waitingFor('待下单审核', 'reviewPlacement'),
  'technically-approved': waitingFor('技术审核通过', 'reviewPlacement', 'uploadProductionSheet'),
  rejected: waitingFor('审核拒绝', 'resubmit'),
  approved: waitingFor('审核通过', 'uploadProductionSheet', 'startProduction'),
  'to-produce': waitingFor('待生产', 'startProduction'),
  'in-production': { ...waitingFor('生产中及入库中', 'recordInbound'), inboundCompleted: false },
  'pending-outbound': {
    label: '待出库',
    // An order that has received nothing has nothing to ship.
    statuses: startsFrom('requestOutbound').filter((status) => status !== 'in_production'),
    finished: false,
  },
  finished: { label: '已完成', statuses: ['out_warehouse', 'completed'], finished: true },
  'warehouse-orders': {
    label: '生产与仓库',
    statuses: startsFrom('startProduction', 'recordInbound', 'returnOutbound'),
  },
};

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
