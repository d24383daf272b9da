import { addDays, fenOf, formatYuan, yuanOf } from '@contract';
import type {
  CustomerMoney,
  CustomerReceipt,
  OrderMoney,
  Payment,
  PaymentInput,
  ReceiptInput,
} from '@contract';
import { factoryDay, formatDay } from '@/shared/text/dates';
import { displayName } from '@/shared/text/describe';

/** A deposit often comes some days before its order is entered. */
const USUAL_DAYS_BEFORE_ORDER = 31;

/** A mistyped year puts a payment at least about this far back. */
const USUAL_DAYS_BEFORE_TODAY = 300;

type Dated = { created_at: string; imported?: boolean };

function earlyDate({ paid_on }: PaymentInput, order?: Dated): string | undefined {
  if (!paid_on) return undefined;
  const consequence = '会改变那个月及以后的对账单，请核对年份和月份。';
  // An imported order was placed at some unknown time before it was entered.
  const orderDay = order && !order.imported ? factoryDay(order.created_at) : undefined;
  if (orderDay && paid_on < addDays(orderDay, -USUAL_DAYS_BEFORE_ORDER)) {
    return `${formatDay(paid_on)} 比下单日期 ${formatDay(orderDay)} 早了一个月以上，${consequence}`;
  }
  if (paid_on >= addDays(factoryDay(), -USUAL_DAYS_BEFORE_TODAY)) return undefined;
  return `${formatDay(paid_on)} 距今已超过 ${USUAL_DAYS_BEFORE_TODAY} 天，${consequence}`;
}

function twinOf({ amount, paid_on }: PaymentInput, earlier: (Payment | CustomerReceipt)[]) {
  const twin = earlier.find(
    (one) => one.amount === amount && one.paid_on === paid_on && !one.reversed,
  );
  if (!twin) return undefined;
  return `${displayName(twin.user)}已登记过 ${formatDay(twin.paid_on)} 的一笔${twin.label} ${formatYuan(amount)}，请确认这是另一笔。`;
}

function excessOver(owed: string | null | undefined, { amount }: PaymentInput) {
  const excess = owed ? fenOf(amount) - fenOf(owed) : 0;
  return fenOf(amount) > 0 && excess > 0 ? formatYuan(yuanOf(excess)) : undefined;
}

/**
 * Everything about an order's payment or refund that is allowed, but is probably a slip. A
 * colleague may have recorded the same transfer among the customer's `receipts`.
 */
export function doubtAboutPayment(
  payment: PaymentInput,
  order: Dated,
  money?: OrderMoney,
  receipts: CustomerReceipt[] = [],
) {
  const own = money?.payments.filter(({ reverses_id }) => !reverses_id) ?? [];
  const excess = excessOver(money?.outstanding, payment);
  const advice = money?.customer ? '请在客户页登记收款' : '请分别登记到各个订单';
  const ofSum =
    twinOf(payment, [...own, ...receipts]) ??
    (excess && `登记后，已收将比合同金额多 ${excess}。一笔款付几个订单时，${advice}。`);
  return [earlyDate(payment, order), ofSum].join('') || undefined;
}

/** The same for a receipt that is recorded on the customer. A customer who owes nothing is simply paying ahead. */
export function doubtAboutReceipt(
  receipt: ReceiptInput,
  { orders, balance }: CustomerMoney,
  receipts: CustomerReceipt[],
) {
  const oldestPaid = orders.find(({ order_id }) =>
    receipt.allocations?.some((share) => share.order_id === order_id),
  );
  const excess = fenOf(balance) > 0 ? excessOver(balance, receipt) : undefined;
  const ofSum =
    twinOf(receipt, receipts) ?? (excess && `这笔款比该客户的全部未收多 ${excess}，请核对金额。`);
  return [earlyDate(receipt, oldestPaid), ofSum].join('') || undefined;
}
