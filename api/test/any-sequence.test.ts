import fc from 'fast-check';
import { TODO_KINDS, isFinal } from '@contract';
import { DAY } from '@api/platform/clock';
import { file, ok } from './support/client';
import { useFactory } from './support/factory';
import { SEED, soak } from './support/soak';
import { items } from './support/staff';

const factory = useFactory();
const TYPES = ['door_frame', 'door_leaf'];
const sum = (rows, value) => rows.reduce((total, row) => total + value(row), 0);
const quantityIn = (lines, type) =>
  sum(lines, (line) => (line.product_type_name === type ? line.quantity : 0));

/** Picks among the batches that the command suits, or failing that among the rest. */
function batchId(batches, pick, ...statuses) {
  const suited = batches.filter((batch) => statuses.includes(batch.approval_status));
  const choices = suited.length > 0 && pick % 5 > 0 ? suited : batches;
  return choices[pick % choices.length]?.id ?? 999_999;
}

const MENTIONED = ['salesman', 'finance', 'admin'];
const anyone = (pick) => factory[MENTIONED[pick % MENTIONED.length]];

/** Takes a step on an outbound batch as whoever owns it now. */
function asBatchOwner(order, id, step) {
  const batch = order.outbound_batches.find((one) => one.id === id);
  return step(id, factory[batch?.owner.username ?? 'order_clerk']);
}

const requestId = (order) => order.open_change_request?.id ?? 999_999;

const ONWARD = {
  pending: ({ id }, { pick }) =>
    pick % 4 ? factory.reviewTechnical(id) : factory.rejectTechnical(id),
  order_placement_pending: ({ id }, { pick }) =>
    pick % 4 ? factory.reviewPlacement(id) : factory.rejectPlacement(id),
  order_placement_approved: ({ id }) => factory.uploadSheet(id),
  ready_for_production: ({ id }) => factory.start(id),
};

/** Each command with its weight. None is checked first, so many are rightly refused. */
const COMMANDS = {
  onward: [
    6,
    (order, draw) =>
      ONWARD[order.status]?.(order, draw) ??
      factory[order.owner.username].put(`orders/${order.id}/resubmit/`, {}),
  ],
  receive: [12, ({ id }, { amounts }) => factory.receive(id, amounts)],
  askToShip: [12, ({ id }, { amounts }) => factory.askToShip(id, amounts)],
  approve: [
    10,
    (order, { pick }) => factory.decide(batchId(order.outbound_batches, pick, 'pending')),
  ],
  reject: [
    3,
    (order, { pick }) =>
      factory.decide(batchId(order.outbound_batches, pick, 'pending'), 'rejected'),
  ],
  resubmitBatch: [
    5,
    (order, { pick, amounts }) =>
      asBatchOwner(order, batchId(order.outbound_batches, pick, 'rejected'), (id, by) =>
        factory.resubmitBatch(id, { batch_items: items(amounts) }, by),
      ),
  ],
  withdraw: [
    2,
    (order, { pick }) =>
      asBatchOwner(
        order,
        batchId(order.outbound_batches, pick, 'pending', 'rejected'),
        factory.withdraw,
      ),
  ],
  takeBack: [
    4,
    (order, { pick, amounts }) =>
      factory.takeBack(batchId(order.outbound_batches, pick, 'approved'), amounts),
  ],
  reverse: [5, (order, { pick }) => factory.reverse(batchId(order.inbound_batches, pick))],
  completeInbound: [3, ({ id }) => factory.warehouse_clerk.post(`orders/${id}/complete-inbound/`)],
  completeOutbound: [5, ({ id }) => factory.completeOutbound(id)],
  amend: [3, ({ id }, { amounts }) => factory.amend(id, { order_items: items(amounts) })],
  replaceSheet: [
    1,
    ({ id }) =>
      factory.technician.put(`orders/${id}/files/production_sheet/`, {
        reason: '改',
        file: file(),
      }),
  ],
  assign: [
    2,
    ({ id }, { pick }) => factory.assign(id, pick % 3 ? factory.order_clerk : factory.admin),
  ],
  handOver: [1, () => factory.handOver(factory.admin, factory.order_clerk)],
  comment: [3, ({ id }, { pick }) => factory.comment(id, anyone(pick), [anyone(pick >> 2)])],
  dismiss: [1, ({ id }, { pick }) => anyone(pick).post(`orders/${id}/dismiss-mention/`)],
  correctDueDate: [
    2,
    ({ id, owner }, { pick }) =>
      factory.amend(id, { due_date: `2027-06-${10 + (pick % 20)}` }, factory[owner.username]),
  ],
  requestChange: [
    5,
    ({ id, owner }, { amounts, pick }) =>
      factory.requestChange(
        id,
        { order_items: items({ ...ORDERED, ...amounts }), remarks: `第${pick}版` },
        factory[owner.username],
      ),
  ],
  withdrawChange: [
    2,
    (order) => factory.withdrawChange(requestId(order), factory[order.owner.username]),
  ],
  approveChange: [4, (order) => factory.decideChange(requestId(order))],
  rejectChange: [2, (order) => factory.decideChange(requestId(order), 'rejected')],
  confirmSheets: [3, ({ id }) => factory.confirmSheets(id)],
  acknowledge: [2, ({ id }) => factory.warehouse_clerk.post(`orders/${id}/acknowledge-change/`)],
  hold: [
    1,
    ({ id }, { pick }) =>
      factory.finance.post(`orders/${id}/hold/`, {
        scope: pick % 2 ? 'all' : 'shipping',
        reason: '欠款',
      }),
  ],
  release: [4, ({ id }) => factory.finance.post(`orders/${id}/release/`, { reason: '已付' })],
  cancel: [1, ({ id }) => factory.cancel(id)],
  close: [1, ({ id }) => factory.closeOrder(id)],
};

/** How far a command that succeeded moves the order's version. */
function versionsTaken(name, body) {
  if (name === 'handOver') return Number(body.order_count + body.batch_count > 0);
  const leaveIt = ['comment', 'dismiss', 'requestChange', 'withdrawChange', 'rejectChange'];
  return leaveIt.includes(name) ? 0 : 1;
}

/** Who owes whom a reply after a command that succeeded, worked out from the draws and the owners. */
function owingAfter(owing, { name, pick }, before, after) {
  const { admin, order_clerk } = factory;
  const [owner, nextOwner] = [before, after].map((order) => factory[order.owner.username]);
  const moved = (from, to) => owing.map((pair) => pair.map((one) => (one === from ? to : one)));
  if (name === 'assign') return moved(owner, nextOwner);
  if (name === 'handOver') return moved(admin, order_clerk);
  if (name === 'rejectChange' && owner !== admin) return [...owing, [owner, admin]];
  if (name !== 'comment' && name !== 'dismiss') return owing;
  const writer = anyone(pick);
  const askers = owing.filter(([asked]) => asked === writer).map(([, asker]) => asker);
  const told = name === 'comment' ? [anyone(pick >> 2), ...askers] : [];
  return [...owing, ...told.map((one) => [one, writer])].filter(([asked]) => asked !== writer);
}

const anyDraw = fc.record({
  name: fc.oneof(
    ...Object.entries(COMMANDS).map(([name, [weight]]) => ({
      weight,
      arbitrary: fc.constant(name),
    })),
  ),
  pick: fc.nat(99),
  amounts: fc.dictionary(fc.constantFrom(...TYPES), fc.constantFrom(1, 1, 2), {
    minKeys: 1,
    maxKeys: 2,
    noNullPrototype: true,
  }),
});

const ORDERED = { door_frame: 2, door_leaf: 2 };

const STARTS = {
  created: () => factory.orderAt('pending', ORDERED),
  started: () => factory.orderAt('in_production', ORDERED),
  rejected: async () => {
    const { batch } = ok(await factory.askToShip(await factory.stocked(ORDERED), ORDERED));
    return ok(await factory.decide(batch.id, 'rejected')).order.id;
  },
  shipped: async () => (await factory.ship(await factory.stocked(ORDERED), ORDERED)).order.id,
};

const tour = (amounts, names) => names.split(/\s+/).map((name) => ({ name, pick: 3, amounts }));

/** Between them these make every command succeed, which random draws do only by chance. */
const TOURS = {
  created: tour(
    { door_frame: 1 },
    `onward requestChange withdrawChange requestChange rejectChange requestChange approveChange
     confirmSheets onward onward replaceSheet acknowledge onward hold release correctDueDate
     assign handOver comment dismiss amend receive reverse cancel`,
  ),
  started: tour(
    ORDERED,
    `receive completeInbound askToShip withdraw askToShip reject resubmitBatch approve
     completeOutbound takeBack askToShip approve close`,
  ),
};

/** Worked out from the batches alone, not from the server's sums. */
function expectStockRule(order) {
  const ofStatus = (status) =>
    order.outbound_batches.filter((batch) => batch.approval_status === status);
  for (const type of TYPES) {
    const total = (batches, list = 'batch_items') =>
      sum(batches, (batch) => quantityIn(batch[list], type));
    const item = order.order_items.find(({ product_type }) => product_type.name === type);
    const received = total(order.inbound_batches.filter((batch) => !batch.reversed));
    const shipped = total(ofStatus('approved')) - total(ofStatus('approved'), 'returns');
    const reserved = total(ofStatus('pending'));
    expect(shipped).toBeGreaterThanOrEqual(0);
    expect(shipped + reserved).toBeLessThanOrEqual(received);
    expect(received).toBeLessThanOrEqual(item?.quantity ?? 0);
    if (item)
      expect(item).toMatchObject({
        inbound_quantity: received,
        outbound_quantity: shipped,
        reserved_quantity: reserved,
      });
  }
}

const isOver = (order) =>
  ['completed', 'cancelled'].includes(order.status) || order.outbound_completed;

/** Each page's list, and whether it offers this order a step that leads onward. */
const PAGES = [
  ['technician', 'pending/?', () => true],
  ['admin', 'order-placement-pending/?', () => true],
  ['order_clerk', 'my/?queue=rejected', () => true],
  ['technician', 'technically-approved/?', (order) => order.status === 'order_placement_approved'],
  ['warehouse_clerk', 'warehouse-orders/?queue=to-produce', () => true],
  [
    'warehouse_clerk',
    'warehouse-orders/?queue=in-production',
    (order) => order.remaining_inbound_quantity > 0,
  ],
  [
    'order_clerk',
    'warehouse-orders/?queue=pending-outbound',
    (order) => order.remaining_outbound_quantity > 0 || order.can_complete_outbound,
  ],
];

async function isWithinReach(order) {
  for (const [role, list] of PAGES.filter(([, , offersStep]) => offersStep(order))) {
    if ((await factory[role].read(`orders/${list}&id=${order.id}`)).count === 1) return true;
  }
  return false;
}

/** What waits for one person reaches that person, whoever owns the order and however it ended. */
async function expectPersonalTodos(order, owing) {
  const has = async (person, kind) =>
    (await factory.ordersAwaiting(person, kind)).includes(order.id);
  for (const person of [...MENTIONED, 'order_clerk'].map((name) => factory[name])) {
    expect(await has(person, 'reply')).toBe(owing.some(([asked]) => asked === person));
  }
  if (!order.status.endsWith('rejected')) return;
  for (const name of ['order_clerk', 'admin']) {
    expect(await has(factory[name], 'resubmit')).toBe(order.owner.username === name);
  }
}

const BESIDE_THE_STEPS = [
  'reply',
  'readApproval',
  'decideChange',
  'confirmSheets',
  'acknowledgeChange',
];

/** A change reaches whoever must act on it, and is never all that an unfinished order waits for. */
async function expectToBeAwaited(order) {
  const waitsFor = async (role, duty) =>
    ok(await factory[role].get('orders/all/').query({ id: order.id, duty })).count === 1;
  expect([
    await waitsFor('admin', 'decideChange'),
    await waitsFor('technician', 'confirmSheets'),
    await waitsFor('warehouse_clerk', 'acknowledgeChange'),
  ]).toEqual([
    order.open_change_request !== null,
    order.needs_recheck,
    order.change_warnings.length > 0 && (isFinal(order) || !isOver(order)),
  ]);
  if (isFinal(order) || order.status.endsWith('rejected')) {
    expect(order).toMatchObject({ open_change_request: null, needs_recheck: false });
  }
  if (isOver(order) || order.hold) return;
  const steps = TODO_KINDS.filter((kind) => !BESIDE_THE_STEPS.includes(kind));
  for (const role of ['warehouse_clerk', 'order_clerk', 'finance', 'technician', 'admin']) {
    if (await waitsFor(role, steps)) return;
  }
  throw new Error(`Nobody is asked to carry on an order that is ${order.status}.`);
}

async function expectLedgerToBalance(order, today, isDeleted) {
  const { results } = await factory.ledger({ order_id: order.id, from: today, to: today });
  for (const line of results)
    expect(line.opening + line.inbound - line.outbound + line.adjustment).toBe(line.closing);
  expect(sum(results, (line) => line.closing)).toBe(
    isDeleted || isOver(order) ? 0 : order.remaining_outbound_quantity,
  );
}

const reversedOf = (order) => sum(order.inbound_batches, (batch) => batch.reversed_quantity);

test('no sequence of commands breaks the stock rule, strands an order or changes a past period that was right', async () => {
  const succeeded = new Set();
  let day = Date.parse('2027-01-01T04:00:00Z');
  const today = () => new Date(day).toISOString().slice(0, 10);
  const figuresOn = async (id, date) =>
    (await factory.ledger({ order_id: id, from: date, to: date })).results.map((line) => ({
      ...line,
      deleted: 0,
      remark: 0,
    }));

  async function play(start, days) {
    let order = await factory.order(await STARTS[start]());
    let owing = [];
    const pastDays = {};
    let lastReversalDay = '';
    for (const draws of days) {
      await factory.moveClockTo((day += DAY));
      for (const draw of draws) {
        const { status, body } = await COMMANDS[draw.name][1](order, draw);
        expect([200, 201, 400, 404, 409]).toContain(status);
        const after = await factory.order(order.id);
        expect(after.version).toBe(
          order.version + (status < 300 ? versionsTaken(draw.name, body) : 0),
        );
        if (status >= 300) continue;
        succeeded.add(draw.name);
        if (reversedOf(after) > reversedOf(order)) lastReversalDay = today();
        owing = owingAfter(owing, draw, order, after);
        order = body.order ?? after;
        await expectPersonalTodos(after, owing);
        await expectToBeAwaited(after);
        expectStockRule(after);
        expect(await isWithinReach(after)).toBe(!isOver(after));
        await expectLedgerToBalance(after, today(), false);
      }
      pastDays[today()] = await figuresOn(order.id, today());
    }
    await factory.moveClockTo((day += DAY));
    ok(await factory.admin.delete(`orders/${order.id}/delete/`));
    await expectLedgerToBalance(order, today(), true);
    let opening;
    for (const date in pastDays) {
      const lines = await figuresOn(order.id, date);
      // Only a later reversal may change a day, and it leaves the books whole.
      if (date >= lastReversalDay) expect(lines).toEqual(pastDays[date]);
      const total = (field, of = lines) => sum(of, (line) => line[field]);
      expect(total('outbound')).toBe(total('outbound', pastDays[date]));
      expect(lines.filter((line) => line.closing < 0)).toEqual([]);
      if (opening !== undefined) expect(total('opening')).toBe(opening);
      opening = total('closing');
    }
  }

  for (const [start, draws] of Object.entries(TOURS)) await play(start, [draws]);
  expect([...succeeded].sort()).toEqual(Object.keys(COMMANDS).sort());

  const anyDay = fc.array(anyDraw, { minLength: 20, maxLength: 20 });
  for (const [index, start] of Object.keys(STARTS).entries()) {
    await fc.assert(
      fc.asyncProperty(fc.tuple(anyDay, anyDay), (days) => play(start, days)),
      { seed: SEED * 10 + index, numRuns: soak(1, 5), unbiased: true, endOnFailure: true },
    );
  }
});
