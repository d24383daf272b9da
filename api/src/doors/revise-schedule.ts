import {
  certainStock,
  compareSchedules,
  countDoors,
  descriptionOf,
  doorName,
  itemsFromDoors,
  obstacleToDoorEdit,
  obstacleToRemake,
  partsOf,
  remadeParts,
  sameTotals,
} from '@contract';
import type { FieldEdit, Door, DoorLine, ProductLine, ScheduleDifference } from '@contract';
import { DoorRow } from '@api/order-core/entities';
import type { OrderRecord } from '@api/order-core/read/order-record';
import { loadSchedule } from '@api/order-core/read/schedule';
import { shiftDoors } from '@api/order-core/write/door-stock';
import type { OrderWrite } from '@api/order-core/write/order-write';
import { insertMany, updateRow } from '@api/platform/database/rows';
import { badField, wrongState } from '@api/platform/refusal';
import { orderableType } from '@api/product-types/orderable-type';
import { remakeLines } from './remakes';
import { markRemoved, setPositions } from './revise-schedule.queries';
import { scheduleHistory } from './schedule-history';

/** The items or door lines of an order, as creating, resubmitting and amending may send them. */
export interface Contents {
  doors?: DoorLine[];
  order_items?: ProductLine[];
  /** The reason for an amendment. It is also recorded on whatever its remakes scrap. */
  reason?: string;
}

const orderedItems = ({ stock }: OrderRecord) =>
  stock.map(({ product_type, quantity }) => ({ product_type_name: product_type.name, quantity }));

/** Refuses lines that cannot replace the stored ones, and gives what would differ. It writes nothing. */
export function checkSchedule(record: OrderRecord, stored: Door[], lines: DoorLine[]) {
  if (!record.hasSchedule && lines.length > 0 && record.pendingBatches.length > 0) {
    throw wrongState('该订单有待审批的出库批次，请审批或撤回后再添加门窗明细');
  }
  if (record.hasSchedule && lines.length === 0 && record.parts.inbound.length > 0) {
    throw wrongState('该订单已有出入库批次，不能取消门窗明细');
  }
  const ids = new Set(stored.map(({ id }) => id));
  lines.forEach(({ id, product_type_names }, index) => {
    if (id !== undefined && !ids.has(id)) {
      throw badField(`doors.${index}.id`, `第 ${index + 1} 行不在该订单的门窗明细中，请刷新后重试`);
    }
    for (const name of product_type_names) {
      orderableType(record, name, `doors.${index}.product_type_names`);
    }
  });
  const difference = compareSchedules(stored, lines);
  const labelOf = (name: string) => record.typeLabel(name);
  for (const { before, after } of difference.changed) {
    // A misspelt name must not scrap the part that it was meant to spare.
    const stray = after.spared_parts?.find((name) => !before.product_type_names.includes(name));
    if (stray !== undefined) {
      const field = `doors.${lines.indexOf(after)}.spared_parts`;
      throw badField(field, `${doorName(before)} 没有部件“${labelOf(stray)}”`);
    }
    const obstacle = obstacleToRemake({ before, after }, labelOf);
    if (obstacle) throw wrongState(obstacle);
    // A scrap cannot be undone, so it never goes by figures that an earlier release guessed.
    if (record.order.doors_assumed && remadeParts({ before, after }).length > 0) {
      throw wrongState(
        `${doorName(before)} 还不能重做：各行的库存是系统按顺序分配的，请先由生产管理员盘点明细`,
      );
    }
  }
  const removals = difference.removed.map((before) => ({ before, after: undefined }));
  for (const { before, after } of [...difference.changed, ...removals]) {
    const obstacle = obstacleToDoorEdit(before, after, labelOf);
    const field = after ? `doors.${lines.indexOf(after)}.quantity` : 'doors';
    if (obstacle) throw badField(field, obstacle, 'quantity_exceeded');
  }
  return difference;
}

/**
 * With a schedule, the quantities follow from its lines. They must be given when the schedule is
 * dropped.
 */
export function checkContents(record: OrderRecord, { doors, order_items }: Contents): void {
  if (!record.hasSchedule) return;
  if (!doors && order_items && !sameTotals(order_items, orderedItems(record))) {
    throw wrongState('该订单的产品数量由门窗明细合计得出，请修改门窗明细');
  }
  if (doors?.length === 0 && !order_items) {
    throw badField('order_items', '取消门窗明细时，请填写各产品类型的数量');
  }
}

async function storeLines(
  { transaction, record }: OrderWrite,
  stored: Door[],
  lines: DoorLine[],
  { changed, removed }: ScheduleDifference<Door>,
): Promise<void> {
  const columnsOf = (line: DoorLine) => ({
    ...descriptionOf(line),
    quantity: line.quantity,
    product_type_ids: line.product_type_names.map(
      (name) => orderableType(record, name, 'doors').id,
    ),
  });
  if (removed.length > 0)
    await markRemoved(
      transaction,
      removed.map(({ id }) => id),
    );
  for (const { before, after } of changed) {
    await updateRow(transaction, DoorRow, before.id, columnsOf(after));
  }
  const moved = lines.flatMap(({ id }, position) =>
    id === undefined || stored[position]?.id === id ? [] : [{ id, position }],
  );
  await setPositions(transaction, moved);
  const added = lines.flatMap((line, position) =>
    line.id === undefined
      ? [{ order_id: record.order.id, position, removed: false, ...columnsOf(line) }]
      : [],
  );
  await insertMany(transaction, 'door_lines', added);
}

/**
 * Places an order's existing stock on the lines of its first schedule. If that would take a guess,
 * a recount must do it.
 */
async function placeEarlierStock(write: OrderWrite): Promise<void> {
  const { record, transaction } = write;
  const { doors, isComplete } = certainStock(await loadSchedule(transaction, record), record.stock);
  if (!isComplete) return write.set({ needs_recount: true });
  const shifts = partsOf(doors)
    .filter((part) => part.inbound_quantity > 0)
    .map((part) => ({ ...part, inbound: part.inbound_quantity, outbound: part.outbound_quantity }));
  await shiftDoors(write, 'opening', shifts);
}

/** Applies `doors`. Gives the items that the order must then be given, what was scrapped, and the timeline's changes. */
export async function reviseSchedule(
  write: OrderWrite,
  { doors, order_items, reason }: Contents,
): Promise<{ items?: ProductLine[]; scrapped?: ProductLine[]; changes: FieldEdit[] }> {
  const { record, transaction } = write;
  if (!doors || (doors.length === 0 && !record.hasSchedule)) {
    checkContents(record, { doors, order_items });
    return { items: order_items, changes: [] };
  }
  const stored = record.hasSchedule ? await loadSchedule(transaction, record) : [];
  const difference = checkSchedule(record, stored, doors);
  checkContents(record, { doors, order_items });
  const items = doors.length > 0 ? itemsFromDoors(doors) : order_items;

  await storeLines(write, stored, doors, difference);
  if (!record.hasSchedule && record.parts.inbound.length > 0) await placeEarlierStock(write);
  write.set({ door_count: countDoors(doors) || null });
  write.touchedDoors = true;
  const scrapped = await remakeLines(write, difference.changed, reason);
  return { items, scrapped, changes: scheduleHistory(record, stored, doors, difference) };
}
