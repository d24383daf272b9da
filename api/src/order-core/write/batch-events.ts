import type { BatchRow, EventDetails, TypeQuantity } from '../entities';

/** A batch as the timeline remembers it. */
export const snapshotOf = (
  direction: 'inbound' | 'outbound',
  { id, batch_number }: Pick<BatchRow, 'id' | 'batch_number'>,
  lines: readonly TypeQuantity[],
): EventDetails['batch'] => ({
  id,
  direction,
  batch_number,
  lines: lines.map(({ product_type_id, quantity }) => ({ product_type_id, quantity })),
});
