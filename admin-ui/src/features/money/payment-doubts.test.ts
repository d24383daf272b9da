import { addDays } from '@contract';
import { factoryDay } from '@/shared/text/dates';
import { doubtAbout } from './payment-doubts';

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
  expect(doubtAbout(paymentOf(days), order)).toContain(words);
});

test.each([
  ['a week before its order', 7, orderOf(0)],
  ['last month, for an older order', 35, orderOf(90)],
  ['before its order was imported', 90, orderOf(0, true)],
])('a payment dated %s is not', (_, days, order) => {
  expect(doubtAbout(paymentOf(days), order)).toBeUndefined();
});

test('one doubt does not hide another', () => {
  const money = { payments: [], outstanding: '60.00' };
  expect(doubtAbout(paymentOf(365), orderOf(0), money)).toMatch(/比下单日期.*多 ¥40\.00/);
});
