import type { BatchItem, TypeQuantities } from '@contract';
import type { ProductTypeRow, TypeQuantity } from '@api/order-core/entities';
import { presentLine } from '@api/order-core/present/present-batches';
import { quantityOf } from '@api/order-core/read/order-record';
import type { OrderRecord } from '@api/order-core/read/order-record';

/** Adds up each product type by itself, since different types are never one number of doors. */
export const sumByType = (lines: TypeQuantity[], types: ProductTypeRow[]): TypeQuantities =>
  types
    .map(({ id, name, display_name: label }) => ({ name, label, quantity: quantityOf(lines, id) }))
    .filter(({ quantity }) => quantity !== 0);

/** The same for one order's lines, in the form of a batch's items. */
export const itemsOf = (record: OrderRecord, lines: TypeQuantity[]): BatchItem[] =>
  [...new Set(lines.map((line) => line.product_type_id))].map((product_type_id) =>
    presentLine(record, { product_type_id, quantity: quantityOf(lines, product_type_id) }),
  );

/** The rows that share a key, in the order in which the keys first appear. */
export function groupBy<Row, Key>(rows: Row[], keyOf: (row: Row) => Key): Map<Key, Row[]> {
  const groups = new Map<Key, Row[]>();
  for (const row of rows) {
    const group = groups.get(keyOf(row));
    if (group) group.push(row);
    else groups.set(keyOf(row), [row]);
  }
  return groups;
}
