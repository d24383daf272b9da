import { APPROVAL_STATUS } from '@contract';
import type { ApprovalStatus, QueueRow } from '@contract';
import { Badge } from '@/shared/ui/badges';

const MOST_PRESSING_FIRST: ApprovalStatus[] = ['pending', 'rejected', 'approved'];

/** Counts the order's batches that are in its most pressing approval status. */
export function OrderApprovalBadge({ order }: { order: QueueRow }) {
  for (const status of MOST_PRESSING_FIRST) {
    const count = order.outbound_batch_counts[status];
    const { label, tone } = APPROVAL_STATUS[status];
    if (count > 0) return <Badge label={`${count} 个${label}`} tone={tone} />;
  }
  return <Badge label="无出库批次" tone="neutral" />;
}
