import { describeQuantities } from '../orders';
import { ownsOrOverrides } from '../roles';
import type { Authority } from '../roles';
import {
  PRODUCTION_STATUSES,
  REJECTED_STATUSES,
  STARTED_STATUSES,
  isFinal,
  isFinished,
} from '../statuses';
import type { ApprovalStatus } from '../statuses';
import { availableToShip, leftToReceive, stillOwed, stockTotals } from '../stock';
import { ORDER_LIST } from './step';
import type { Item, OrderState, Step } from './step';
import { uncounted, unscrapped } from './stock-in-doubt';

function shortfall(order: OrderState, heading: string, missing: (item: Item) => number) {
  const lines = order.order_items
    .map((item) => ({ label: item.product_type.display_name, quantity: missing(item) }))
    .filter((line) => line.quantity > 0);
  return lines.length > 0 ? heading + describeQuantities(lines) : undefined;
}

const alreadyShipped = (order: OrderState) =>
  order.outbound_completed ? '该订单已确认出库完成' : undefined;

const cannotShip = (order: OrderState) =>
  alreadyShipped(order) ?? uncounted(order) ?? unscrapped(order);

type Batch = NonNullable<OrderState['outbound_batches']>[number];

/** A step on one outbound batch has work while the order holds a batch that it may be taken on. */
const onBatch = (
  status: ApprovalStatus,
  isOpenTo: (batch: Batch, person?: Authority) => boolean = () => true,
): Pick<Step, 'batchFrom' | 'hasWork'> => ({
  batchFrom: [status],
  hasWork: ({ outbound_batches = [] }, person) =>
    outbound_batches.some((batch) => batch.approval_status === status && isOpenTo(batch, person)),
});

/** The steps that carry an order towards its end. */
export const FORWARD_STEPS = {
  resubmit: {
    label: '重新提交',
    capability: 'orders.create',
    ownerOnly: true,
    from: REJECTED_STATUSES,
    to: ['pending'],
    queue: 'rejected',
    todo: { label: '被拒绝的订单', page: ORDER_LIST },
  },
  reviewTechnical: {
    label: '技术审核',
    capability: 'reviews.technical',
    from: ['pending'],
    to: ['technically_approved', 'order_placement_pending', 'technically_rejected'],
    queue: 'pending',
    holdStops: { all: 'approval' },
    todo: { label: '待技术审核', page: '/admin/orders/review' },
  },
  reviewPlacement: {
    label: '下单审核',
    capability: 'reviews.placement',
    from: ['order_placement_pending'],
    to: ['order_placement_approved', 'order_placement_rejected'],
    queue: 'order-placement-pending',
    holdStops: { all: 'approval' },
    todo: { label: '待下单审核', page: '/admin/orders/admin-review' },
  },
  uploadProductionSheet: {
    label: '上传生产面单',
    capability: 'production.prepare',
    from: ['order_placement_approved'],
    to: ['ready_for_production'],
    queue: 'technically-approved',
    holdStops: { all: 'step' },
    todo: { label: '待上传生产面单', page: '/production' },
  },
  acknowledgeChange: {
    label: '确认变更',
    capability: 'warehouse.operate',
    from: [...PRODUCTION_STATUSES, 'completed', 'cancelled'],
    obstacle: (order) => (order.change_warnings.length > 0 ? undefined : '该订单没有待确认的变更'),
    queue: 'warehouse-orders',
    todo: { label: '待确认的订单变更', page: '/warehouse' },
  },
  startProduction: {
    label: '开始生产',
    capability: 'warehouse.operate',
    from: ['ready_for_production'],
    to: ['in_production'],
    queue: 'to-produce',
    holdStops: { all: 'step' },
    todo: { label: '待开始生产', page: '/warehouse' },
  },
  recountDoors: {
    label: '盘点明细',
    capability: 'warehouse.operate',
    from: [...STARTED_STATUSES, 'completed'],
    obstacle: (order) => {
      if (!order.door_count) return '该订单没有门窗明细';
      // A closed order can still have a return, which must know the lines.
      return isFinal(order) && !order.needs_recount ? '该订单已结案，不能盘点明细' : undefined;
    },
    hasWork: (order) => stockTotals(order.order_items).inbound_quantity > 0,
    queue: 'pending-outbound',
    isAwaited: ({ needs_recount, doors_assumed, outbound_completed, status }) =>
      Boolean(needs_recount || doors_assumed) && !isFinished({ status, outbound_completed }),
    todo: { label: '待盘点明细', page: '/warehouse' },
  },
  decideOutbound: {
    label: '出库审批',
    capability: 'outbound.approve',
    from: STARTED_STATUSES,
    queue: 'pending-outbound',
    ...onBatch('pending'),
    holdStops: { shipping: 'approval', all: 'approval' },
    todo: { label: '待审批的出库批次', page: '/admin/outbound-approval', perBatch: true },
  },
  recordInbound: {
    label: '入库',
    capability: 'warehouse.operate',
    from: STARTED_STATUSES,
    obstacle: (order) => alreadyShipped(order) ?? uncounted(order),
    queue: 'in-production',
    hasWork: (order) => order.order_items.some((item) => leftToReceive(item) > 0),
    todo: { label: '待入库', page: '/warehouse' },
  },
  resubmitOutbound: {
    label: '重新提交出库',
    capability: 'outbound.request',
    from: STARTED_STATUSES,
    obstacle: cannotShip,
    queue: 'pending-outbound',
    ...onBatch('rejected', ({ owner }, person) => !person || ownsOrOverrides(person, owner.id)),
    holdStops: { shipping: 'reminder', all: 'reminder' },
    todo: { label: '被拒绝的出库批次', page: '/outbound', perBatch: true },
  },
  requestOutbound: {
    label: '出库',
    capability: 'outbound.request',
    from: STARTED_STATUSES,
    obstacle: cannotShip,
    queue: 'pending-outbound',
    hasWork: (order) => order.order_items.some((item) => availableToShip(item) > 0),
    holdStops: { shipping: 'reminder', all: 'reminder' },
    todo: { label: '可申请出库', page: '/outbound' },
  },
  completeOutbound: {
    label: '确认出库完成',
    capability: 'outbound.request',
    from: STARTED_STATUSES,
    obstacle: (order) =>
      alreadyShipped(order) ?? shortfall(order, '出库数量不足，还需出库：', stillOwed),
    queue: 'pending-outbound',
    todo: { label: '待确认出库完成', page: '/outbound' },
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
    todo: { label: '待确认入库完成', page: '/warehouse', isOptional: true },
  },
} satisfies Record<string, Step>;
