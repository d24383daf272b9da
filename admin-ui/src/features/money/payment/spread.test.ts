import { readSpread } from './spread';

const orderOf = (order_id, outstanding) => ({
  order_id,
  order_number: `D${order_id}`,
  outstanding,
  due: '0.00',
  due_since: null,
});
const MONEY = { credit: '-100.00', orders: [orderOf(1, '300.00'), orderOf(2, '500.00')] };

test('what the user leaves unallocated pays the opening debt, and then becomes credit', () => {
  expect(readSpread({ 1: '', 2: '￥２５０' }, '600.00', MONEY)).toMatchObject({
    allocations: [{ order_id: 2, amount: '250.00' }],
    opening: 10000,
    rest: 25000,
    problem: undefined,
  });
});

test.each([
  [{ 1: '300.01' }, '不能超过它的未收款 ¥300.00'],
  [{ 1: '300', 2: '300.01' }, '多出 ¥0.01'],
  [{ 1: '-1' }, '不能是负数'],
  [{ 1: '12,5' }, 'D1 的金额请用数字'],
  [{ 3: '100' }, '刚刚被付清或转走'],
])('%j is refused', (typed, sentence) => {
  expect(readSpread(typed, '600.00', MONEY).problem).toContain(sentence);
});
