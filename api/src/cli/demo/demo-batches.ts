import type { INestApplicationContext } from '@nestjs/common';
import { ROOM_FOR, suggestBatchNumber, sumBy, totalsByType } from '@contract';
import type { ProductLine } from '@contract';
import { DoorsService } from '@api/doors/doors.service';
import type { OrderRecord } from '@api/order-core/read/order-record';
import { picksOf } from './door-project';
import type { Portion } from './door-project';

/** What a batch holds: the first or all of the order's types, or some of its door schedule. */
export type Share = 'first' | 'all' | Portion;

const DIRECTION = { receipt: '入库', shipment: '出库' } as const;
type Movement = keyof typeof DIRECTION;

const labelled = (record: OrderRecord, items: ProductLine[]) =>
  items.map(({ product_type_name, quantity }) => ({
    label: record.typeLabel(product_type_name),
    quantity,
  }));

function byType(record: OrderRecord, movement: Movement, share: 'first' | 'all') {
  const possible = record.stock
    .map((item) => ({
      product_type_name: item.product_type.name,
      quantity: ROOM_FOR[movement](item),
    }))
    .filter(({ quantity }) => quantity > 0);
  const batch_items = share === 'first' ? possible.slice(0, 1) : possible;
  const lines = labelled(record, batch_items);
  const label = lines.length === 1 ? lines.map((line) => line.label).join('') : '整单';
  const { inbound, outbound } = record.parts;
  const batch_number = suggestBatchNumber(label, DIRECTION[movement], [...inbound, ...outbound]);
  const quantity = sumBy(lines, (line) => line.quantity);
  return { input: { batch_number, quantity, batch_items }, lines };
}

/** The request for a batch, and its lines as a document names them. */
export async function batchOf(
  app: INestApplicationContext,
  record: OrderRecord,
  movement: Movement,
  share: Share,
) {
  if (typeof share !== 'object') return byType(record, movement, share);
  const doors = picksOf(await app.get(DoorsService).ofOrder(record.order.id, {}), movement, share);
  const label = share.part ? record.typeLabel(share.part) : share.buildings.join('');
  const batch_number = suggestBatchNumber(label, DIRECTION[movement], []);
  const quantity = sumBy(doors, (pick) => pick.quantity);
  return { input: { batch_number, quantity, doors }, lines: labelled(record, totalsByType(doors)) };
}

/** A vehicle, and labels that no other demo shipment has. */
export function truckFor({ order, parts }: OrderRecord, count: number) {
  const load = parts.outbound.length + 1;
  const code = (serial: number) =>
    `XF${String(order.id).padStart(6, '0')}${load}${String(serial).padStart(5, '0')}`;
  return {
    vehicle: '浙A·D5821 周师傅',
    ranges: [{ first: code(1), last: code(count), model: 'GFM-1021-A1.50（甲级）' }],
  };
}
