import { addDays, fenOf, formatYuan, yuanOf } from '@contract';
import type { Order, OrderMoney, PaymentInput } from '@contract';
import { factoryDay, formatDate, formatDay } from '@/shared/text/dates';
import { displayName } from '@/shared/text/describe';

/** A deposit often comes some days before its order is entered. */
const USUAL_DAYS_BEFORE_ORDER = 31;

/** A mistyped year puts a payment at least about this far back. */
const USUAL_DAYS_BEFORE_TODAY = 300;

type Dated = Pick<Order, 'created_at' | 'imported'>;

function earlyDate({ paid_on }: PaymentInput, order: Dated): string | undefined {
  if (!paid_on) return undefined;
  const consequence = '会改变那个月及以后的对账单，请核对年份和月份。';
  // An imported order was placed at some unknown time before it was entered.
  const orderDay = order.imported ? undefined : factoryDay(order.created_at);
  if (orderDay && paid_on < addDays(orderDay, -USUAL_DAYS_BEFORE_ORDER)) {
    return `${formatDay(paid_on)} 比下单日期 ${formatDate(order.created_at)} 早了一个月以上，${consequence}`;
  }
  if (paid_on >= addDays(factoryDay(), -USUAL_DAYS_BEFORE_TODAY)) return undefined;
  return `${formatDay(paid_on)} 距今已超过 ${USUAL_DAYS_BEFORE_TODAY} 天，${consequence}`;
}

function twinOf({ amount, paid_on }: PaymentInput, { payments }: OrderMoney) {
  const twin = payments.find(
    (one) => one.amount === amount && one.paid_on === paid_on && !one.reversed && !one.reverses_id,
  );
  if (!twin) return undefined;
  return `${displayName(twin.user)}已登记过 ${formatDay(twin.paid_on)} 的一笔${twin.label} ${formatYuan(amount)}，请确认这是另一笔。`;
}

function excessOf({ amount }: PaymentInput, { outstanding }: OrderMoney) {
  const excess = outstanding === null ? 0 : fenOf(amount) - fenOf(outstanding);
  if (fenOf(amount) < 0 || excess <= 0) return undefined;
  return `登记后，已收将比合同金额多 ${formatYuan(yuanOf(excess))}。一笔款付几个订单时，请分别登记到各个订单。`;
}

/** Everything about a payment or refund that is allowed, but is probably a slip. */
export function doubtAbout(payment: PaymentInput, order: Dated, money?: OrderMoney) {
  const ofSum = money && (twinOf(payment, money) ?? excessOf(payment, money));
  return [earlyDate(payment, order), ofSum].join('') || undefined;
}
