import { isFinal } from '@contract';
import type { HoldState } from '@contract';
import type { OrderRow, StoredHold } from '../entities';

export type HoldInForce = StoredHold & HoldState;

/** The order's own hold comes first: it never stops less than a customer's does. */
export function holdInForce(
  order: Pick<OrderRow, 'hold' | 'status' | 'deleted'>,
  customersHold: StoredHold | null | undefined,
): HoldInForce | null {
  if (order.hold) return { ...order.hold, source: 'order' };
  const inherited = !isFinal(order) && !order.deleted && customersHold;
  return inherited ? { ...inherited, source: 'customer' } : null;
}
