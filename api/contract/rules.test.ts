import fc from 'fast-check';
import {
  availableToShip,
  canTake,
  orderStatusLook,
  percentOf,
  splitShipment,
  statusFromStock,
  suggestBatchNumber,
  sumBy,
} from '.';

const line = (quantity, inbound_quantity, outbound_quantity = 0, reserved_quantity = 0) => ({
  quantity,
  inbound_quantity,
  outbound_quantity,
  reserved_quantity,
});

test.each([
  [0, 0, 'in_production'],
  [4, 0, 'partial_inbound'],
  [4, 4, 'partial_inbound_outbound'],
  [10, 0, 'in_warehouse'],
  [10, 9, 'partial_outbound'],
  [10, 10, 'out_warehouse'],
])('of 10 ordered, %i received and %i shipped is %s', (received, shipped, status) => {
  expect(statusFromStock([line(10, received, shipped)])).toBe(status);
});

test('a shipment is split in proportion to the order, the last type taking the remainder', () => {
  expect(splitShipment(10, [line(10, 10), line(10, 10), line(10, 10)])).toEqual([3, 3, 4]);
  expect(splitShipment(8, [line(10, 10), line(10, 2)])).toEqual([6, 2]);
});

test('a split adds up, and never takes more of a type than is available', () => {
  const anyLine = fc
    .array(fc.integer({ min: 0, max: 50 }), { minLength: 4, maxLength: 4 })
    .map(([shipped, reserved, free, unmade]) =>
      line(shipped + reserved + free + unmade + 1, shipped + reserved + free, shipped, reserved),
    );
  fc.assert(
    fc.property(fc.array(anyLine, { minLength: 1, maxLength: 5 }), fc.nat(), (lines, pick) => {
      const total = pick % (sumBy(lines, availableToShip) + 1);
      const shares = splitShipment(total, lines);
      expect(sumBy(shares, Number)).toBe(total);
      expect(
        shares.every((share, index) => share >= 0 && share <= availableToShip(lines[index])),
      ).toBe(true);
    }),
    { seed: 1 },
  );
});

test('a suggested batch number follows the highest of its kind', () => {
  const existing = ['门框入库002', '门框入库009', '门扇入库020'].map((batch_number) => ({
    batch_number,
  }));
  expect(suggestBatchNumber('门框', '入库', existing)).toBe('门框入库010');
  expect(suggestBatchNumber('门框', '出库', existing)).toBe('门框出库001');
});

test('progress is rounded and capped, and an unknown status has a label', () => {
  expect([percentOf(1, 3), percentOf(5, 4), percentOf(0, 0)]).toEqual([33, 100, 0]);
  expect([percentOf(398, 400), percentOf(400, 400)]).toEqual([99, 100]);
  expect(orderStatusLook('constructor').label).toBe('未知');
});

test('a rejected batch is offered for resubmission only to its owner', () => {
  const order = {
    status: 'in_warehouse',
    owner: { id: 1 },
    change_warnings: [],
    order_items: [line(1, 1)],
    outbound_batches: [{ approval_status: 'rejected', owner: { id: 2 } }],
  };
  const isOffered = (id) =>
    canTake({ id, capabilities: ['outbound.request'] }, 'resubmitOutbound', order);
  expect([isOffered(1), isOffered(2)]).toEqual([false, true]);
});
