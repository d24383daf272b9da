import type { OrderRow } from '../entities';

/** An order's open mentions, with defaults for the fields that their stored form may omit. */
export const mentionsOn = (order: Pick<OrderRow, 'open_mentions'>) =>
  (order.open_mentions ?? []).map((stored) => ({
    stored,
    kind: stored.is_approval ? ('approval' as const) : ('question' as const),
    userId: stored.user_id,
    addresseeId: stored.addressee_id ?? stored.user_id,
    sequence: stored.sequence ?? 0,
  }));
