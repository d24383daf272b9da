import {
  fenOf,
  formatYuan,
  overOutstandingMessage,
  proposeSpread,
  readAmount,
  sumBy,
  yuanOf,
} from '@contract';
import type { AllocationInput, CustomerMoney, UnpaidOrder } from '@contract';

/** What the user typed for each order, by its id. It is null while the proposal stands. */
export type TypedShares = Record<number, string> | null;

export interface Share {
  order: UnpaidOrder;
  text: string;
  fen: number;
  problem?: string;
}

function readShare(order: UnpaidOrder, text = ''): Share {
  const { fen, problem } = text.trim() ? readAmount(text) : { fen: 0, problem: undefined };
  const refused = (problem: string) => ({ order, text, fen: 0, problem });
  if (fen === undefined) return refused(`订单 ${order.order_number} 的金额${problem}`);
  if (fen < 0) return refused(`订单 ${order.order_number} 的金额不能是负数`);
  if (fen > fenOf(order.outstanding)) {
    return refused(overOutstandingMessage(order.order_number, order.outstanding));
  }
  return { order, text, fen };
}

/** Where an amount goes: to each order, to the opening debt, and what is left to credit. */
export function readSpread(
  typed: TypedShares,
  amount: string,
  money: Pick<CustomerMoney, 'credit' | 'orders'>,
) {
  const texts: Record<number, string> =
    typed ??
    Object.fromEntries(
      proposeSpread(amount, money).allocations.map((one) => [one.order_id, one.amount]),
    );
  const shares = money.orders.map((order) => readShare(order, texts[order.order_id]));
  const left = Math.max(0, fenOf(amount)) - sumBy(shares, ({ fen }) => fen);
  const opening = Math.max(0, Math.min(left, -fenOf(money.credit)));
  const allocations: AllocationInput[] = shares
    .filter(({ fen }) => fen > 0)
    .map(({ order, fen }) => ({ order_id: order.order_id, amount: yuanOf(fen) }));

  // Money that was meant for such an order must not slip into credit unnoticed.
  const hasLostOrder = Object.entries(texts).some(
    ([id, text]) => text.trim() && !money.orders.some(({ order_id }) => order_id === Number(id)),
  );
  const problem =
    shares.find((share) => share.problem)?.problem ??
    (hasLostOrder ? '有订单刚刚被付清或转走，请重新分配' : undefined) ??
    (left < 0 ? `分配的合计多出 ${formatYuan(yuanOf(-left))}` : undefined);
  return { shares, allocations, left, opening, rest: left - opening, problem };
}
