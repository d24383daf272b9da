import { can } from '../common';
import type { Authority } from '../common';
import type { OrderStatus } from '../order-core';
import { formatYuan } from './amounts';

export const NO_CUSTOMER = '未指定客户';

/**
 * `amount` and `cancellation` alter what an order costs. `payment` and `reversal` alter what has
 * been received, on an order or from a customer. An `allocation` moves a customer's money onto an
 * order, or back.
 */
export const MONEY_ENTRY_LABELS = {
  amount: '合同金额',
  cancellation: '订单取消',
  payment: '收款',
  reversal: '红冲',
  allocation: '分配',
  opening: '期初欠款',
  terms: '付款条件',
} as const;
export type MoneyEntryKind = keyof typeof MONEY_ENTRY_LABELS;

const BEFORE_PLACEMENT: readonly OrderStatus[] = [
  'pending',
  'technically_approved',
  'technically_rejected',
  'order_placement_pending',
  'order_placement_rejected',
];

export const maySetAmount = (
  person: Authority,
  order: { status: OrderStatus; owner: { id: number } },
): boolean =>
  can(person, 'money.record') ||
  (can(person, 'money.view') &&
    person.id === order.owner.id &&
    BEFORE_PLACEMENT.includes(order.status));

export const overRefundMessage = (paid: string): string =>
  `退款不能超过该订单的已收款 ${formatYuan(paid)}`;

export const NO_AMOUNT_REASON = '修改合同金额时必须填写原因';

export const NO_OPENING_REASON = '修改期初欠款时必须填写原因';

export const overCreditMessage = (what: '分配' | '退款', credit: string): string =>
  `${what}不能超过该客户未分配的预收款 ${formatYuan(credit)}`;

export const overOutstandingMessage = (orderNumber: string, outstanding: string): string =>
  `分配给订单 ${orderNumber} 的金额不能超过它的未收款 ${formatYuan(outstanding)}`;

export const DELETION_WOULD_CLEAR_DEBT =
  '该订单已经发货，又有合同金额，不能删除，否则客户的欠款会被抹掉。确实不该收款时，请先把合同金额改为 0';
