import type { InboundBatch, Order, OutboundBatch } from '@contract';
import { useVerbQuery } from '@/shared/api/useVerbQuery';

export const hasSchedule = (order: Pick<Order, 'door_count'>) => order.door_count !== null;

/**
 * An order's whole schedule, read again when its version moves. Meanwhile the earlier lines stay,
 * with `isPlaceholderData`. An order without a schedule reads nothing.
 */
export const useDoors = (order: Pick<Order, 'id' | 'version' | 'door_count'>) =>
  useVerbQuery(
    'getDoors',
    { id: order.id, version: order.version },
    { enabled: hasSchedule(order), keepsLast: true },
  );

export type Batch = InboundBatch | OutboundBatch;

/** A batch has no lines if it was made while its order had no schedule. */
export const hasLines = (batch: Batch) => batch.doors_named || batch.doors_assumed;

/** What a batch holds, by line and part. A batch without lines reads nothing. */
export const useBatchDoors = (batch?: Batch) =>
  useVerbQuery(
    'getBatchDoors',
    batch && 'inbound_at' in batch
      ? { id: batch.id, direction: 'inbound', version: batch.reversed_quantity }
      : { id: batch?.id ?? 0, direction: 'outbound', version: batch?.version ?? 0 },
    { enabled: batch !== undefined && hasLines(batch) },
  );
