import fc from 'fast-check';
import { doorSteps, line, problemsIn } from './support/doors';
import { useFactory } from './support/factory';
import { soak } from './support/soak';
import { items } from './support/staff';

const factory = useFactory();
const doors = doorSteps(factory);
const TYPES = ['door_frame', 'door_leaf'];
const sum = (rows, value) => rows.reduce((total, row) => total + value(row), 0);
const among = (choices, pick) => choices[pick % choices.length];
const NONE = { id: 999_999 };

const batchOf = (order, pick, status) =>
  (
    among(
      order.outbound_batches.filter((batch) => batch.approval_status === status),
      pick,
    ) ?? NONE
  ).id;
const receiptOf = (order, pick) => (among(order.inbound_batches, pick) ?? NONE).id;

/** The drawn type and quantity, of one line or two. Half the time, lines that have some of it. */
function picks({ lines }, { pick, type, quantity }) {
  const stocked = lines.filter(({ parts }) =>
    parts.some((part) => part.product_type_name === type && part.inbound_quantity > 0),
  );
  const choices = pick >= 50 && stocked.length > 0 ? stocked : lines;
  const chosen = (pick % 4 ? [pick] : [pick, pick + 1]).map((at) => among(choices, at) ?? NONE);
  return chosen.map(({ id }) => ({ door_id: id, product_type_name: type, quantity }));
}

const amounts = ({ type, quantity }) => ({ [type]: quantity });

/** Each way of saying what a command moves. */
const WAYS = {
  'by line': (order, draw) => ({
    doors: picks(order, draw),
    batch_items: undefined,
    quantity: undefined,
  }),
  'by type': (_order, draw) => ({ batch_items: items(amounts(draw)) }),
};

const MOVES = {
  receive: [6, (order, draw, what) => factory.receive(order.id, amounts(draw), what)],
  askToShip: [5, (order, draw, what) => factory.askToShip(order.id, amounts(draw), what)],
  resubmit: [
    2,
    (order, { pick }, what) => factory.resubmitBatch(batchOf(order, pick, 'rejected'), what),
  ],
  reverse: [3, (order, { pick }, what) => doors.reverse(receiptOf(order, pick), what)],
  scrap: [2, (order, _draw, what) => doors.scrap(order.id, what)],
  takeBack: [
    3,
    (order, { pick }, what) =>
      doors.takeBack(batchOf(order, pick, 'approved'), { ...what, scrap: pick % 2 === 0 }),
  ],
};

/** Swaps what two lines hold of one part. */
const swap = (order, { pick, type }) => {
  const pair = [pick, pick + 1].map((at) => among(order.lines, at) ?? { ...NONE, parts: [] });
  return pair.map(({ id }, at) => ({
    inbound_quantity: 0,
    outbound_quantity: 0,
    ...pair[1 - at].parts.find((part) => part.product_type_name === type),
    door_id: id,
    product_type_name: type,
  }));
};

/** Each command with its weight. None is checked first, so many are rightly refused. */
const COMMANDS = {
  ...Object.fromEntries(
    Object.entries(MOVES).flatMap(([name, [weight, move]]) =>
      Object.entries(WAYS).map(([way, what]) => [
        `${name} ${way}`,
        [weight, (order, draw) => move(order, draw, what(order, draw))],
      ]),
    ),
  ),
  approve: [6, (order, { pick }) => factory.decide(batchOf(order, pick, 'pending'))],
  reject: [4, (order, { pick }) => factory.decide(batchOf(order, pick, 'pending'), 'rejected')],
  resubmitAsItWas: [
    2,
    (order, { pick }) => factory.resubmitBatch(batchOf(order, pick, 'rejected')),
  ],
  withdraw: [1, (order, { pick }) => factory.withdraw(batchOf(order, pick, 'pending'))],
  reverseAll: [2, (order, { pick }) => factory.reverse(receiptOf(order, pick))],
  recount: [3, (order, draw) => doors.recount(order.id, swap(order, draw))],
  amend: [
    6,
    ({ id, lines }, { schedule }) =>
      factory.amend(id, {
        doors: schedule.map((drawn, at) => ({ ...drawn, id: lines[at]?.id })).reverse(),
      }),
  ],
};

const anySchedule = fc
  .array(fc.tuple(fc.integer({ min: 2, max: 5 }), fc.constantFrom(TYPES, TYPES, [TYPES[0]])), {
    minLength: 2,
    maxLength: 4,
  })
  .map((lines) =>
    lines.map(([quantity, product_type_names]) => line('FM', quantity, { product_type_names })),
  );

const anyDraw = fc.record({
  name: fc.oneof(
    ...Object.entries(COMMANDS).map(([name, [weight]]) => ({
      weight,
      arbitrary: fc.constant(name),
    })),
  ),
  pick: fc.nat(99),
  type: fc.constantFrom(TYPES[0], ...TYPES),
  quantity: fc.constantFrom(1, 1, 2),
  schedule: anySchedule,
});

const read = async (id) => ({ ...(await factory.order(id)), lines: await doors.of(id) });

async function expectAllToAddUp(order) {
  const parts = order.lines.flatMap((door) =>
    door.parts.map((part) => ({ ...part, quantity: door.quantity })),
  );
  for (const part of parts) {
    expect(Math.min(part.outbound_quantity, part.reserved_quantity)).toBeGreaterThanOrEqual(0);
    expect(part.outbound_quantity + part.reserved_quantity).toBeLessThanOrEqual(
      part.inbound_quantity,
    );
    expect(part.inbound_quantity).toBeLessThanOrEqual(part.quantity);
  }
  expect(order.door_count).toBe(sum(order.lines, (door) => door.quantity) || null);
  const { results: ledger } = await factory.ledger({ order_id: order.id, from: '2000-01-01' });
  for (const item of order.order_items) {
    const ofType = (rows) => rows.filter((row) => row.product_type_name === item.product_type.name);
    const moved = sum(
      ofType(ledger),
      (row) => row.opening + row.inbound - row.outbound + row.adjustment,
    );
    expect(moved).toBe(item.inbound_quantity - item.outbound_quantity);
    if (order.door_count === null) continue;
    for (const figure of ['quantity', 'inbound_quantity', 'outbound_quantity', 'reserved_quantity'])
      expect(sum(ofType(parts), (part) => part[figure])).toBe(item[figure]);
  }
}

test('no sequence of commands breaks the stock rule of a line, or parts the lines from the ledger', async () => {
  const succeeded = new Set();
  async function play(schedule, draws) {
    const id = schedule
      ? (await doors.order(schedule))[0]
      : await factory.stocked({ door_frame: 6, door_leaf: 6 }, { door_frame: 3 });
    let order = await read(id);
    for (const draw of draws) {
      const { status } = await COMMANDS[draw.name][1](order, draw);
      expect([200, 201, 400, 404, 409]).toContain(status);
      if (status >= 300) continue;
      succeeded.add(draw.name);
      const { version } = order;
      order = await read(id);
      // So none of the refused commands before it was stored.
      expect(order.version).toBe(version + 1);
      await expectAllToAddUp(order);
    }
  }

  await fc.assert(
    fc.asyncProperty(
      fc.option(anySchedule, { freq: 2 }),
      fc.array(anyDraw, { minLength: 80, maxLength: 80 }),
      play,
    ),
    { seed: 20260302, numRuns: soak(6, 30), unbiased: true, endOnFailure: true },
  );
  expect([...succeeded].sort()).toEqual(Object.keys(COMMANDS).sort());
  expect(await problemsIn(factory)).toEqual([]);
});
