import type { BatchRow, EventDetails, Line } from './entities';

/** A batch as the timeline remembers it. */
export const snapshotOf = (
  direction: 'inbound' | 'outbound',
  { id, batch_number }: Pick<BatchRow, 'id' | 'batch_number'>,
  lines: readonly Line[],
): EventDetails['batch'] => ({
  id,
  direction,
  batch_number,
  lines: lines.map(({ product_type_id, quantity }) => ({ product_type_id, quantity })),
});
