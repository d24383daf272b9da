import { addDays } from '@contract';
import { factoryDay } from '@/shared/text/dates';
import { doubtAboutPayment, doubtAboutReceipt } from './payment-doubts';

const daysAgo = (days) => addDays(factoryDay(), -days);
const orderOf = (days, imported = false) => ({
  created_at: `${daysAgo(days)}T04:00:00Z`,
  imported,
});
const paymentOf = (days) => ({ amount: '100.00', paid_on: daysAgo(days) });

test.each([
  ['a year before its order', 365, orderOf(0), '比下单日期'],
  ['two months before its order', 70, orderOf(10), '比下单日期'],
  ['a year ago, for an older order', 365, orderOf(400), '距今已超过'],
  ['a year ago, for an imported order', 365, orderOf(0, true), '距今已超过'],
])('a payment dated %s is questioned', (_, days, order, words) => {
  expect(doubtAboutPayment(paymentOf(days), order)).toContain(words);
});

test.each([
  ['a week before its order', 7, orderOf(0)],
  ['last month, for an older order', 35, orderOf(90)],
  ['before its order was imported', 90, orderOf(0, true)],
])('a payment dated %s is not', (_, days, order) => {
  expect(doubtAboutPayment(paymentOf(days), order)).toBeUndefined();
});

test('one doubt does not hide another', () => {
  const money = { payments: [], outstanding: '60.00' };
  expect(doubtAboutPayment(paymentOf(365), orderOf(0), money)).toMatch(/比下单日期.*多 ¥40\.00/);
});

const receiptOf = (days, fields = {}) => ({
  ...paymentOf(days),
  label: '收款',
  user: { full_name: '周敏' },
  ...fields,
});

test("a transfer that is on the customer's account is questioned on an order too, unless voided", () => {
  const doubt = (receipt) => doubtAboutPayment(paymentOf(0), orderOf(0), undefined, [receipt]);
  expect(doubt(receiptOf(0))).toContain('周敏已登记过');
  expect(doubt(receiptOf(0, { reversed: true }))).toBeUndefined();
});

test('a receipt is questioned when it is repeated, above the whole debt or oddly dated', () => {
  const orders = [{ order_id: 1, ...orderOf(0) }];
  const doubt = (receipt, balance, earlier = []) =>
    doubtAboutReceipt(receipt, { balance, orders }, earlier);
  const allocations = [{ order_id: 1, amount: '100.00' }];
  expect(doubt(paymentOf(0), '100.00', [receiptOf(0)])).toContain('另一笔');
  expect(doubt(paymentOf(0), '10.00')).toContain('多 ¥90.00');
  expect(doubt({ ...paymentOf(70), allocations }, '100.00')).toContain('比下单日期');
  expect(doubt(paymentOf(365), '100.00')).toContain('距今已超过');
  expect(doubt(paymentOf(70), '0.00')).toBeUndefined();
});
