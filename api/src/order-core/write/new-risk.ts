import { ORDER_FIELD_LABELS, PROGRESS_LABELS, isAtRisk } from '@contract';
import type { OrderWrite } from './order-write';

/** Tells the owner when a write has put the order at risk, whichever of its two dates moved. */
export function raiseNewRisk(write: OrderWrite): void {
  const { order, record, now } = write;
  const { progress, due_date } = order;
  if (!progress || !isAtRisk(order) || isAtRisk(record.order)) return;
  write.set({ progress: { ...progress, unseen_risk_at: now.toISOString() } });
  write.log('at_risk', {
    notes: `${PROGRESS_LABELS.expected_date} ${progress.expected_date}，晚于${ORDER_FIELD_LABELS.due_date} ${due_date}`,
  });
}
