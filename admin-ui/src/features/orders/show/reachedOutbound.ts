import { STOCKED_STATUSES } from '@contract';
import type { Order } from '@contract';

/** Whether there is anything to say of the order's shipping. */
export const hasReachedOutbound = ({ status, outbound_batches }: Order) =>
  STOCKED_STATUSES.includes(status) || status === 'completed' || outbound_batches.length > 0;
