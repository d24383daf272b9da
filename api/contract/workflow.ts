import { describeQuantities } from './orders';
import type { QueueName } from './queues';
import { can, ownsOrOverrides } from './roles';
import type { Authority, Capability } from './roles';
import { ORDER_STATUS, ORDER_STATUSES, REJECTED_STATUSES, STARTED_STATUSES } from './statuses';
import type { ApprovalStatus, OrderStatus } from './statuses';
import { availableToShip, leftToReceive, stillOwed } from './stock';
import type { StockLine } from './stock';
import { keysOf } from './text';

type Item = StockLine & { product_type: { display_name: string } };

/** The part of an order that the workflow depends on. */
export interface OrderState {
  status: OrderStatus;
  user: { id: number };
  inbound_completed: boolean;
  outbound_completed: boolean;
  order_items: readonly Item[];
  outbound_batches: readonly { approval_status: ApprovalStatus }[];
}

export interface Step {
  label: string;
  capability: Capability;
  /** Only the order's creator, or an admin. */
  creatorOnly?: boolean;
  from: readonly OrderStatus[];
  /** Where the step can lead. Left out, the status stays or follows from the quantities. */
  to?: readonly OrderStatus[];
  /** A reason to refuse that the status alone does not show. */
  obstacle?: (order: OrderState) => string | undefined;
  /** Where orders wait for this step. A step with no queue is never anybody's turn. */
  queue?: QueueName;
  /** Whether there is anything to do. Left out, there is whenever the step is possible. */
  hasWork?: (order: OrderState) => boolean;
}

function shortfall(order: OrderState, heading: string, missing: (item: Item) => number) {
  const lines = order.order_items
    .map((item) => ({ label: item.product_type.display_name, quantity: missing(item) }))
    .filter((line) => line.quantity > 0);
  return lines.length > 0 ? heading + describeQuantities(lines) : undefined;
}

const alreadyShipped = (order: OrderState) =>
  order.outbound_completed ? '该订单已确认出库完成' : undefined;

const hasBatch = (status: ApprovalStatus) => (order: OrderState) =>
  order.outbound_batches.some((batch) => batch.approval_status === status);

const steps = {
  resubmit: {
    label: '重新提交',
    capability: 'orders.create',
    creatorOnly: true,
    from: REJECTED_STATUSES,
    to: ['pending'],
    queue: 'rejected',
  },
  reviewTechnical: {
    label: '技术审核',
    capability: 'reviews.technical',
    from: ['pending'],
    to: ['technically_approved', 'order_placement_pending', 'technically_rejected'],
    queue: 'pending',
  },
  reviewPlacement: {
    label: '下单审核',
    capability: 'reviews.placement',
    from: ['order_placement_pending'],
    to: ['order_placement_approved', 'order_placement_rejected'],
    queue: 'order-placement-pending',
  },
  uploadProductionSheet: {
    label: '上传生产面单',
    capability: 'production.prepare',
    from: ['order_placement_approved'],
    to: ['ready_for_production'],
    queue: 'technically-approved',
  },
  startProduction: {
    label: '开始生产',
    capability: 'warehouse.operate',
    from: ['ready_for_production'],
    to: ['in_production'],
    queue: 'to-produce',
  },
  decideOutbound: {
    label: '出库审批',
    capability: 'outbound.approve',
    from: STARTED_STATUSES,
    queue: 'pending-outbound',
    hasWork: hasBatch('pending'),
  },
  recordInbound: {
    label: '入库',
    capability: 'warehouse.operate',
    from: STARTED_STATUSES,
    obstacle: alreadyShipped,
    queue: 'in-production',
    hasWork: (order) => order.order_items.some((item) => leftToReceive(item) > 0),
  },
  resubmitOutbound: {
    label: '重新提交出库',
    capability: 'outbound.request',
    from: STARTED_STATUSES,
    obstacle: alreadyShipped,
    queue: 'pending-outbound',
    hasWork: hasBatch('rejected'),
  },
  requestOutbound: {
    label: '出库',
    capability: 'outbound.request',
    from: STARTED_STATUSES,
    obstacle: alreadyShipped,
    queue: 'pending-outbound',
    hasWork: (order) => order.order_items.some((item) => availableToShip(item) > 0),
  },
  completeOutbound: {
    label: '确认出库完成',
    capability: 'outbound.request',
    from: STARTED_STATUSES,
    obstacle: (order) =>
      alreadyShipped(order) ?? shortfall(order, '出库数量不足，还需出库：', stillOwed),
    queue: 'pending-outbound',
  },
  completeInbound: {
    label: '完成入库',
    capability: 'warehouse.operate',
    from: STARTED_STATUSES,
    obstacle: (order) =>
      order.inbound_completed
        ? '该订单已确认入库完成'
        : shortfall(order, '入库数量不足，还需入库：', leftToReceive),
    queue: 'in-production',
  },
  delete: { label: '删除订单', capability: 'orders.delete', from: ORDER_STATUSES },
} satisfies Record<string, Step>;

export type Action = keyof typeof steps;

/** Every action on an existing order, the most pressing first. */
export const WORKFLOW: Record<Action, Step> = steps;

/** Why the order's state rules an action out, if it does. */
export function obstacleTo(action: Action, order: OrderState): string | undefined {
  const { from, label, obstacle } = WORKFLOW[action];
  if (from.includes(order.status)) return obstacle?.(order);
  return `订单当前状态为“${ORDER_STATUS[order.status].label}”，不能${label}`;
}

/** Whether this person has the authority, whatever the order's state. */
export function isEntitled(person: Authority, action: Action, order: OrderState): boolean {
  const { capability, creatorOnly } = WORKFLOW[action];
  return can(person, capability) && (!creatorOnly || ownsOrOverrides(person, order.user.id));
}

const isPossible = (action: Action, order: OrderState): boolean =>
  !obstacleTo(action, order) && (WORKFLOW[action].hasWork?.(order) ?? true);

/** Whether to offer this person the action's button. */
export const canTake = (person: Authority, action: Action, order: OrderState): boolean =>
  isEntitled(person, action, order) && isPossible(action, order);

/** What the order is waiting for, the most pressing first. */
export const nextActions = (order: OrderState): Action[] =>
  keysOf(WORKFLOW).filter((action) => WORKFLOW[action].queue && isPossible(action, order));
