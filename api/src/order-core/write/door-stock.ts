import { MOVEMENT_KIND, UNIT, descriptionOf, doorName, unscrapped } from '@contract';
import type { FieldEdit, Door, DoorDescription, DoorMovement, DoorPick } from '@contract';
import { insertMany } from '@api/platform/database/rows';
import { wrongState } from '@api/platform/refusal';
import { BatchDoorRow } from '../entities';
import type { BatchLink, DoorMovementRow, TypeQuantity } from '../entities';
import { loadBatchDoors } from '../read/schedule';
import { DOOR_LINE } from './event-doors';
import type { OrderWrite } from './order-write';

// Writes the stock of a schedule's lines. Callers have checked the quantities.

/** What to add to one part's received and shipped quantities. */
export interface PartShift {
  door_id: number;
  product_type_name: string;
  inbound: number;
  outbound: number;
}

/** A pick with its line, as it stood when the command began. */
export type PickedDoor = DoorPick & { door: Door };

/** What a command moves: by type, and on an order with a schedule by line too. */
export interface MovedStock {
  lines: TypeQuantity[];
  doors: PickedDoor[];
}

const partColumns = (
  { record }: OrderWrite,
  { door_id, product_type_name }: Omit<DoorPick, 'quantity'>,
  link?: BatchLink,
) => ({
  order_id: record.order.id,
  door_id,
  product_type_id: record.typeNamed(product_type_name)?.id,
  ...link,
});

export async function shiftDoors(
  write: OrderWrite,
  kind: DoorMovementRow['kind'],
  shifts: readonly PartShift[],
  link?: BatchLink,
): Promise<void> {
  const rows = shifts.map(({ inbound, outbound, ...part }) => ({
    ...partColumns(write, part, link),
    kind,
    inbound,
    outbound,
  }));
  if (rows.length === 0) return;
  await insertMany(write.transaction, 'door_movements', rows);
  write.touchedDoors = true;
}

function shiftOf(
  kind: DoorMovement,
  { door_id, product_type_name, quantity }: DoorPick,
): PartShift {
  const { total, sign } = MOVEMENT_KIND[kind];
  return {
    door_id,
    product_type_name,
    inbound: total === 'inbound' ? quantity * sign : 0,
    outbound: total === 'outbound' ? -quantity * sign : 0,
  };
}

/** Records a stock movement on the door lines. */
export const moveDoors = (
  write: OrderWrite,
  kind: DoorMovement,
  picks: readonly DoorPick[],
  link?: BatchLink,
) =>
  shiftDoors(
    write,
    kind,
    picks.map((pick) => shiftOf(kind, pick)),
    link,
  );

/** Stores what a batch holds, with each line's description as it is now. */
export async function holdDoors(
  write: OrderWrite,
  link: BatchLink,
  picks: readonly (DoorPick & { door: DoorDescription })[],
) {
  const rows = picks.map((pick) => ({
    ...partColumns(write, pick, link),
    quantity: pick.quantity,
    description: descriptionOf(pick.door),
  }));
  if (rows.length > 0) await insertMany(write.transaction, 'batch_doors', rows);
}

/** Removes a batch's door lines, before a resubmission stores new ones. */
export const releaseDoors = ({ transaction }: OrderWrite, outbound_batch_id: number) =>
  transaction.delete(BatchDoorRow, { outbound_batch_id });

/**
 * Turns an approved batch's reservations into shipments, and stores its lines' descriptions as they
 * are now.
 */
export async function shipDoors(write: OrderWrite, outbound_batch_id: number): Promise<void> {
  const { record, transaction } = write;
  if (!record.hasSchedule) return;
  const obstacle = unscrapped(record.order);
  if (obstacle) throw wrongState(obstacle);
  const link = { outbound_batch_id };
  const picks = await loadBatchDoors(transaction, record, link);
  await releaseDoors(write, outbound_batch_id);
  await holdDoors(
    write,
    link,
    picks.map((pick) => ({ ...pick, door: pick })),
  );
  await moveDoors(write, 'shipment', picks, link);
}

/** Describes one part's figures before and after, for the timeline. */
export function describeShift({ record }: OrderWrite, door: Door, shift: PartShift): FieldEdit {
  const name = shift.product_type_name;
  const part = door.parts.find(({ product_type_name }) => product_type_name === name);
  const figures = (applied: 0 | 1) =>
    [
      shift.inbound && `已入库 ${(part?.inbound_quantity ?? 0) + applied * shift.inbound} ${UNIT}`,
      shift.outbound &&
        `已出库 ${(part?.outbound_quantity ?? 0) + applied * shift.outbound} ${UNIT}`,
    ]
      .filter(Boolean)
      .join('、');
  const label = `${doorName(door)} ${record.typeLabel(name)}`;
  return { field: DOOR_LINE, label, before: figures(0), after: figures(1) };
}

/** Stores a correction by type and by line, and gives its lines for the timeline. */
export async function correctStock(
  write: OrderWrite,
  kind: 'reversal' | 'scrap' | 'return',
  { lines, doors }: MovedStock,
  reason: string,
  link?: BatchLink,
): Promise<FieldEdit[]> {
  await write.move(kind, lines, { ...link, reason });
  await moveDoors(write, kind, doors, link);
  return doors.map((pick) => describeShift(write, pick.door, shiftOf(kind, pick)));
}

/** Scraps stock, and returns the details for the `scrapped` event. */
export async function scrap(
  write: OrderWrite,
  stock: MovedStock,
  reason: string,
  link?: BatchLink,
): Promise<FieldEdit[]> {
  const changes = await correctStock(write, 'scrap', stock, reason, link);
  const before = write.record.describe(stock.lines);
  return [{ field: 'stock', label: '库存', before, after: '已报废' }, ...changes];
}
