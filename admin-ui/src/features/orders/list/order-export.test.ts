import { collectOrderRows, orderTable } from './order-export';

const order = (id) => ({
  id,
  order_number: `FD${id}`,
  order_items: [],
  user: { username: 'li' },
  status: 'pending',
});

/** Exports 1,201 orders, while `meanwhile` changes the list after each page is served. */
async function exportWhile(meanwhile) {
  const orders = Array.from({ length: 1201 }, (_, at) => order(1201 - at));
  let calls = 0;
  const fetchPage = async (page, size) => {
    const answer = { data: orders.slice((page - 1) * size, page * size), total: orders.length };
    meanwhile(orders, ++calls);
    return answer;
  };
  const controls = { signal: new AbortController().signal, onProgress() {} };
  const rows = await collectOrderRows(fetchPage, controls);
  return [rows.map(([number]) => number), orders.map((each) => each.order_number)];
}

test.each([
  ['nothing changes', () => {}],
  ['an order is created', (orders) => orders.unshift(order(2000))],
  ['an order is deleted', (orders) => orders.shift()],
  ['an order moves to the front', (orders) => orders.unshift(orders.pop())],
])('every order is exported once when %s between pages', async (_, change) => {
  const [exported, listed] = await exportWhile((orders, call) => call === 1 && change(orders));
  expect(exported).toEqual(listed);
});

test('a list that never holds still fails with a message, not with missing rows', async () => {
  await expect(exportWhile((orders) => orders.shift())).rejects.toThrow('订单不断变动');
});

test('the stage and the expected date get columns only if some order has progress', async () => {
  const lastTwoOf = async (orders) => {
    const controls = { signal: new AbortController().signal, onProgress() {} };
    const fetchPage = async () => ({ data: orders, total: orders.length });
    const { columns, rows } = orderTable(await collectOrderRows(fetchPage, controls));
    return [columns.map(({ header }) => header), ...rows].map((row) =>
      row.slice(columns.length - 2),
    );
  };
  const progress = { stage: { name: '焊接' }, expected_date: '2027-03-08' };
  expect((await lastTwoOf([order(1)]))[0]).not.toContain('工序');
  expect(await lastTwoOf([order(2), { ...order(1), progress }])).toEqual([
    ['工序', '预计完工'],
    [null, null],
    ['焊接', '2027-03-08'],
  ]);
});
