import { announceHold } from '@contract';
import type { OrderRecord } from '@api/order-core/read/order-record';

/** How the production plan and the monthly report name an order. */
export const namedOrder = ({ order, customerName, hold }: OrderRecord) => ({
  id: order.id,
  order_number: order.order_number,
  project_name: order.project_name,
  customer: customerName,
  status: order.status,
  due_date: order.due_date,
  hold: hold ? announceHold(hold) : '',
});

export const byDueDate = ({ order: a }: OrderRecord, { order: b }: OrderRecord): number =>
  (a.due_date ?? '').localeCompare(b.due_date ?? '') || a.id - b.id;
