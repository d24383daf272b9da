import type { OutboundBatch } from '@contract';
import { useVerbQuery } from '@/shared/api/useVerbQuery';

/**
 * The labels that a batch had when it was last rejected, as its form takes them. Rejection frees
 * them, so only the timeline still has them. Undefined until that is read.
 */
export function useFreedRanges({ id, order_id }: OutboundBatch): string | undefined {
  const { data = [], isFetchedAfterMount } = useVerbQuery('getOrderEvents', { id: order_id });
  if (!isFetchedAfterMount) return undefined;
  const rejection = data.findLast(
    ({ type, batch }) => type === 'outbound_rejected' && batch?.id === id,
  );
  return (rejection?.changes ?? []).map(({ before }) => before).join('\n');
}
