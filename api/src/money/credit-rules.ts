import { fenOf, formatYuan, overCreditMessage, overOutstandingMessage, yuanOf } from '@contract';
import type { AllocationInput, ExpectedFigures } from '@contract';
import type { CustomerSumsRow, MoneyEntryRow } from '@api/order-core/entities';
import type { MoneyEntries } from '@api/order-core/read/money-entries';
import { balanceOf } from '@api/order-core/read/money-sums.queries';
import { badField, Refusal, wrongState } from '@api/platform/refusal';

// The rules that keep a customer's money from being spent twice. All sums are in fen.

type Credit = Pick<CustomerSumsRow, 'credit' | 'opening'>;

/** An order whose lock is held, with its money. */
export interface LockedOrder {
  id: number;
  order_number: string;
  deleted: boolean;
  money: MoneyEntries;
}

/** What a receipt's allocations have left on each order, as pairs of its id and the fen. */
export function sharesOf(allocations: MoneyEntryRow[]): [number, number][] {
  const shares = new Map<number, number>();
  for (const { order_id, allocated } of allocations) {
    if (order_id) shares.set(order_id, (shares.get(order_id) ?? 0) + allocated);
  }
  return [...shares].filter(([, fen]) => fen !== 0);
}

export function requireAsSeen(
  sums: Credit & Parameters<typeof balanceOf>[0],
  seen: ExpectedFigures,
) {
  const differs = (fen: number, yuan?: string) => yuan !== undefined && fenOf(yuan) !== fen;
  if (
    differs(balanceOf(sums), seen.expected_balance) ||
    differs(sums.credit, seen.expected_credit)
  ) {
    throw new Refusal(
      'stale_version',
      '该客户的账刚有变动，本次没有保存。请核对最新的数字后再提交',
    );
  }
}

/** Later allocations and refunds can use only credit above 0, so loose money pays the old debt first. */
export function requireCredit({ credit }: Credit, fen: number, use: 'allocations' | 'amount') {
  const usable = Math.max(0, credit);
  if (fen <= usable) return;
  throw badField(use, overCreditMessage(use === 'amount' ? '退款' : '分配', yuanOf(usable)));
}

/** An order can always take back its own payments, or a mistaken one could never be voided. */
const roomOf = ({ amount, paid, allocated }: MoneyEntries) =>
  Math.max(0, (amount ?? 0) - paid, -allocated);

export function requireRoom({ order_number, money }: LockedOrder, allocation: AllocationInput) {
  const fen = fenOf(allocation.amount);
  const refusal = (message: string) => badField('allocations', message);
  if (money.paid + fen < 0) {
    throw refusal(
      `从订单 ${order_number} 转出的金额不能超过它的已收款 ${formatYuan(yuanOf(money.paid))}`,
    );
  }
  const room = roomOf(money);
  if (fen <= room) return;
  throw refusal(
    money.amount === null
      ? `订单 ${order_number} 还没有合同金额，不能分配`
      : overOutstandingMessage(order_number, yuanOf(room)),
  );
}

/** What was received or prepaid, less what is allocated or refunded. */
const unspent = ({ credit, opening }: Credit) => credit + Math.max(0, opening);

/**
 * Refuses to take away money that has been spent. A merge can offset a spent prepayment against a
 * debt, so a shortfall that a write does not deepen is no reason to refuse it.
 */
export function requireUnspent(before: Credit, after: Credit, what: string): void {
  const shortfall = Math.min(0, unspent(before)) - unspent(after);
  if (shortfall <= 0) return;
  throw wrongState(
    `这笔钱有 ${formatYuan(yuanOf(shortfall))} 已经分配给订单或退给客户，不能${what}。` +
      '请先从订单转回预收款，或红冲退款',
  );
}

/**
 * How much of a receipt's share of an order a void must find in the credit. That is allowed only if
 * the money cannot be allocated to the order again, since the receipt could otherwise never be
 * voided: the order has no room for it, or it has gone to the opening debt.
 */
export function movedBackOf(order: LockedOrder, share: number, { credit }: Credit): number {
  const { order_number, deleted, money } = order;
  const missing = share - money.paid;
  if (missing <= 0) return 0;
  const wasRefunded = money.paidItself < 0;
  const canGoBack = !deleted && missing <= Math.min(roomOf(money), credit);
  if (!wasRefunded && !canGoBack) return missing;
  const remedy = wasRefunded
    ? '红冲该订单的退款'
    : `把转为预收款的 ${formatYuan(yuanOf(missing))} 分配回该订单`;
  throw wrongState(`红冲后订单 ${order_number} 的已收款将小于 0，请先${remedy}`);
}
