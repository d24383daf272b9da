import type { CustomerWrite } from '@api/customers/customer-write';
import { BEFORE_ALL_PERIODS } from '@api/order-core/entities';
import { addCustomer } from '@api/order-core/write/customer-link';
import { addEntry } from '@api/order-core/write/money-ledger.queries';
import type { JudgedCustomer } from './judge-customers';

/** Creates a listed customer, or fills in a stored one, whose lock the caller holds. */
export async function storeCustomer(write: CustomerWrite, customer: JudgedCustomer): Promise<void> {
  const { transaction, actor, now } = write;
  const { name, stored, texts, salesman, opening } = customer;
  const fields = { ...texts, ...(salesman && { salesman_id: salesman.id }) };
  const { id } = stored?.row ?? (await addCustomer(transaction, { name, ...fields }));
  if (stored && Object.keys(fields).length > 0) await write.save(stored.row, fields);
  if (opening === undefined) return;
  await addEntry(transaction, {
    kind: 'opening',
    customer_id: id,
    ordered: opening,
    day: BEFORE_ALL_PERIODS,
    user_id: actor.id,
    created_at: now,
  });
}
