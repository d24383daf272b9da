import {
  ROOM_FOR,
  UNIT,
  doorName,
  ofType,
  onlyChoice,
  partKey,
  quantitiesByPart,
  roomIn,
  totalsByType,
} from '@contract';
import type { Door, DoorMovement, DoorPick, ProductLine } from '@contract';
import { namedPart } from '@api/doors/named-part';
import type { BatchRow } from '@api/order-core/entities';
import type { OrderRecord } from '@api/order-core/read/order-record';
import { loadSchedule } from '@api/order-core/read/schedule';
import type { MovedStock, PickedDoor } from '@api/order-core/write/door-stock';
import type { OrderWrite } from '@api/order-core/write/order-write';
import { badField } from '@api/platform/refusal';
import { itemsOf, linesWithin } from './batch-rules';
import type { Allowance } from './batch-rules';

export interface ChosenStock extends MovedStock {
  door_choice: BatchRow['door_choice'];
}

export interface StockRequest {
  quantity?: number;
  batch_items?: ProductLine[];
  doors?: DoorPick[];
}

export interface Source {
  /** The batch's own door lines, less what was already reversed or returned. */
  own: DoorPick[];
  /**
   * Set when the batch's lines were never known, or a recount has since moved their stock to
   * others.
   */
  othersMayStandIn: boolean;
}

export interface StockRule extends Allowance {
  movement: DoorMovement;
  /** For a correction that names no lines: the batch that it corrects. */
  source?: Source;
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
  const byPart = quantitiesByPart(picks);
  return schedule.flatMap((door) =>
    door.product_type_names.flatMap((product_type_name) => {
      const part = { door_id: door.id, product_type_name };
      const quantity = byPart.get(partKey(part));
      return quantity ? [{ ...part, quantity, door }] : [];
    }),
  );
}

/** Limits each quantity in `room` to what the batch itself still holds of that part. */
export function roomOnOwnLines(room: DoorPick[], { own }: Source): DoorPick[] {
  const held = quantitiesByPart(own);
  return room.map((pick) => ({
    ...pick,
    quantity: Math.min(pick.quantity, held.get(partKey(pick)) ?? 0),
  }));
}

/**
 * Works out the door lines for a request that names only types. It is refused if several choices
 * are possible.
 */
function onlyLines(record: OrderRecord, schedule: Door[], items: ProductLine[], rule: StockRule) {
  const { movement, source } = rule;
  const room = roomIn(schedule, movement);
  const own = source ? roomOnOwnLines(room, source) : [];
  const others = !source || source.othersMayStandIn ? room : [];
  return items.flatMap(({ product_type_name: name, quantity }) => {
    const picks =
      onlyChoice(ofType(own, name), quantity) ?? onlyChoice(ofType(others, name), quantity);
    if (picks) return picks;
    const subject = `${record.typeLabel(name)} ${quantity} ${UNIT}`;
    throw badField(
      'doors',
      `该订单有门窗明细，无法确定${subject}是哪几行的，请按明细（doors）填写`,
    );
  });
}

/** Decides which stock a request moves, and refuses more than a type or a door line allows. */
export async function chooseStock(
  { record, transaction }: OrderWrite,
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
  const picks = named ?? onlyLines(record, schedule, items, rule);
  return { lines, doors: inScheduleOrder(schedule, picks), door_choice: 'named' };
}
