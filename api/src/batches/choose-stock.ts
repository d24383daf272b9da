import {
  ROOM_FOR,
  UNIT,
  doorName,
  partKey,
  roomIn,
  spreadOver,
  totalsByType,
} from '../../contract';
import type { Door, DoorMovement, DoorPick, ProductLine } from '../../contract';
import type { BatchRow, TypeQuantity } from '../order-core/entities';
import { namedPart } from './named-part';
import type { OrderRecord } from '../order-core/read/order-record';
import { loadSchedule } from '../order-core/read/schedule';
import type { PickedDoor } from '../order-core/write/door-stock';
import type { OrderChange } from '../order-core/write/order-change';
import { badField } from '../platform/refusal';
import { itemsOf, linesWithin } from './batch-rules';
import type { Allowance } from './batch-rules';

/** What a batch or a correction moves: by type, and on an order with a schedule by line too. */
export interface ChosenStock {
  lines: TypeQuantity[];
  doors: PickedDoor[];
  door_choice: BatchRow['door_choice'];
}

export interface StockRequest {
  quantity?: number;
  batch_items?: ProductLine[];
  doors?: DoorPick[];
}

export interface StockRule extends Allowance {
  movement: DoorMovement;
  /** The lines to fill first when the request names none. */
  first?: DoorPick[];
}

const ROOM_LABELS: Record<DoorMovement, string> = {
  receipt: '还可入库',
  shipment: '可出库',
  reversal: '可红冲',
  scrap: '可报废',
  return: '可退货',
};

function checkPicks(
  record: OrderRecord,
  schedule: Door[],
  picks: DoorPick[],
  movement: DoorMovement,
) {
  const find = namedPart(record, schedule);
  // A part that does not exist is reported before any that lacks room.
  const found = picks.map((pick, index) => ({ pick, ...find(pick, index) }));
  found.forEach(({ pick, door, part }, index) => {
    const room = ROOM_FOR[movement](part);
    if (pick.quantity <= room) return;
    const subject = `${doorName(door)} 的${record.typeLabel(pick.product_type_name)}`;
    const sentence = `${subject}${ROOM_LABELS[movement]} ${room} ${UNIT}，数量不能超过这个数`;
    throw badField(`doors.${index}.quantity`, sentence, 'quantity_exceeded');
  });
}

function inScheduleOrder(schedule: Door[], picks: DoorPick[]): PickedDoor[] {
  const byPart = new Map(picks.map((pick) => [partKey(pick), pick.quantity]));
  return schedule.flatMap((door) =>
    door.product_type_names.flatMap((product_type_name) => {
      const part = { door_id: door.id, product_type_name };
      const quantity = byPart.get(partKey(part));
      return quantity ? [{ ...part, quantity, door }] : [];
    }),
  );
}

/** Holds a request to each type's allowance and each line's room, and fills the lines if it names none. */
export async function chooseStock(
  { record, transaction }: OrderChange,
  request: StockRequest,
  rule: StockRule,
): Promise<ChosenStock> {
  const { doors: named } = request;
  if (named && !record.hasSchedule) throw badField('doors', '该订单没有门窗明细，请按产品类型填写');
  const schedule = record.hasSchedule ? await loadSchedule(transaction, record) : undefined;
  if (schedule && named) checkPicks(record, schedule, named, rule.movement);
  const items = request.batch_items ?? (named ? totalsByType(named) : itemsOf(record, request));
  const lines = linesWithin(record, items, rule);
  if (!schedule) return { lines, doors: [], door_choice: null };
  const picks = named ?? spreadOver(roomIn(schedule, rule.movement), items, rule.first);
  return {
    lines,
    doors: inScheduleOrder(schedule, picks),
    door_choice: named ? 'named' : 'assumed',
  };
}
