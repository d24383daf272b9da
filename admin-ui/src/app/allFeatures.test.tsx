import { CAPABILITIES, TODOS } from '@contract';
import { access, FEATURES, PAGES } from './allFeatures';

const { canOpen, isAllowed } = access;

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

test('no two features declare the same address or verb', () => {
  const names = [
    ...PAGES.map(({ path }) => path),
    ...FEATURES.flatMap(({ verbs = {} }) => Object.keys(verbs)),
  ];
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

test('every kind of to-do is listed on a page that has a menu entry to count it', () => {
  const inMenu = PAGES.filter(({ menu }) => menu).map(({ path }) => path);
  for (const { page } of Object.values(TODOS)) expect(inMenu).toContain(page);
});
