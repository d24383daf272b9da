import type { EntityManager } from 'typeorm';
import type { ApprovalStatus, FileField, QueueRow } from '../../contract';
import { byId, groupedBy, loadPeople } from '../order-core/read/load-orders';
import { referenced } from '../order-core/read/order-record';
import { instantOf } from '../platform/database/rows';
import { loadSummaries } from './order-summaries';
import {
  countOutboundBatches,
  selectFileNames,
  selectProgress,
  selectStandingReceipts,
} from './queue-rows.queries';
import type { StoredTime } from './queue-rows.queries';

const when = (time?: StoredTime | null) => (time ? instantOf(time).toISOString() : null);

/** Short rows with what only queues show, which the order list need not pay for. */
export async function loadQueueRows(reader: EntityManager, ids: number[]): Promise<QueueRow[]> {
  if (ids.length === 0) return [];
  const summaries = await loadSummaries(reader, ids);
  const progress = await selectProgress(reader, ids);
  const filesOf = groupedBy(await selectFileNames(reader, ids), 'order_id');
  const countsOf = groupedBy(await countOutboundBatches(reader, ids), 'order_id');
  const receipts = await selectStandingReceipts(reader, ids);
  const people = await loadPeople(reader, [
    ...progress.flatMap((row) => [row.technically_reviewed_by, row.production_sheet_uploaded_by]),
    ...receipts.map(({ user_id }) => user_id),
  ]);
  const person = (id?: number | null) => (id ? referenced(people, id) : null);
  const progressById = byId(progress);
  const receiptsOf = groupedBy(receipts, 'order_id');

  return summaries.map((summary) => {
    const { id } = summary;
    const row = referenced(progressById, id);
    const receipt = receiptsOf(id).at(-1);
    const fileName = (wanted: FileField) =>
      filesOf(id).find(({ field }) => field === wanted)?.name ?? null;
    const count = (status: ApprovalStatus) =>
      countsOf(id).find(({ approval_status }) => approval_status === status)?.amount ?? 0;
    return {
      ...summary,
      status_changed_at: instantOf(row.status_changed_at).toISOString(),
      change_warnings: JSON.parse(row.change_warnings) as string[],
      needs_recheck: Boolean(row.needs_recheck),
      needs_recount: Boolean(row.needs_recount),
      order_file_name: fileName('order_file'),
      technical_cutting_sheet_name: fileName('technical_cutting_sheet'),
      production_sheet_name: fileName('production_sheet'),
      technically_reviewed_by: person(row.technically_reviewed_by),
      technical_review_date: when(row.technical_review_date),
      production_sheet_uploaded_by: person(row.production_sheet_uploaded_by),
      production_sheet_uploaded_at: when(row.production_sheet_uploaded_at),
      production_started_at: when(row.production_started_at),
      inbound_at: when(receipt?.inbound_at),
      last_receiver: person(receipt?.user_id),
      outbound_completed_at: when(row.outbound_completed_at),
      outbound_batch_counts: {
        pending: count('pending'),
        approved: count('approved'),
        rejected: count('rejected'),
        withdrawn: count('withdrawn'),
      },
    };
  });
}
