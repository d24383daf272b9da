import { orderSummaryResponse } from '../contract';
import { ok } from './support/client';
import { useFactory } from './support/factory';

const factory = useFactory();
const SHORT = 'orders/all/?view=summary';
let stocked;

beforeAll(async () => {
  stocked = await factory.stocked({ door_frame: 10, door_leaf: 8 });
  const { batch } = await factory.ship(stocked, { door_frame: 4, door_leaf: 2 });
  ok(await factory.takeBack(batch.id, { door_frame: 1 }));
  ok(await factory.askToShip(stocked, { door_leaf: 3 }));
  ok(await factory.finance.post(`orders/${stocked}/hold/`, { scope: 'all', reason: '欠款' }));
  for (let count = 0; count < 3; count++)
    await factory.orderAt('pending', undefined, { customer: '宏达建设' });
  ok(await factory.cancel(stocked + 1));
  const { customer_id } = await factory.order(stocked + 2);
  ok(await factory.finance.post(`customers/${customer_id}/hold/`, { reason: '对账' }));
});

test('a short row is part of the full one, with no batches or links', async () => {
  const { results: full } = await factory.salesman.read('orders/all/');
  const expected = full.map((order) => orderSummaryResponse.parse(order));
  expect(expected.map(({ hold }) => hold?.source)).toEqual([
    'customer',
    'customer',
    undefined,
    'order',
  ]);
  expect(await factory.salesman.read(SHORT)).toMatchObject({ count: 4 });
  expect((await factory.salesman.read(SHORT)).results).toEqual(expected);
  expect(await factory.salesman.read('resources/orders?view=summary')).toEqual(expected);
  expect(ok(await factory.salesman.list('orders', { filter: { view: 'summary' } }))).toEqual(
    expected,
  );
  expect(JSON.stringify(expected)).not.toMatch(/_batches|\/api\/files/);
});

test('a poll gets 304 until an order, a name or the total changes', async () => {
  const page = `${SHORT}&page_size=4&sort=created_at`;
  let { etag } = (await factory.salesman.get(page)).headers;
  const poll = () => factory.salesman.get(page).set('If-None-Match', etag);
  const { id } = factory.order_clerk.user;
  for (const change of [
    () => factory.amend(stocked, { project_name: '改名的项目' }),
    () => factory.admin.put(`resources/users/${id}`, { full_name: '新名字' }),
    () => factory.admin.put('resources/product-types/1', { display_name: '新类型' }),
    () => factory.create(),
  ]) {
    expect((await poll()).status).toBe(304);
    ok(await change());
    const answer = await poll();
    expect(answer.body.results).toHaveLength(4);
    ({ etag } = answer.headers);
  }
  expect((await factory.anonymous.get(page).set('If-None-Match', etag)).status).toBe(401);
});

test('long JSON is compressed, and short is not', async () => {
  const encodingOf = async (path) => (await factory.admin.get(path)).headers['content-encoding'];
  expect(await encodingOf('orders/all/')).toBe('gzip');
  expect(await encodingOf('orders/stats/')).toBeUndefined();
});
