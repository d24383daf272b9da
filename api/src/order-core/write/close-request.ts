import { REVIEWED_STATUSES } from '@contract';
import type { ChangeRequestStatus } from '@contract';
import { updateRow } from '@api/platform/database/rows';
import { ChangeRequestRow } from '../entities';
import type { OrderChange } from './order-write';

export async function closeRequest(
  change: OrderChange,
  id: number,
  approval_status: Exclude<ChangeRequestStatus, 'pending'>,
  approval_notes: string,
): Promise<void> {
  await updateRow(change.transaction, ChangeRequestRow, id, {
    approval_status,
    approval_notes,
    closed_by: change.actor.id,
    closed_at: change.now,
  });
  change.set({ open_change_request: null });
}

/** An open change request lapses with whichever command rejects, ends or deletes its order. */
export async function lapseRequest(change: OrderChange): Promise<void> {
  const { open_change_request: request, status, deleted } = change.order;
  if (!request || (REVIEWED_STATUSES.includes(status) && !deleted)) return;
  const notes = status.endsWith('rejected') ? '订单被拒绝' : '订单已结束';
  await closeRequest(change, request.id, 'lapsed', notes);
  // First, so that the command's own event stays the last and carries the new status.
  const to_status = change.record.order.status;
  change.events.unshift({ type: 'change_lapsed', to_status, notes, details: {} });
}
