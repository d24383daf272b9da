import { keysOf } from '@contract';
import { updateRow } from '@api/platform/database/rows';
import { OrderRow } from '../entities';
import { recordOf } from '../read/load-orders';
import type { OrderRecord } from '../read/order-record';
import { indexOrders } from '../search/search-index';
import { searchedTextDiffers } from '../search/search-text';
import { lapseRequest } from './close-request';
import { linkCustomer } from './customer-link';
import { obeysStockRule, stockMovedSpan, withDerivedColumns } from './derive';
import { insertEvent } from './event-doors';
import { refreshUnpaid } from './money-ledger.queries';
import { moveMoneyWithOrder } from './moved-money';
import { raiseNewRisk } from './new-risk';
import type { OrderWrite } from './order-write';
import { queueRobotMessages } from './outbox';
import { assertScheduleSound } from './schedule-rule';

async function appendEvents({ transaction, order, record, events, actor, now }: OrderWrite) {
  const isNew = record.order.version === 0;
  let from_status = isNew ? null : record.order.status;
  for (const event of events) {
    // The last event carries the final status, which was derived from the quantities. So does a
    // receipt, since the acknowledgement that may follow it moves nothing.
    const isSettled = event === events.at(-1) || event.type === 'inbound_recorded';
    const to_status = isSettled ? order.status : event.to_status;
    const who = { order_id: order.id, user_id: actor.id, created_at: now };
    await insertEvent(transaction, { ...event, ...who, from_status, to_status });
    from_status = to_status;
  }
}

/** Reads back what a command wrote, derives the rest, and stores the order with its events. */
export async function saveWrite(write: OrderWrite): Promise<OrderRecord> {
  const { transaction, order, now } = write;
  const before = write.record.order;
  await linkCustomer(write);
  await moveMoneyWithOrder(write);
  await lapseRequest(write);
  const after = await recordOf(transaction, order);
  // Each command checks quantities itself. This guards against one that forgets to.
  if (!after.stock.every(obeysStockRule)) {
    throw new Error(`A command would have broken the stock rule of order ${order.id}.`);
  }
  await assertScheduleSound(write, after);

  write.set(withDerivedColumns(order, after.stock));
  write.set(stockMovedSpan(after.parts.movements));
  raiseNewRisk(write);
  write.set({ revision: before.revision + 1 });
  if (!write.isAnnotation) write.set({ version: before.version + 1, updated_at: now });
  if (order.status !== before.status) write.set({ status_changed_at: now });
  const changed = keysOf(order).filter((column) => order[column] !== before[column]);
  await updateRow(
    transaction,
    OrderRow,
    order.id,
    Object.fromEntries(changed.map((column) => [column, order[column]])),
  );
  if (before.version === 0 || write.touchedDoors || searchedTextDiffers(write.record, after))
    await indexOrders(transaction, [order.id]);
  await appendEvents(write);
  // A new status may be one at which an instalment falls due.
  if (order.has_amount && (order.status !== before.status || before.version === 0))
    await refreshUnpaid(transaction, [order.id]);
  await queueRobotMessages(write, after);
  return after;
}
