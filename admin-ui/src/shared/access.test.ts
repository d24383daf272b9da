import { CAPABILITIES } from '@contract';
import { canOpen, isAllowed } from './access';

const admin = { id: 1, capabilities: CAPABILITIES };
const onlooker = { id: 2, capabilities: [] };

test('refuses even an admin whatever has no rule', () => {
  expect(isAllowed(admin, 'invoices', 'list')).toBe(false);
  expect(isAllowed(admin, 'orders', 'export')).toBe(false);
  expect(canOpen(admin, '/admin/users/3')).toBe(false);
});

test('tells an order from the form for a new one', () => {
  expect(canOpen(onlooker, '/orders/12')).toBe(true);
  expect(canOpen(onlooker, '/orders/new?copy=12')).toBe(false);
  expect(isAllowed(onlooker, 'orders', 'create')).toBe(false);
  expect(canOpen(admin, '/orders/new?copy=12')).toBe(true);
});
