import type { TypeQuantities } from '@contract';
import type { ProductTypeRow, TypeQuantity } from '@api/order-core/entities';
import { quantityOf } from '@api/order-core/read/order-record';

/** Adds up each product type by itself, since different types are never one number of doors. */
export const sumByType = (lines: TypeQuantity[], types: ProductTypeRow[]): TypeQuantities =>
  types
    .map(({ id, name, display_name: label }) => ({ name, label, quantity: quantityOf(lines, id) }))
    .filter(({ quantity }) => quantity !== 0);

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
