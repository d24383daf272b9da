import { keysOf } from '../common';
import type { StatusLook } from '../common';

export const ORDER_STATUS = {
  pending: { label: '待技术审核', tone: 'waiting' },
  technically_approved: { label: '技术审核通过', tone: 'active' },
  technically_rejected: { label: '技术审核拒绝', tone: 'danger' },
  order_placement_pending: { label: '待下单审核', tone: 'waiting' },
  order_placement_approved: { label: '下单审核通过', tone: 'active' },
  order_placement_rejected: { label: '下单审核拒绝', tone: 'danger' },
  ready_for_production: { label: '待生产', tone: 'waiting' },
  in_production: { label: '生产中', tone: 'active' },
  partial_inbound: { label: '部分入库', tone: 'active' },
  partial_inbound_outbound: { label: '部分入库出库', tone: 'active' },
  in_warehouse: { label: '已入库', tone: 'active' },
  partial_outbound: { label: '部分出库', tone: 'active' },
  out_warehouse: { label: '已出库', tone: 'success' },
  completed: { label: '已完成', tone: 'success' },
  cancelled: { label: '已取消', tone: 'neutral' },
} as const satisfies Record<string, StatusLook>;

export type OrderStatus = keyof typeof ORDER_STATUS;
export const ORDER_STATUSES = keysOf(ORDER_STATUS);

export const REJECTED_STATUSES: readonly OrderStatus[] = [
  'technically_rejected',
  'order_placement_rejected',
];

/** In these statuses, the warehouse has received something. */
export const STOCKED_STATUSES: readonly OrderStatus[] = [
  'partial_inbound',
  'partial_inbound_outbound',
  'in_warehouse',
  'partial_outbound',
  'out_warehouse',
];

/** In these statuses production has started, and the status follows from the quantities. */
export const STARTED_STATUSES: readonly OrderStatus[] = ['in_production', ...STOCKED_STATUSES];

/** In these statuses production has started, and something is left to receive. */
export const WORKSHOP_STATUSES: readonly OrderStatus[] = [
  'in_production',
  'partial_inbound',
  'partial_inbound_outbound',
];

/** In these statuses the workshop has its production sheet, and the order is not final. */
export const PRODUCTION_STATUSES: readonly OrderStatus[] = [
  'ready_for_production',
  ...STARTED_STATUSES,
];

/** Whether the order is closed or cancelled. It can still take a return, or be deleted. */
export const isFinal = ({ status }: { status: OrderStatus }): boolean =>
  status === 'completed' || status === 'cancelled';

export const isFinished = (order: { status: OrderStatus; outbound_completed: boolean }): boolean =>
  order.status === 'completed' || (order.status === 'out_warehouse' && order.outbound_completed);

export const APPROVAL_STATUS = {
  pending: { label: '待审批', tone: 'waiting' },
  approved: { label: '已通过', tone: 'success' },
  rejected: { label: '已拒绝', tone: 'danger' },
  withdrawn: { label: '已撤回', tone: 'neutral' },
} as const satisfies Record<string, StatusLook>;

export type ApprovalStatus = keyof typeof APPROVAL_STATUS;
export const APPROVAL_STATUSES = keysOf(APPROVAL_STATUS);

/** A status that only a newer server knows is shown as unknown. */
export const orderStatusLook = (status: string): StatusLook =>
  Object.hasOwn(ORDER_STATUS, status)
    ? ORDER_STATUS[status as OrderStatus]
    : { label: '未知', tone: 'neutral' };

/** In these statuses the order has passed technical review, and is neither rejected nor final. */
export const REVIEWED_STATUSES: readonly OrderStatus[] = [
  'order_placement_pending',
  'order_placement_approved',
  ...PRODUCTION_STATUSES,
];

/** In these statuses the order has not passed placement review. */
export const UNPLACED_STATUSES: readonly OrderStatus[] = [
  'pending',
  'order_placement_pending',
  ...REJECTED_STATUSES,
];

/** In these statuses the order is neither closed nor cancelled. */
export const OPEN_STATUSES: readonly OrderStatus[] = [
  ...UNPLACED_STATUSES,
  'order_placement_approved',
  ...PRODUCTION_STATUSES,
];
