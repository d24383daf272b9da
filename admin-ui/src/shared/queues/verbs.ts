import type { DueState, Order, OutboundBatch, Page, QueueName } from '@contract';
import { api } from '@/shared/api/api';
import type { CallOptions } from '@/shared/api/api';
import type { PageParams } from '@/shared/api/verbs';

/** A list route, optionally narrowed to one of the queues within it. */
export interface OrderSource {
  list:
    | 'pending'
    | 'order-placement-pending'
    | 'technically-approved'
    | 'warehouse-orders'
    | 'paginated';
  queue?: QueueName;
}

export interface BatchSource {
  list: 'my' | 'pending-approval';
}

export const queueVerbs = {
  getOrderQueue: (
    { list, ...query }: OrderSource & PageParams & { due?: DueState },
    options?: CallOptions,
  ) => api.get<Page<Order>>(`orders/${list}/`, query, options),

  getOutboundBatches: ({ list, ...query }: BatchSource & PageParams, options?: CallOptions) =>
    api.get<Page<OutboundBatch>>(`orders/outbound-batches/${list}/`, query, options),
};
