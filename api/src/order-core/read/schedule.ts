import { isDeepStrictEqual } from 'node:util';
import { descriptionOf, partKey, quantitiesByPart, totalsByType, withStock } from '@contract';
import type { BatchDoor, Door } from '@contract';
import type { Reader } from '@api/platform/database/rows';
import type { BatchLink } from '../entities';
import type { OrderRecord } from './order-record';
import { currentLines, heldByBatch, partSums, undoneOfBatch } from './schedule.queries';

// A schedule is no part of an `OrderRecord`, so lists and to-dos never load one.

/** An order's lines in the order entered, each with the stock of its parts if that is known. */
export async function loadSchedule(reader: Reader, record: OrderRecord): Promise<Door[]> {
  const { id: orderId, needs_recount } = record.order;
  const lines = (await currentLines(reader, orderId)).map((row) => ({
    id: row.id,
    ...descriptionOf(row),
    quantity: row.quantity,
    product_type_names: row.product_type_ids.map((typeId) => record.productType(typeId).name),
  }));
  if (needs_recount) return lines.map((line) => ({ ...line, parts: [] }));

  const doors = withStock(lines);
  const partsByLine = new Map(doors.map(({ id, parts }) => [id, parts]));
  for (const sums of await partSums(reader, orderId)) {
    const name = record.parts.productTypes.get(sums.product_type_id)?.name;
    const part = partsByLine.get(sums.door_id)?.find((one) => one.product_type_name === name);
    if (!part) continue;
    part.inbound_quantity += Number(sums.inbound);
    part.outbound_quantity += Number(sums.outbound);
    part.reserved_quantity += Number(sums.reserved);
  }
  return doors;
}

/** The lines' current descriptions, which an outbound batch shows until its approval stores a copy. */
async function followedLines(reader: Reader, record: OrderRecord, link: BatchLink) {
  const follows =
    'outbound_batch_id' in link &&
    record.outboundBatch(link.outbound_batch_id).approval_status !== 'approved';
  const rows = follows ? await currentLines(reader, record.order.id) : [];
  return new Map(rows.map((row) => [row.id, descriptionOf(row)]));
}

/** Loads a batch's door lines. A batch that was made while its order had no schedule has none. */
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
  const rows = await heldByBatch(reader, link);
  if (rows.length === 0) return [];
  const followed = await followedLines(reader, record, link);
  const held = rows.map((row) => {
    const description = followed.get(row.door_id) ?? row.description;
    const isAsSubmitted = isDeepStrictEqual(
      descriptionOf(description),
      descriptionOf(row.description),
    );
    return { ...named(row), ...description, ...(!isAsSubmitted && { corrected: true as const }) };
  });
  const undone = (await undoneOfBatch(reader, record.order.id, link)).map(named);
  const undoneOn = quantitiesByPart(undone);
  // A correction may name lines that the batch never held, so what is left of each type also limits
  // a line.
  const leftOfType = new Map(
    totalsByType([...held, ...undone]).map((total) => [total.product_type_name, total.quantity]),
  );
  return held.map((part) => {
    const left = part.quantity + (undoneOn.get(partKey(part)) ?? 0);
    const limit = leftOfType.get(part.product_type_name) ?? 0;
    return { ...part, remaining_quantity: Math.max(0, Math.min(left, limit)) };
  });
}
