import { DifferenceKinds1799000100000 } from '../../db/migrations/1799000100000-difference-kinds';
import { expectRefusal, ok } from './support/client';
import { doorSteps, line } from './support/doors';
import { useFactory } from './support/factory';

const factory = useFactory();
const doors = doorSteps(factory);

const marks = (count, prefix = 'M') => Array.from({ length: count }, (_, at) => `${prefix}${at}`);
const linesOf = (count, prefix?) => marks(count, prefix).map((mark) => line(mark, 2));
const remarked = (lines, remarks) => lines.map((door) => ({ ...door, remarks }));

test('an event carries its first 20 lines and a count, and the rest are paged', async () => {
  const [id, ...lines] = await doors.order(linesOf(45));
  ok(await factory.amend(id, { doors: remarked(lines, '加闭门器'), contact: '李工' }));
  const events = await factory.events(id);
  const amended = events.at(-1);
  expect(events.map((event) => event.line_count).slice(-2)).toEqual([0, 45]);
  const carried = amended.changes.filter(({ field }) => field === 'door_line');
  expect(amended.changes).toContainEqual(expect.objectContaining({ field: 'contact' }));

  const path = `orders/events/${amended.id}/lines/`;
  const all = await doors.all(path);
  expect(all.map(({ label }) => label)).toEqual(marks(45));
  expect(carried).toEqual(all.slice(0, 20));
  expect(await factory.salesman.read(`${path}?page_size=20&page=3`)).toMatchObject({
    count: 45,
    next: null,
    results: all.slice(40),
  });

  const newest = await factory.salesman.read(`orders/${id}/events/?order=DESC&page_size=2`);
  expect(newest.count).toBe(events.length);
  expect(newest.results.map((event) => event.id)).toEqual([amended.id, events.at(-2).id]);
});

test("a deleted order's lines and requests are hidden with it", async () => {
  const [id, ...lines] = await doors.order(linesOf(2));
  ok(await factory.amend(id, { doors: remarked(lines, '加闭门器') }));
  const event = (await factory.events(id)).at(-1);
  const { change_request } = ok(await factory.requestChange(id, { project_name: '别的项目' }));
  ok(await factory.admin.delete(`orders/${id}/delete/`));
  expectRefusal(await factory.admin.get(`orders/events/${event.id}/lines/`), 404);
  expectRefusal(
    await factory.admin.get(`orders/change-requests/${change_request.id}/details/`),
    404,
  );
});

test("an order's list cuts a closed request's lines short, and its own address gives all", async () => {
  const [id, ...lines] = await doors.order(linesOf(25));
  // A remark that reads like a stored difference must not be counted as one.
  const revised = [...remarked(lines.slice(2), '"kind":"removed"'), ...linesOf(21, 'N')];
  const { change_request: asked } = ok(
    await factory.requestChange(id, { doors: revised, project_name: '别的项目' }),
  );
  const listed = async () =>
    (await factory.salesman.read(`orders/${id}/change-requests/`)).results[0];
  expect(asked.doors.counts).toEqual({ added: 21, changed: 23, removed: 2 });
  expect((await listed()).doors).toEqual(asked.doors);

  ok(await factory.withdrawChange(asked.id));
  const { added, changed } = asked.doors;
  const closed = await listed();
  expect(closed.changes).toEqual(asked.changes);
  expect(closed.doors).toEqual({
    ...asked.doors,
    added: added.slice(0, 20),
    changed: changed.slice(0, 20),
  });
  const whole = await factory.salesman.read(`orders/change-requests/${asked.id}/details/`);
  expect(whole.doors).toEqual(asked.doors);

  // Version 0.1.0 stored differences without their kinds.
  const runner = factory.platform.database.source.createQueryRunner();
  await runner.query('UPDATE change_request_differences SET kind = NULL');
  await new DifferenceKinds1799000100000().up(runner);
  await runner.release();
  expect(await listed()).toEqual(closed);
});
