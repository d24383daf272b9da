import {
  UNIT,
  availableToShip,
  doorName,
  notReturned,
  notReversed,
  obstacleToReversal,
  overReturnMessage,
  overReversalMessage,
  overScrapMessage,
  partKey,
  reversible,
} from '../../contract';
import type { ReturnInput, ReversalInput, ScrapInput } from '../../contract';
import type { BatchLink } from '../order-core/entities';
import { loadBatchDoors } from '../order-core/read/schedule';
import { wasRecountedAfter } from '../order-core/read/schedule.queries';
import { snapshotOf } from '../order-core/write/batch-events';
import { describeMove, moveDoors } from '../order-core/write/door-stock';
import type { OrderChange } from '../order-core/write/order-change';
import { writeOff } from '../order-core/write/wind-down';
import { addWarnings } from '../order-core/write/workshop-warnings';
import { wrongState } from '../platform/refusal';
import { chooseStock } from './choose-stock';
import type { ChosenStock } from './choose-stock';

// The corrections that move stock: reversal, scrap and return.

/** What is left of a batch's own lines, which a correction that names no lines starts from. */
async function remainingDoors({ record, transaction }: OrderChange, link: BatchLink) {
  const held = record.hasSchedule ? await loadBatchDoors(transaction, record, link) : [];
  return held.map((part) => ({ ...part, quantity: part.remaining_quantity }));
}

async function moveBack(
  change: OrderChange,
  kind: 'reversal' | 'scrap' | 'return',
  { lines, doors }: ChosenStock,
  reason: string,
  link?: BatchLink,
) {
  await change.move(kind, lines, { ...link, reason });
  await moveDoors(change, kind, doors, link);
  return describeMove(change, kind, doors);
}

export async function reverseReceipt(change: OrderChange, id: number, input: ReversalInput) {
  const { record, transaction } = change;
  const batch = record.inboundBatch(id);
  const receipt = record.receiptState(batch);
  const isWhole = !input.batch_items && !input.doors;
  const outbound_batches = record.parts.outbound.map((shipment) => record.shipmentState(shipment));
  const obstacle = obstacleToReversal({ order_items: record.stock, outbound_batches }, receipt);
  if (obstacle && (isWhole || receipt.reversed)) throw wrongState(obstacle);

  const remainder = record
    .withProductTypes(batch.lines)
    .map(({ product_type: type }) => ({
      product_type_name: type.name,
      quantity: notReversed(receipt, type.id),
    }))
    .filter(({ quantity }) => quantity > 0);
  const link = { inbound_batch_id: id };
  const first = input.doors ? [] : await remainingDoors(change, link);
  const chosen = await chooseStock(change, isWhole ? { batch_items: remainder } : input, {
    movement: 'reversal',
    of: (item) => reversible(receipt, item),
    exceeded: overReversalMessage,
    first,
  });

  // Other lines' doors must not vanish in place of this receipt's, unless a recount has moved them.
  const own = new Map(first.map((part) => [partKey(part), part.quantity]));
  const takesOthers = chosen.doors.some((pick) => pick.quantity > (own.get(partKey(pick)) ?? 0));
  if (isWhole && batch.door_choice === 'named' && takesOthers) {
    if (!(await wasRecountedAfter(transaction, record.order.id, link))) {
      throw wrongState('这批门有的已被出库批次占用或已报废，不能整批红冲。请选择要红冲的明细');
    }
  }

  const changes = await moveBack(change, 'reversal', chosen, input.reason, link);
  const snapshot = snapshotOf('inbound', batch, chosen.lines);
  change.log('inbound_reversed', { notes: input.reason, batch: snapshot, changes });
}

async function scrapChosen(
  change: OrderChange,
  chosen: ChosenStock,
  reason: string,
  link?: BatchLink,
) {
  const changes = await moveBack(change, 'scrap', chosen, reason, link);
  const before = change.record.describe(chosen.lines);
  return [{ field: 'stock', label: '库存', before, after: '已报废' }, ...changes];
}

export async function scrapStock(change: OrderChange, input: ScrapInput) {
  const rule = { movement: 'scrap', of: availableToShip, exceeded: overScrapMessage } as const;
  const changes = await scrapChosen(change, await chooseStock(change, input, rule), input.reason);
  change.log('scrapped', { notes: input.reason, changes });
}

/** More would not fit a warning; the timeline has them all. */
const MARKS_NAMED = 10;

function remakeWarning({ record }: OrderChange, { lines, doors }: ChosenStock): string {
  const named = doors
    .slice(0, MARKS_NAMED)
    .map(
      ({ door, product_type_name: name, quantity }) =>
        `${doorName(door)} ${record.typeLabel(name)} ${quantity} ${UNIT}`,
    );
  const which =
    named.length > 0 ? `（${named.join('、')}${doors.length > MARKS_NAMED ? ' 等' : ''}）` : '';
  return `退货已报废，需重做：${record.describe(lines)}${which}`;
}

export async function takeBackShipment(change: OrderChange, id: number, input: ReturnInput) {
  const { record } = change;
  const { reason } = input;
  const batch = record.outboundBatch(id);
  const link = { outbound_batch_id: id };
  const chosen = await chooseStock(change, input, {
    movement: 'return',
    of: (item) => notReturned(record.shipmentState(batch), item.product_type.id),
    exceeded: overReturnMessage,
    first: input.doors ? [] : await remainingDoors(change, link),
  });
  const changes = await moveBack(change, 'return', chosen, reason, link);
  const snapshot = snapshotOf('outbound', batch, chosen.lines);
  change.log('outbound_returned', { notes: reason, batch: snapshot, changes });
  if (record.order.status === 'completed') return writeOff(change, chosen.lines, reason);
  if (!input.scrap) return;
  const scrapped = await scrapChosen(change, chosen, reason, link);
  change.log('scrapped', { notes: reason, batch: snapshot, changes: scrapped });
  addWarnings(change, [remakeWarning(change, chosen)]);
}
