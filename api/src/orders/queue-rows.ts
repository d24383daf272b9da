import type { EntityManager } from 'typeorm';
import type { ApprovalStatus, QueueRow } from '@contract';
import { presentQueueFields, presentSummary } from '@api/order-core/present/present-order';
import { loadOrders } from '@api/order-core/read/load-orders';
import { referenced } from '@api/order-core/read/order-record';
import type { OrderRecord } from '@api/order-core/read/order-record';

function presentQueueRow(record: OrderRecord): QueueRow {
  const receipt = record.latestReceipt;
  const count = (status: ApprovalStatus) =>
    record.parts.outbound.filter((batch) => batch.approval_status === status).length;
  return {
    last_receiver: receipt ? record.person(receipt.user_id) : null,
    outbound_batch_counts: {
      pending: count('pending'),
      approved: count('approved'),
      rejected: count('rejected'),
      withdrawn: count('withdrawn'),
    },
    // Last, for speed, as in `presentOrder`.
    ...presentSummary(record),
    ...presentQueueFields(record),
  };
}

/** The short rows of a queue, in the order of the ids. They show more than the order list does. */
export async function loadQueueRows(reader: EntityManager, ids: number[]): Promise<QueueRow[]> {
  const records = await loadOrders(reader, ids);
  const recordsById = new Map(records.map((record) => [record.order.id, record]));
  return ids.map((id) => presentQueueRow(referenced(recordsById, id)));
}
