import type { StatusLook } from '../common';
import {
  OPEN_STATUSES,
  ORDER_STATUSES,
  PRODUCTION_STATUSES,
  STARTED_STATUSES,
  UNPLACED_STATUSES,
  availableToShip,
  stockTotals,
  uncounted,
} from '../order-core';
import type { OrderState, Step } from '../order-core';

const hasShipped = (order: OrderState) => stockTotals(order.order_items).outbound_quantity > 0;

/** These steps put an order right or end it. None of them is anybody's to-do. */
export const CORRECTION_STEPS = {
  replaceTechnicalSheet: {
    label: '更换技术下料单',
    capability: 'reviews.technical',
    from: [
      'order_placement_pending',
      'order_placement_rejected',
      'order_placement_approved',
      ...PRODUCTION_STATUSES,
    ],
  },
  replaceProductionSheet: {
    label: '更换生产面单',
    capability: 'production.prepare',
    from: PRODUCTION_STATUSES,
  },
  reverseInbound: {
    label: '红冲',
    capability: 'warehouse.operate',
    from: STARTED_STATUSES,
    obstacle: uncounted,
  },
  scrap: {
    label: '报废',
    capability: 'warehouse.operate',
    from: STARTED_STATUSES,
    obstacle: uncounted,
    hasWork: (order) => order.order_items.some((item) => availableToShip(item) > 0),
  },
  withdrawOutbound: {
    label: '撤回出库申请',
    capability: 'outbound.request',
    from: STARTED_STATUSES,
    batchFrom: ['pending', 'rejected'],
  },
  returnOutbound: {
    label: '登记退货',
    capability: 'outbound.approve',
    from: [...STARTED_STATUSES, 'completed'],
    batchFrom: ['approved'],
    obstacle: uncounted,
  },
  cancel: {
    label: '取消订单',
    capability: 'orders.create',
    ownerOnly: true,
    from: OPEN_STATUSES,
    to: ['cancelled'],
    obstacle: (order) =>
      hasShipped(order) ? '该订单已有货物出库，不能取消，请改用结案' : undefined,
    adminOnlyReason: (order) =>
      UNPLACED_STATUSES.includes(order.status)
        ? undefined
        : '订单已通过下单审核，只有管理员可以取消',
  },
  close: {
    label: '结案',
    capability: 'outbound.approve',
    from: STARTED_STATUSES,
    to: ['completed'],
    obstacle: (order) =>
      hasShipped(order) ? undefined : '该订单还没有货物出库，不能结案，请改用取消订单',
    adminOnlyReason: (order) =>
      order.outbound_completed ? undefined : '该订单尚未确认出库完成，只有管理员可以提前结案',
  },
  delete: { label: '删除订单', capability: 'orders.delete', from: ORDER_STATUSES },
} satisfies Record<string, Step>;

export const CORRECTION_EVENTS = {
  outbound_withdrawn: { label: '撤回出库申请', tone: 'neutral' },
  inbound_reversed: { label: '入库红冲', tone: 'danger' },
  outbound_returned: { label: '退货', tone: 'danger' },
  scrapped: { label: '报废', tone: 'danger' },
  file_replaced: { label: '更换文件', tone: 'waiting' },
  written_off: { label: '核销库存', tone: 'neutral' },
  cancelled: { label: '取消订单', tone: 'neutral' },
  completed: { label: '结案', tone: 'success' },
  deleted: { label: '删除订单', tone: 'neutral' },
} satisfies Record<string, StatusLook>;
