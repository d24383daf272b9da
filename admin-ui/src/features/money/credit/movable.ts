import { fenOf } from '@contract';
import type { OrderMoney } from '@contract';

/**
 * The fen that an order can take from its customer's credit. Even a paid order can take back its
 * own payments, which it must do before it moves to another customer.
 */
export const movableOnto = ({ customer, outstanding, allocated }: OrderMoney): number =>
  Math.min(fenOf(customer?.credit ?? '0'), Math.max(fenOf(outstanding ?? '0'), -fenOf(allocated)));

/** What is proposed to go back: the overpayment, or else all that came from the account. */
export function proposedBack({ outstanding, allocated, paid }: OrderMoney): number {
  const overpaid = -fenOf(outstanding ?? '0');
  return Math.min(fenOf(paid), overpaid > 0 ? overpaid : fenOf(allocated));
}
