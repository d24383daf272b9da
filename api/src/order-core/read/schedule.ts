import { descriptionOf, partKey, spreadOver, totalsByType } from '../../../contract';
import type { BatchDoor, Door, DoorPart } from '../../../contract';
import type { Reader } from '../../platform/database/rows';
import type { BatchLink } from '../entities';
import type { OrderRecord } from './order-record';
import { currentLines, heldByBatch, partSums, undoneOfBatch } from './schedule.queries';

// A schedule is no part of an `OrderRecord`, so lists and to-dos never load one.

/** An order's lines in the order entered, each with the stock of its parts. */
export async function loadSchedule(reader: Reader, record: OrderRecord): Promise<Door[]> {
  const { id: orderId } = record.order;
  const parts = new Map<string, DoorPart>();
  const doors = (await currentLines(reader, orderId)).map((row) => {
    const own = row.product_type_ids.map((typeId) => {
      const product_type_name = record.productType(typeId).name;
      const part = {
        product_type_name,
        inbound_quantity: 0,
        outbound_quantity: 0,
        reserved_quantity: 0,
      };
      parts.set(`${row.id} ${typeId}`, part);
      return part;
    });
    const product_type_names = own.map((part) => part.product_type_name);
    return {
      id: row.id,
      ...descriptionOf(row),
      quantity: row.quantity,
      product_type_names,
      parts: own,
    };
  });
  for (const sums of await partSums(reader, orderId)) {
    const part = parts.get(`${sums.door_id} ${sums.product_type_id}`);
    if (!part) continue;
    part.inbound_quantity += Number(sums.inbound);
    part.outbound_quantity += Number(sums.outbound);
    part.reserved_quantity += Number(sums.reserved);
  }
  return doors;
}

/** Empty for a batch that was made while its order had no schedule. */
export async function loadBatchDoors(
  reader: Reader,
  record: OrderRecord,
  link: BatchLink,
): Promise<BatchDoor[]> {
  const named = (row: { door_id: number; product_type_id: number; quantity: number | string }) => ({
    door_id: row.door_id,
    product_type_name: record.productType(row.product_type_id).name,
    quantity: Number(row.quantity),
  });
  const held = (await heldByBatch(reader, link)).map((row) => ({
    ...named(row),
    ...row.description,
  }));
  if (held.length === 0) return [];
  const undone = (await undoneOfBatch(reader, record.order.id, link)).map(named);
  const undoneOn = new Map(undone.map((part) => [partKey(part), part.quantity]));
  // A correction may name lines that the batch never held, so each type's remainder is a limit too.
  const remaining = spreadOver(
    held.map((part) => ({
      ...part,
      quantity: Math.max(0, part.quantity + (undoneOn.get(partKey(part)) ?? 0)),
    })),
    totalsByType([...held, ...undone]),
  );
  const remainingOn = new Map(remaining.map((part) => [partKey(part), part.quantity]));
  return held.map((part) => ({ ...part, remaining_quantity: remainingOn.get(partKey(part)) ?? 0 }));
}
