import { ORDER_STATUS, QUEUE_LABELS } from '@contract';
import type { CountFilter, QueueName, StatusLook, Tone } from '@contract';

const QUEUE_TONES: Partial<Record<QueueName, Tone>> = { rejected: 'danger', finished: 'success' };

/** A count is named and coloured after the status or queue that it counts. */
export function lookOfCount({ status, queue }: CountFilter): StatusLook {
  if (status) return ORDER_STATUS[status];
  if (queue) return { label: QUEUE_LABELS[queue], tone: QUEUE_TONES[queue] ?? 'active' };
  return { label: '订单总数', tone: 'neutral' };
}

export const OVERVIEW_POLL = { pollMs: 30_000 };
