import { Alert, AlertTitle, Box } from '@mui/material';
import type { OrderEvent } from '@contract';
import { useVerbQuery } from '@/shared/api/useVerbQuery';
import { formatDateTime } from '@/shared/text/dates';
import { displayName } from '@/shared/text/describe';
import { LoadFailure } from '@/shared/ui/LoadFailure';

const ofReviews = (events: OrderEvent[]) =>
  events.filter(
    ({ type }) => type === 'technically_rejected' || type === 'order_placement_rejected',
  );

/**
 * Other batches that were rejected since the last approval count too, since the same doors may be
 * back under a new number.
 */
function ofBatch(events: OrderEvent[], batchId: number) {
  const lastApproval = events.findLast(({ type }) => type === 'outbound_approved')?.id ?? 0;
  return events.filter(
    ({ id, type, batch }) =>
      type === 'outbound_rejected' && (batch?.id === batchId || id > lastApproval),
  );
}

/**
 * Lists the reasons for an order's earlier rejections, latest first. With `batchId` it lists those
 * for shipping it.
 */
export function EarlierRejections({ orderId, batchId }: { orderId: number; batchId?: number }) {
  const query = useVerbQuery('getOrderEvents', { id: orderId });
  if (!query.data) return <LoadFailure query={query} whatFailed="获取此前的审核记录失败" />;
  const rejections = batchId ? ofBatch(query.data, batchId) : ofReviews(query.data);
  if (rejections.length === 0) return null;
  return (
    <Alert severity="warning" role="note" aria-label="此前的拒绝">
      <AlertTitle>此前被拒绝过 {rejections.length} 次</AlertTitle>
      {rejections.toReversed().map(({ id, label, actor, created_at, notes, batch }) => (
        <Box key={id} sx={{ whiteSpace: 'pre-line' }}>
          {formatDateTime(created_at)} {displayName(actor)} {label}
          {batch && `（${batch.batch_number}）`}：{notes}
        </Box>
      ))}
    </Alert>
  );
}
