import { ok } from './support/client';
import { useFactory } from './support/factory';

const factory = useFactory();
const QUEUE = 'orders/outbound-batches/pending-approval/';
const PLATE = '浙A·D5821';

const pageOf = async (query = {}) => ok(await factory.finance.get(QUEUE).query(query));
const idsOf = async (query?) => (await pageOf(query)).results.map(({ id }) => id);

let first, alone, second, other, third, nextDay;

beforeAll(async () => {
  const load = async (vehicle, batch_number) => {
    const id = await factory.stocked({ door_frame: 4 });
    return ok(await factory.askToShip(id, { door_frame: 2 }, { vehicle, batch_number })).batch.id;
  };
  // The first five are on one day in the factory's zone, and on two in UTC.
  await factory.moveClockTo('2030-03-10T07:00:00+08:00');
  first = await load(PLATE, 'B');
  alone = await load('', 'C');
  second = await load('浙ａ d5821', 'F');
  await factory.moveClockTo('2030-03-10T23:00:00+08:00');
  other = await load('浙B·00001', 'A');
  third = await load(PLATE, 'D');
  await factory.moveClockTo('2030-03-11T00:30:00+08:00');
  nextDay = await load(PLATE, 'E');
});

test('the batches of one vehicle and day stay together, in every sort and across pages', async () => {
  const together = [first, second, third, alone, other, nextDay];
  expect(await idsOf()).toEqual(together);
  expect(await idsOf({ duty: 'decideOutbound' })).toEqual(together);
  expect(await idsOf({ sort: 'due_date' })).toEqual(together);
  expect(await idsOf({ sort: 'batch_number' })).toEqual([
    other,
    first,
    third,
    second,
    alone,
    nextDay,
  ]);
  const pages = [];
  for (const page of [1, 2, 3]) pages.push(await pageOf({ page, page_size: 2, view: 'summary' }));
  expect(pages.flatMap(({ results }) => results.map(({ id }) => id))).toEqual(together);
  for (const page of pages)
    expect(page).toMatchObject({ count: 6, trucks: [[first, second, third]] });
  expect(pages[0].results[0].vehicle).toBe(PLATE);
});

test('a search narrows the rows, and still names the whole truck', async () => {
  const { order } = (await pageOf()).results[1];
  expect(await pageOf({ q: order.order_number })).toMatchObject({
    results: [{ id: second }],
    trucks: [[first, second, third]],
  });
});

test('a poll sees a truck change on another page, and a decided batch leaves its truck', async () => {
  const path = `${QUEUE}?view=summary&page_size=1`;
  const { etag } = (await factory.finance.get(path)).headers;
  const poll = () => factory.finance.get(path).set('If-None-Match', etag);
  expect((await poll()).status).toBe(304);
  ok(await factory.admin.put(`orders/outbound-batches/${other}/labels/`, { vehicle: PLATE }));
  expect(ok(await poll()).trucks).toEqual([[first, second, other, third]]);

  for (const id of [first, second, other]) ok(await factory.decide(id));
  expect((await pageOf()).trucks).toEqual([]);
  expect(await idsOf()).toEqual([alone, third, nextDay]);
});
