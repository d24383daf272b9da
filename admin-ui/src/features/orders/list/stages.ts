import { ORDER_STATUS, ORDER_STATUSES, QUEUE_LABELS } from '@contract';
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

/** No order stays in this status: its label belongs to the group that follows technical approval. */
const PASSING: OrderStatus = 'technically_approved';

/** The choices of the status filter. */
export const STAGES = Object.fromEntries([
  ...ORDER_STATUSES.filter((status) => status !== PASSING).map(
    (status) => [status, statusLabel(status)] as const,
  ),
  ...GROUPS.map((queue) => [`queue:${queue}`, QUEUE_LABELS[queue]] as const),
]);

export const stageOf = ({ status, queue }: OrderFilter) =>
  status?.[0] ?? (queue && `queue:${queue}`);

export function filterForStage(stage: string) {
  const [status, queue] = stage.split(':');
  return queue ? { status: '', queue } : { status, queue: '' };
}
