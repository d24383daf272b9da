import { ORDER_STATUS, QUEUE_LABELS } from '@contract';
import type { OrderFilter, OrderStatus, QueueName } from '@contract';

/** The groups of statuses that cards and tabs count, offered under the labels that they have there. */
const GROUPS: QueueName[] = [
  'technically-approved',
  'approved',
  'rejected',
  'in-production',
  'pending-outbound',
  'finished',
];

/** 已完成 is the whole group of finished orders, of which the closed ones are a part. */
export const statusLabel = (status: OrderStatus) =>
  status === 'completed' ? '已结案' : ORDER_STATUS[status].label;

const statuses = (...listed: OrderStatus[]) =>
  Object.fromEntries(listed.map((status) => [status, statusLabel(status)]));

/**
 * The choices of the status filter, under their headings. No order stays in `technically_approved`,
 * so its label belongs to the group that follows technical approval.
 */
export const STATUS_CHOICES = {
  按阶段: Object.fromEntries(GROUPS.map((queue) => [`queue:${queue}`, QUEUE_LABELS[queue]])),
  审核: statuses(
    'pending',
    'technically_rejected',
    'order_placement_pending',
    'order_placement_approved',
    'order_placement_rejected',
  ),
  生产与入库: statuses('ready_for_production', 'in_production', 'partial_inbound', 'in_warehouse'),
  出库: statuses('partial_inbound_outbound', 'partial_outbound', 'out_warehouse'),
  结束: statuses('completed', 'cancelled'),
};

export const choiceOf = ({ status, queue }: OrderFilter) =>
  status?.[0] ?? (queue && `queue:${queue}`);

export function filterForChoice(choice: string) {
  const [status, queue] = choice.split(':');
  return queue ? { status: '', queue } : { status, queue: '' };
}
