import { MOVEMENT_KIND, STARTED_STATUSES, keysOf } from '@contract';
import type { EventRow, TypeQuantity, MovementRow } from '@api/order-core/entities';
import { quantityOf } from '@api/order-core/read/order-record';
import type { OrderRecord } from '@api/order-core/read/order-record';
import { obeysStockRule, stockMovedSpan, withDerivedColumns } from '@api/order-core/write/derive';

/** These follow the Unicode tables of whichever Node wrote them, and only help searching. */
const isSearchText = (column: string) => column.startsWith('search_');

const typesIn = (lines: readonly TypeQuantity[]) => [
  ...new Set(lines.map((line) => line.product_type_id)),
];

const ofTotal = (movements: MovementRow[], total: 'inbound' | 'outbound', sign: 1 | -1) =>
  movements.filter(
    ({ kind }) => MOVEMENT_KIND[kind].total === total && MOVEMENT_KIND[kind].sign === sign,
  );

function* stockFaults(record: OrderRecord): Generator<string> {
  const { order, stock, parts } = record;
  const isOver = order.deleted || order.status === 'completed' || order.status === 'cancelled';
  if (stock.length === 0) yield 'has no items';
  for (const line of stock) {
    const { name, id } = line.product_type;
    if (!obeysStockRule(line)) {
      yield (
        `breaks the stock rule for ${name}: ${line.outbound_quantity} shipped, ` +
        `${line.reserved_quantity} reserved, ${line.inbound_quantity} received, ${line.quantity} ordered`
      );
    }
    const held = quantityOf(parts.movements, id);
    const expected = isOver ? 0 : line.inbound_quantity - line.outbound_quantity;
    if (held !== expected) yield `has ${held} ${name} in the ledger, and should have ${expected}`;
  }
  for (const id of typesIn(parts.movements)) {
    const isOrdered = stock.some((line) => line.product_type.id === id);
    if (!isOrdered && quantityOf(parts.movements, id) !== 0) {
      yield `has stock of ${record.productType(id).name}, which it did not order`;
    }
  }
  for (const { id, kind, quantity } of parts.movements) {
    if (Math.sign(quantity) !== MOVEMENT_KIND[kind].sign) {
      yield `has a ${kind} of ${quantity} (movement ${id})`;
    }
  }
  if (!isOver && !STARTED_STATUSES.includes(order.status) && parts.movements.length > 0) {
    yield `has stock movements, but its status is ${order.status}`;
  }
}

function* derivedFaults({ order, stock, parts }: OrderRecord): Generator<string> {
  const derived = { ...withDerivedColumns(order, stock), ...stockMovedSpan(parts.movements) };
  for (const column of keysOf(derived).filter((name) => !isSearchText(name))) {
    const [found, expected] = [order[column], derived[column]].map((value) =>
      JSON.stringify(value),
    );
    if (found !== expected) yield `has ${column} ${found}, and should have ${expected}`;
  }
}

function* batchFaults({ parts: { inbound, outbound, movements } }: OrderRecord): Generator<string> {
  for (const { id, batch_number, lines } of inbound) {
    const own = movements.filter((movement) => movement.inbound_batch_id === id);
    if (lines.length === 0 || typesIn(own).some((type) => quantityOf(own, type) < 0)) {
      yield `has an inbound batch ${batch_number} that disagrees with its movements`;
    }
  }
  for (const { id, batch_number, approval_status, lines } of outbound) {
    const own = movements.filter((movement) => movement.outbound_batch_id === id);
    const [shipped, returned] = [ofTotal(own, 'outbound', -1), ofTotal(own, 'outbound', 1)];
    const agrees = (type: number) => {
      const approved = approval_status === 'approved' ? quantityOf(lines, type) : 0;
      return approved + quantityOf(shipped, type) === 0 && quantityOf(returned, type) <= approved;
    };
    if (lines.length === 0 || !typesIn([...lines, ...own]).every(agrees)) {
      yield `has an outbound batch ${batch_number} that disagrees with its movements`;
    }
  }
  for (const { id, kind, inbound_batch_id, outbound_batch_id } of movements) {
    const { total } = MOVEMENT_KIND[kind];
    const [batches, batchId] =
      total === 'inbound' ? [inbound, inbound_batch_id] : [outbound, outbound_batch_id];
    if (total && kind !== 'scrap' && !batches.some((batch) => batch.id === batchId)) {
      yield `has a ${kind} that belongs to none of its batches (movement ${id})`;
    }
  }
}

/**
 * A receipt's quantities are stored only as movements, so the timeline is all that they can be
 * checked against.
 */
function* receiptFaults({ parts }: OrderRecord, receipts: EventRow[]): Generator<string> {
  for (const { batch } of receipts.map((event) => event.details)) {
    if (!batch) continue;
    const lines = parts.inbound.find(({ id }) => id === batch.id)?.lines ?? [];
    const agrees = (type: number) => quantityOf(lines, type) === quantityOf(batch.lines, type);
    if (!typesIn([...lines, ...batch.lines]).every(agrees)) {
      yield `has an inbound batch ${batch.batch_number} that disagrees with its timeline`;
    }
  }
}

/** Each fault is worded to complete a sentence that begins with the order's number. */
export const faultsOf = (record: OrderRecord, receipts: EventRow[]): string[] => [
  ...stockFaults(record),
  ...derivedFaults(record),
  ...batchFaults(record),
  ...receiptFaults(record, receipts),
];
