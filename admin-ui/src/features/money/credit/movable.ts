import { fenOf } from '@contract';
import type { OrderMoney } from '@contract';

/**
 * The fen that an order can take from its customer's credit. Even a paid order can take back its
 * own payments, which it must do before it moves to another customer.
 */
export const movableOnto = ({ customer, outstanding, allocated }: OrderMoney): number =>
  Math.min(fenOf(customer?.credit ?? '0'), Math.max(fenOf(outstanding ?? '0'), -fenOf(allocated)));

/** An order without an amount counts as 0. */
export const overpaidOf = ({ amount, paid }: OrderMoney): number =>
  fenOf(paid) - fenOf(amount ?? '0');

/** What is proposed to go back: the overpayment, or else all that came from credit. */
export function proposedBack(money: OrderMoney): number {
  const overpaid = overpaidOf(money);
  return Math.min(fenOf(money.paid), overpaid > 0 ? overpaid : fenOf(money.allocated));
}
