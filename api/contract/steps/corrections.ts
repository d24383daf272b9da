import {
  ORDER_STATUSES,
  PRODUCTION_STATUSES,
  REJECTED_STATUSES,
  STARTED_STATUSES,
} from '../statuses';
import type { OrderStatus } from '../statuses';
import { availableToShip, stockTotals } from '../stock';
import type { OrderState, Step } from './step';
import { uncounted } from './stock-in-doubt';

const BEFORE_PLACEMENT: readonly OrderStatus[] = [
  'pending',
  'order_placement_pending',
  ...REJECTED_STATUSES,
];
const NOT_FINAL: readonly OrderStatus[] = [
  ...BEFORE_PLACEMENT,
  'order_placement_approved',
  ...PRODUCTION_STATUSES,
];

const hasShipped = (order: OrderState) => stockTotals(order.order_items).outbound_quantity > 0;

/** The steps that put an order right or end it. None of them is anybody's to-do. */
export const CORRECTIONS = {
  amend: {
    label: '修改订单',
    capability: 'orders.create',
    ownerOnly: true,
    from: NOT_FINAL,
    adminOnlyReason: (order) =>
      order.status === 'pending' ? undefined : '订单已经过审核，只有管理员可以修改',
  },
  assign: { label: '转交订单', capability: 'orders.create', ownerOnly: true, from: NOT_FINAL },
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
  attachSignedNote: {
    label: '上传签收单',
    capability: 'outbound.request',
    from: [...STARTED_STATUSES, 'completed'],
    batchFrom: ['approved'],
  },
  cancel: {
    label: '取消订单',
    capability: 'orders.create',
    ownerOnly: true,
    from: NOT_FINAL,
    to: ['cancelled'],
    obstacle: (order) =>
      hasShipped(order) ? '该订单已有货物出库，不能取消，请改用结案' : undefined,
    adminOnlyReason: (order) =>
      BEFORE_PLACEMENT.includes(order.status)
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
