import { REVIEWED_STATUSES } from '@contract';
import type { ChangeRequestStatus } from '@contract';
import { updateRow } from '@api/platform/database/rows';
import { ChangeRequestRow } from '../entities';
import type { OrderWrite } from './order-write';

export async function closeRequest(
  write: OrderWrite,
  id: number,
  approval_status: Exclude<ChangeRequestStatus, 'pending'>,
  approval_notes: string,
): Promise<void> {
  await updateRow(write.transaction, ChangeRequestRow, id, {
    approval_status,
    approval_notes,
    closed_by: write.actor.id,
    closed_at: write.now,
  });
  write.set({ open_change_request: null });
}

/** An open change request lapses with whichever command rejects, ends or deletes its order. */
export async function lapseRequest(write: OrderWrite): Promise<void> {
  const { open_change_request: request, status, deleted } = write.order;
  if (!request || (REVIEWED_STATUSES.includes(status) && !deleted)) return;
  const notes = status.endsWith('rejected') ? '订单被拒绝' : '订单已结束';
  await closeRequest(write, request.id, 'lapsed', notes);
  // This event goes first, so that the command's own event stays last and carries the new status.
  const to_status = write.record.order.status;
  write.events.unshift({ type: 'change_lapsed', to_status, notes, details: {} });
}
