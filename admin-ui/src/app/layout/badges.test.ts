import { badgeOf } from './badges';

test('an order with two to-dos in the order list counts once', () => {
  const groups = [
    { kind: 'resubmit', page: '/orders', count: 1 },
    { kind: 'reply', page: '/orders', count: 1 },
    { kind: 'requestOutbound', page: '/outbound', count: 1 },
  ];
  const todos = { total: 3, order_list_count: 1, groups };
  expect(badgeOf(todos, '/orders')).toEqual({ kinds: ['resubmit', 'reply'], count: 1 });
  expect(badgeOf(todos, '/outbound').count).toBe(1);
  expect(badgeOf(todos).count).toBe(2);
});
