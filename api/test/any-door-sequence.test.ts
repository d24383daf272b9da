import fc from 'fast-check';
import { counted, doorSteps, frames, line, problemsIn } from './support/doors';
import { useFactory } from './support/factory';
import { soak } from './support/soak';
import { items } from './support/staff';

const factory = useFactory();
const doors = doorSteps(factory);
const TYPES = ['door_frame', 'door_leaf'];
const sum = (rows, value) => rows.reduce((total, row) => total + value(row), 0);
const among = (choices, pick) => choices[pick % choices.length];
const FIGURES = ['quantity', 'inbound_quantity', 'outbound_quantity', 'reserved_quantity'];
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
    3,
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

/** Puts each type's totals on the lines, from the last one up. */
const countFromLast = ({ order_items, lines }) =>
  order_items.flatMap(({ product_type: { name }, inbound_quantity, outbound_quantity }) => {
    const left = { received: inbound_quantity, shipped: outbound_quantity };
    const own = lines.filter((door) => door.product_type_names.includes(name));
    return own.reverse().map((door) => {
      const received = Math.min(left.received, door.quantity);
      const shipped = Math.min(left.shipped, received);
      left.received -= received;
      left.shipped -= shipped;
      return counted(door, received, shipped, name);
    });
  });

/** Widens one line, and says that its doors must be made again, at times all but their leaves. */
function remake({ lines }, { pick }) {
  const chosen = among(lines, pick);
  const spared_parts = pick % 3 ? [] : chosen?.product_type_names.slice(1);
  return lines.map((door) =>
    door === chosen
      ? { ...door, width: (door.width ?? 0) + 100, remake: true, spared_parts }
      : door,
  );
}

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
  reject: [6, (order, { pick }) => factory.decide(batchOf(order, pick, 'pending'), 'rejected')],
  resubmitAsItWas: [
    2,
    (order, { pick }) => factory.resubmitBatch(batchOf(order, pick, 'rejected')),
  ],
  withdraw: [1, (order, { pick }) => factory.withdraw(batchOf(order, pick, 'pending'))],
  reverseAll: [2, (order, { pick }) => factory.reverse(receiptOf(order, pick))],
  recount: [3, (order, draw) => doors.recount(order.id, swap(order, draw))],
  countAfresh: [6, (order) => doors.recount(order.id, countFromLast(order))],
  remake: [4, (order, draw) => factory.amend(order.id, { doors: remake(order, draw) })],
  amend: [
    6,
    ({ id, lines }, { schedule }) =>
      factory.amend(id, {
        doors: schedule
          .map((drawn, at) => ({ ...drawn, id: lines[at]?.id, width: lines[at]?.width }))
          .reverse(),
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
    expect(part.inbound_quantity === null).toBe(order.needs_recount);
    if (order.needs_recount) continue;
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
    for (const figure of order.needs_recount ? ['quantity'] : FIGURES)
      expect(sum(ofType(parts), (part) => part[figure])).toBe(item[figure]);
  }
}

const onHandOf = (part) => part.inbound_quantity - part.outbound_quantity;

/** A line that changed its width has no stock left but what was spared. Other lines keep theirs. */
function expectRemade(before, after, draw) {
  for (const [at, { spared_parts, remake: isRemade, parts }] of remake(before, draw).entries()) {
    const left = parts.map((part) =>
      isRemade && !spared_parts.includes(part.product_type_name) ? 0 : onHandOf(part),
    );
    expect(after.lines[at].parts.map(onHandOf)).toEqual(left);
  }
}

/** How many ways there are to put this much received and shipped on lines of these sizes. */
function waysToPlace([size, ...rest], received, shipped) {
  if (size === undefined) return received === 0 && shipped === 0 ? 1 : 0;
  let ways = 0;
  for (let here = 0; here <= Math.min(size, received); here++) {
    for (let gone = 0; gone <= Math.min(here, shipped); gone++) {
      ways += waysToPlace(rest, received - here, shipped - gone);
    }
  }
  return ways;
}

const isAmbiguous = ({ order_items, lines }) =>
  order_items.some(({ product_type, inbound_quantity, outbound_quantity }) => {
    const own = lines.filter((door) => door.product_type_names.includes(product_type.name));
    return (
      waysToPlace(
        own.map((door) => door.quantity),
        inbound_quantity,
        outbound_quantity,
      ) > 1
    );
  });

test('no sequence of commands breaks the stock rule of a line, or parts the lines from the ledger', async () => {
  const succeeded = new Set();
  const seen = new Set();
  async function play(schedule, draws) {
    const id = schedule
      ? (await doors.order(schedule))[0]
      : await factory.stocked({ door_frame: 6, door_leaf: 6 }, { door_frame: 3 });
    // With some stock from the start, fewer draws are spent on an empty warehouse.
    for (const door of await doors.of(id)) await doors.receive(id, [frames(door, 2)]);
    let order = await read(id);
    for (const draw of draws) {
      const { status } = await COMMANDS[draw.name][1](order, draw);
      expect([200, 201, 400, 404, 409]).toContain(status);
      if (status >= 300) continue;
      succeeded.add(draw.name);
      const before = order;
      order = await read(id);
      // So none of the refused commands before it was stored.
      expect(order.version).toBe(before.version + 1);
      if (draw.name === 'remake') {
        expectRemade(before, order, draw);
        if (order.total_inbound_quantity < before.total_inbound_quantity) seen.add('scrapped');
      }
      if (before.door_count === null && order.door_count !== null) {
        expect(order.needs_recount).toBe(isAmbiguous(order));
      }
      if (before.needs_recount) {
        expect(order.total_inbound_quantity).toBe(before.total_inbound_quantity);
        expect(order.total_outbound_quantity).toBe(before.total_outbound_quantity);
        if (!order.needs_recount) seen.add('counted');
      }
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
  expect([...seen].sort()).toEqual(['counted', 'scrapped']);
  expect(await problemsIn(factory)).toEqual([]);
});
