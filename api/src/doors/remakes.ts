import { remadeParts, remakeScrap, totalsByType } from '@contract';
import type { EditedDoor, Door, ProductLine } from '@contract';
import { scrap, shiftDoors } from '@api/order-core/write/door-stock';
import type { OrderWrite } from '@api/order-core/write/order-write';
import { addWarnings } from '@api/order-core/write/workshop-warnings';
import { orderableType } from '@api/product-types/orderable-type';
import { remakeWarnings } from './schedule-history';

/**
 * Scraps the unshipped stock of the remade lines, so that the workshop owes it again. Returns what
 * was scrapped.
 */
export async function remakeLines(
  write: OrderWrite,
  changed: EditedDoor<Door>[],
  reason = '',
): Promise<ProductLine[]> {
  const { record } = write;
  const marks = changed.flatMap((line) =>
    remadeParts(line).map(({ product_type_name }) => ({
      door_id: line.before.id,
      product_type_name,
      inbound: 0,
      outbound: 0,
    })),
  );
  await shiftDoors(write, 'remake', marks);
  addWarnings(write, remakeWarnings(record, changed));

  const doors = remakeScrap(changed);
  const totals = totalsByType(doors);
  if (totals.length === 0) return [];
  const lines = totals.map(({ product_type_name, quantity }) => ({
    product_type_id: orderableType(record, product_type_name, 'doors').id,
    quantity,
  }));
  const notes = `变更重做：${reason}`;
  write.log('scrapped', { notes, changes: await scrap(write, { lines, doors }, notes) });
  return totals;
}
