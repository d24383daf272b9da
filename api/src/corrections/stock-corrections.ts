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
  roomIn,
  sameTotals,
  totalsByType,
} from '@contract';
import type { ProductLine, ReturnInput, ReversalInput, ScrapInput } from '@contract';
import { chooseStock, roomOnOwnLines } from '@api/batches/choose-stock';
import type { ChosenStock, Source } from '@api/batches/choose-stock';
import type { BatchLink, BatchRow } from '@api/order-core/entities';
import { loadBatchDoors, loadSchedule } from '@api/order-core/read/schedule';
import { remadeSince, wasRecountedAfter } from '@api/order-core/read/schedule.queries';
import { snapshotOf } from '@api/order-core/write/batch-events';
import { correctStock, scrap } from '@api/order-core/write/door-stock';
import type { OrderWrite } from '@api/order-core/write/order-write';
import { writeOff } from '@api/order-core/write/wind-down';
import { addWarnings } from '@api/order-core/write/workshop-warnings';
import { badField, wrongState } from '@api/platform/refusal';

// The corrections that move stock: reversal, scrap and return.

/** Finds the door lines that a correction may take from when it names none. */
async function sourceOf(
  { record, transaction }: OrderWrite,
  { door_choice }: BatchRow,
  link: BatchLink,
): Promise<Source> {
  const held = door_choice ? await loadBatchDoors(transaction, record, link) : [];
  return {
    own: held.map((part) => ({ ...part, quantity: part.remaining_quantity })),
    othersMayStandIn:
      door_choice !== 'named' || (await wasRecountedAfter(transaction, record.order.id, link)),
  };
}

/** Refuses a reversal that would remove other lines' doors in place of the receipt's own. */
async function requireOwnDoors(
  { record, transaction }: OrderWrite,
  source: Source,
  remainder: ProductLine[],
) {
  if (source.othersMayStandIn) return;
  const room = roomIn(await loadSchedule(transaction, record), 'reversal');
  const free = roomOnOwnLines(room, source).filter(({ quantity }) => quantity > 0);
  if (sameTotals(totalsByType(free), remainder)) return;
  throw wrongState('这批门有的已被出库批次占用或已报废，不能整批红冲。请选择要红冲的明细');
}

/** Names the first of these parts that was remade after the batch, if any was. */
async function remadePart(write: OrderWrite, link: BatchLink, { doors }: ChosenStock) {
  const { record, transaction } = write;
  if (doors.length === 0) return undefined;
  const remade = (await remadeSince(transaction, record.order.id, link)).map((row) =>
    partKey({ ...row, product_type_name: record.productType(row.product_type_id).name }),
  );
  const keys = new Set(remade);
  const old = doors.find((pick) => keys.has(partKey(pick)));
  return old && `${doorName(old.door)} 的${record.typeLabel(old.product_type_name)}`;
}

export async function reverseReceipt(write: OrderWrite, id: number, input: ReversalInput) {
  const { record } = write;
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
  const source = input.doors ? undefined : await sourceOf(write, batch, link);
  if (isWhole && source) await requireOwnDoors(write, source, remainder);
  const chosen = await chooseStock(write, isWhole ? { batch_items: remainder } : input, {
    movement: 'reversal',
    of: (item) => reversible(receipt, item),
    exceeded: overReversalMessage,
    source,
  });
  const remade = await remadePart(write, link, chosen);
  if (remade)
    throw wrongState(`${remade}在这批入库之后已报废重做，现在的库存是新做的，不能从这一批红冲`);
  const changes = await correctStock(write, 'reversal', chosen, input.reason, link);
  const snapshot = snapshotOf('inbound', batch, chosen.lines);
  write.log('inbound_reversed', { notes: input.reason, batch: snapshot, changes });
}

export async function scrapStock(write: OrderWrite, input: ScrapInput) {
  const rule = { movement: 'scrap', of: availableToShip, exceeded: overScrapMessage } as const;
  const changes = await scrap(write, await chooseStock(write, input, rule), input.reason);
  write.log('scrapped', { notes: input.reason, changes });
}

/** A warning has room for only this many door marks. The timeline has them all. */
const MARKS_NAMED = 10;

function remakeWarning({ record }: OrderWrite, { lines, doors }: ChosenStock): string {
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

/**
 * Refuses to restock a door that shipped before its line was remade, since it would ship again as
 * the new door.
 */
async function refuseRemadeDoors(write: OrderWrite, link: BatchLink, chosen: ChosenStock) {
  const subject = await remadePart(write, link, chosen);
  if (!subject) return;
  throw badField(
    'scrap',
    `${subject}出库后已改为重做，退回的旧门不能再入库存，请选择退回后直接报废`,
  );
}

export async function takeBackShipment(write: OrderWrite, id: number, input: ReturnInput) {
  const { record } = write;
  const { reason } = input;
  const batch = record.outboundBatch(id);
  const link = { outbound_batch_id: id };
  const chosen = await chooseStock(write, input, {
    movement: 'return',
    of: (item) => notReturned(record.shipmentState(batch), item.product_type.id),
    exceeded: overReturnMessage,
    source: input.doors ? undefined : await sourceOf(write, batch, link),
  });
  const isClosed = record.order.status === 'completed';
  if (!isClosed && !input.scrap) await refuseRemadeDoors(write, link, chosen);
  const changes = await correctStock(write, 'return', chosen, reason, link);
  const snapshot = snapshotOf('outbound', batch, chosen.lines);
  write.log('outbound_returned', { notes: reason, batch: snapshot, changes });
  if (isClosed) return writeOff(write, chosen.lines, reason);
  if (!input.scrap) return;
  const scrapped = await scrap(write, chosen, reason, link);
  write.log('scrapped', { notes: reason, batch: snapshot, changes: scrapped });
  addWarnings(write, [remakeWarning(write, chosen)]);
}
