import { ORDER_FIELD_LABELS, PROGRESS_LABELS, isAtRisk } from '@contract';
import type { OrderWrite } from './order-write';

/**
 * Tells the owner when a write has put the order at risk, whichever of its two dates moved. A
 * further delay is the owner's to-do again, since the customer was given the earlier date.
 */
export function raiseNewRisk(write: OrderWrite): void {
  const { order, record, now } = write;
  const { progress, due_date } = order;
  if (!progress?.expected_date || !isAtRisk(order)) return;
  const isNew = !isAtRisk(record.order);
  const hasSlipped = progress.expected_date > (record.order.progress?.expected_date ?? '');
  if (isNew || (hasSlipped && !progress.unseen_risk_at))
    write.set({ progress: { ...progress, unseen_risk_at: now.toISOString() } });
  if (!isNew) return;
  write.log('at_risk', {
    notes: `${PROGRESS_LABELS.expected_date} ${progress.expected_date}，晚于${ORDER_FIELD_LABELS.due_date} ${due_date}`,
  });
}
