import type { EntityManager } from 'typeorm';
import { sumBy } from '@contract';
import {
  inParts,
  insertMany,
  insertRow,
  isMysql,
  query,
  selectRows,
  sql,
} from '@api/platform/database/rows';
import { BEFORE_ALL_PERIODS, MoneyEntryRow } from '../entities';
import type { CustomerSumsRow } from '../entities';
import {
  isUnpaid,
  lastPaymentOf,
  loadSums,
  standingsOf,
  sumLedger,
} from '../read/money-sums.queries';

// Every write to the ledger is here, and keeps `customer_sums` and `unpaid_orders` in step with it.
// The caller holds the lock of each order that an entry names, or else that of its customer.

export type NewEntry = Partial<MoneyEntryRow> &
  Pick<MoneyEntryRow, 'customer_id' | 'kind' | 'day' | 'user_id' | 'created_at'>;

/**
 * Payments to two orders of one customer share no other lock. This one is always taken after those
 * of the customer and its orders.
 */
async function lockSums(transaction: EntityManager, customerId: number): Promise<void> {
  const ifPresent = isMysql(transaction)
    ? sql`ON DUPLICATE KEY UPDATE paid = paid`
    : sql`ON CONFLICT DO NOTHING`;
  await query(
    transaction,
    sql`INSERT INTO customer_sums (customer_id, opening, ordered, paid, credit, last_paid)
        VALUES (${customerId}, 0, 0, 0, 0, 0) ${ifPresent}`,
  );
}

const storeSums = (transaction: EntityManager, sums: CustomerSumsRow) =>
  query(
    transaction,
    sql`UPDATE customer_sums SET opening = ${sums.opening}, ordered = ${sums.ordered},
          paid = ${sums.paid}, credit = ${sums.credit}, last_paid_on = ${sums.last_paid_on},
          last_paid = ${sums.last_paid}
        WHERE customer_id = ${sums.customer_id}`,
  );

function addTo(sums: CustomerSumsRow, { order_id, ordered, paid, allocated, day }: MoneyEntryRow) {
  sums[order_id === null ? 'opening' : 'ordered'] += ordered;
  sums.paid += paid;
  sums.credit += order_id === null ? paid - ordered : -allocated;
  if (paid <= 0 || day === BEFORE_ALL_PERIODS || day < (sums.last_paid_on ?? '')) return;
  sums.last_paid = paid + (day === sums.last_paid_on ? sums.last_paid : 0);
  sums.last_paid_on = day;
}

/** Reads each customer's whole history, so it is only for merges and moves. */
async function sumAfresh(transaction: EntityManager, ...customerIds: number[]): Promise<void> {
  for (const id of customerIds.sort((a, b) => a - b)) {
    await lockSums(transaction, id);
    const [sums] = await sumLedger(transaction, sql`customer_id = ${id}`);
    if (sums) await storeSums(transaction, sums);
    else await query(transaction, sql`DELETE FROM customer_sums WHERE customer_id = ${id}`);
  }
}

export async function refreshUnpaid(transaction: EntityManager, orderIds: number[]): Promise<void> {
  await inParts(orderIds, async (some) => {
    const unpaid = (await standingsOf(transaction, some)).filter(isUnpaid);
    await query(transaction, sql`DELETE FROM unpaid_orders WHERE order_id IN (${some})`);
    await insertMany(transaction, 'unpaid_orders', unpaid);
    return [];
  });
}

/** Appends entries of any orders and customers, and gives them back with their ids. */
export async function addEntries(transaction: EntityManager, entries: NewEntry[]) {
  const added: MoneyEntryRow[] = [];
  const byCustomer = new Map<number, MoneyEntryRow[]>();
  for (const fields of entries) {
    const entry = await insertRow(transaction, MoneyEntryRow, fields);
    added.push(entry);
    if (entry.kind === 'terms') continue;
    byCustomer.set(entry.customer_id, [...(byCustomer.get(entry.customer_id) ?? []), entry]);
  }
  await refreshUnpaid(transaction, [...new Set(added.flatMap((entry) => entry.order_id ?? []))]);
  for (const [customerId, own] of byCustomer) {
    await lockSums(transaction, customerId);
    const sums = await loadSums(transaction, customerId);
    for (const entry of own) addTo(sums, entry);
    // A void may take away the last payment, and then an earlier one must be found.
    if (own.some(({ kind }) => kind === 'reversal'))
      Object.assign(sums, await lastPaymentOf(transaction, customerId));
    await storeSums(transaction, sums);
  }
  return added;
}

export async function addEntry(transaction: EntityManager, entry: NewEntry) {
  const [added] = await addEntries(transaction, [entry]);
  return added as MoneyEntryRow;
}

/** Takes entries off one customer's sums and adds them to another's. None may be a last payment. */
async function shiftSums(
  transaction: EntityManager,
  entries: MoneyEntryRow[],
  { from, to }: { from: number; to: number },
): Promise<void> {
  for (const id of [from, to].sort((a, b) => a - b)) {
    await lockSums(transaction, id);
    const sums = await loadSums(transaction, id);
    const sign = id === to ? 1 : -1;
    sums.ordered += sign * sumBy(entries, ({ ordered }) => ordered);
    sums.paid += sign * sumBy(entries, ({ paid }) => paid);
    sums.credit -= sign * sumBy(entries, ({ allocated }) => allocated);
    const any = sql`SELECT 1 FROM money_entries WHERE customer_id = ${id} AND kind <> 'terms' LIMIT 1`;
    if ((await query(transaction, any)).length > 0) await storeSums(transaction, sums);
    else await query(transaction, sql`DELETE FROM customer_sums WHERE customer_id = ${id}`);
  }
}

/** Gives a customer's entries to another customer: all of them, or those of one order. */
export async function moveEntries(
  transaction: EntityManager,
  { from, to, orderId }: { from: number; to: number; orderId?: number },
): Promise<void> {
  const moved = orderId ? sql`order_id = ${orderId}` : sql`customer_id = ${from}`;
  const any = await query(transaction, sql`SELECT 1 FROM money_entries WHERE ${moved} LIMIT 1`);
  if (any.length === 0) return;
  const ofOrder = orderId ? await selectRows(transaction, MoneyEntryRow, sql`WHERE ${moved}`) : [];
  const leaving = ofOrder.filter(({ customer_id }) => customer_id === from);
  await query(transaction, sql`UPDATE money_entries SET customer_id = ${to} WHERE ${moved}`);
  await query(transaction, sql`UPDATE unpaid_orders SET customer_id = ${to} WHERE ${moved}`);
  // An import may move thousands of orders, and must not read the whole ledger for each.
  if (orderId && leaving.every(({ paid, day }) => paid === 0 || day === BEFORE_ALL_PERIODS))
    await shiftSums(transaction, leaving, { from, to });
  else await sumAfresh(transaction, from, to);
}
