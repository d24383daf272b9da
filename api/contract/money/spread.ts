import { fenOf, yuanOf } from './amounts';
import type { UnpaidOrder } from './customer-answers';
import type { AllocationInput } from './inputs';

type Spreadable = Pick<UnpaidOrder, 'order_id' | 'outstanding' | 'due' | 'due_since'>;

export interface Spread {
  /** What goes to the opening debt. It is sent as no allocation, since loose money pays that. */
  opening: string;
  /** Only the orders that get something, in the order in which they were given. */
  allocations: AllocationInput[];
  /** What is left over, and becomes credit. */
  rest: string;
}

/**
 * What a dialog proposes for a receipt: the opening debt first, then what is due, oldest first,
 * then the rest of each order. To spread a customer's credit, give that as the amount too.
 */
export function proposeSpread(
  amount: string,
  { credit, orders }: { credit: string; orders: readonly Spreadable[] },
): Spread {
  let left = Math.max(0, fenOf(amount));
  const take = (wanted: number) => {
    const taken = Math.min(left, Math.max(0, wanted));
    left -= taken;
    return taken;
  };
  const opening = take(-fenOf(credit));
  const shares = orders.map((order) => ({ ...order, fen: 0 }));
  const byAge = [...shares].sort((a, b) => a.order_id - b.order_id);
  const byDueDay = [...byAge].sort((a, b) => (a.due_since ?? '').localeCompare(b.due_since ?? ''));
  for (const share of byDueDay) share.fen = take(fenOf(share.due));
  for (const share of byAge) share.fen += take(fenOf(share.outstanding) - share.fen);
  return {
    opening: yuanOf(opening),
    allocations: shares
      .filter(({ fen }) => fen > 0)
      .map(({ order_id, fen }) => ({ order_id, amount: yuanOf(fen) })),
    rest: yuanOf(left),
  };
}
