import type { OutboundBatch } from '@contract';
import { useVerbQuery } from '@/shared/api/useVerbQuery';

/**
 * Reads the labels that a batch had when it was last rejected, in the form's shape. Rejection frees
 * them, so only the timeline still has them. The result is undefined until the timeline has been
 * read.
 */
export function useFreedRanges({ id, order_id }: OutboundBatch): string | undefined {
  const { data = [], isFetchedAfterMount } = useVerbQuery('getOrderEvents', { id: order_id });
  if (!isFetchedAfterMount) return undefined;
  const rejection = data.findLast(
    ({ type, batch }) => type === 'outbound_rejected' && batch?.id === id,
  );
  return (rejection?.changes ?? []).map(({ before }) => before).join('\n');
}
