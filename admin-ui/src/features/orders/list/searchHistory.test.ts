import { filterOf, readSearches, saveSearch } from './searchHistory';

test('a saved search keeps every filter that the list offers', () => {
  const stored = new Map();
  globalThis.localStorage = {
    getItem: (key) => stored.get(key),
    setItem: (key, text) => stored.set(key, text),
  };
  const filter = {
    q: '滨江',
    search_type: 'project_name',
    status: ['pending'],
    queue: 'rejected',
    due: 'overdue',
    changed: 'true',
    duty: ['resubmit'],
    mine: 'true',
    customer_id: 7,
    held: 'true',
    order_type: 'customer',
    user_id: 3,
    created_from: '2026-03-01',
    created_to: '2026-03-31',
  };
  saveSearch(1, filter, { field: 'created_at', order: 'DESC' });
  expect(filterOf(readSearches(1)[0])).toEqual(filter);
});
