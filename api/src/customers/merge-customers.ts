import type { CustomerRow } from '@api/order-core/entities';
import { joinCleared } from '@api/platform/cleared-fields';
import type { CustomerWrite } from './customer-write';

/**
 * Puts a merged customer's details into words for the history, since the remaining customer may
 * keep its own.
 */
const describe = ({ name, contact, delivery_address, notes, hold }: CustomerRow): string =>
  [
    name,
    contact && `联系人：${contact}`,
    delivery_address && `送货地址：${delivery_address}`,
    notes && `备注：${notes}`,
    hold && `暂停发货：${hold.reason}`,
  ]
    .filter(Boolean)
    .join('\n');

/** Moves orders, money, names and history over, fills in what `into` lacks, and removes `from`. */
export async function mergeCustomers(write: CustomerWrite, from: CustomerRow, into: CustomerRow) {
  await write.save(into, {
    contact: into.contact || from.contact,
    delivery_address: into.delivery_address || from.delivery_address,
    salesman_id: into.salesman_id ?? from.salesman_id,
    notes: into.notes || from.notes,
    cleared: joinCleared(into.cleared, from.cleared),
    hold: into.hold ?? from.hold,
  });
  await write.remove(from, into);
  await write.log(into, 'merged', describe(from), from.id);
}
