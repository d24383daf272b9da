import { countDoors, partsOf, stockTotals, withStock } from '@contract';
import type { Door, StockLine } from '@contract';
import type { OrderRecord } from '../read/order-record';
import { loadSchedule } from '../read/schedule';
import { obeysStockRule } from './derive';
import type { OrderWrite } from './order-write';

const figuresOf = (line: StockLine) =>
  `${line.outbound_quantity} shipped, ${line.reserved_quantity} reserved, ` +
  `${line.inbound_quantity} received, ${line.quantity} ordered`;

/** Each fault is worded to complete a sentence that begins with the order's number. */
export function* scheduleFaults({ order, stock }: OrderRecord, doors: Door[]): Generator<string> {
  if (countDoors(doors) !== order.door_count) {
    yield `has door_count ${order.door_count}, and its door lines add up to ${countDoors(doors)}`;
  }
  const parts = partsOf(order.needs_recount ? withStock(doors) : doors);
  // Until a recount, only what is ordered can be compared, and nothing may be reserved.
  const items = order.needs_recount
    ? stock.map((item) => ({ ...item, inbound_quantity: 0, outbound_quantity: 0 }))
    : stock;
  for (const part of parts.filter((one) => !obeysStockRule(one))) {
    yield `breaks the stock rule for ${part.product_type_name} of door line ${part.door_id}: ${figuresOf(part)}`;
  }
  const names = new Set(stock.map((item) => item.product_type.name));
  for (const part of parts) names.add(part.product_type_name);
  for (const name of names) {
    const [ofLines, ofItem] = [
      parts.filter((part) => part.product_type_name === name),
      items.filter((item) => item.product_type.name === name),
    ].map((lines) => figuresOf(stockTotals(lines)));
    if (ofLines !== ofItem) yield `has ${name} at ${ofItem}, and its door lines at ${ofLines}`;
  }
}

/** Each command checks its lines itself. This guards against one that moves stock and forgets them. */
export async function assertScheduleSound(write: OrderWrite, after: OrderRecord): Promise<void> {
  if (!after.hasSchedule) return;
  const [was, is] = [write.record, after].map(({ stock }) => stock.map(figuresOf).join());
  if (was === is && !write.touchedDoors) return;
  const hasMoved = after.parts.movements.length > write.record.parts.movements.length;
  // An imported order may begin with stock that its lines do not place.
  if (after.order.needs_recount && hasMoved && write.record.order.version > 0) {
    throw new Error(`A command moved stock of order ${after.order.id}, which needs a recount.`);
  }
  const [fault] = scheduleFaults(after, await loadSchedule(write.transaction, after));
  if (fault) throw new Error(`After a command, order ${after.order.id} ${fault}.`);
}
