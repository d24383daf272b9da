import { ownsOrOverrides } from '../common';
import type { StatusLook } from '../common';
import {
  STARTED_STATUSES,
  availableToShip,
  describeQuantities,
  leftToReceive,
  onBatch,
  stillOwed,
  uncounted,
  unscrapped,
} from '../order-core';
import type { Item, OrderState, Step } from '../order-core';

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

export const BATCH_STEPS = {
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
  attachSignedNote: {
    label: '上传签收单',
    capability: 'outbound.request',
    from: [...STARTED_STATUSES, 'completed'],
    batchFrom: ['approved'],
  },
} satisfies Record<string, Step>;

export const BATCH_EVENTS = {
  inbound_recorded: { label: '入库', tone: 'active' },
  inbound_completed: { label: '确认入库完成', tone: 'success' },
  outbound_requested: { label: '申请出库', tone: 'waiting' },
  outbound_resubmitted: { label: '重新提交出库', tone: 'waiting' },
  outbound_completed: { label: '确认出库完成', tone: 'success' },
  signed_note_attached: { label: '上传签收单', tone: 'success' },
} satisfies Record<string, StatusLook>;
