import { isDeepStrictEqual } from 'node:util';
import type { EntityManager } from 'typeorm';
import { termsInput, yuanOf } from '@contract';
import { NO_CUSTOMER_ID, UnpaidOrderRow } from '@api/order-core/entities';
import type { MoneyEntryRow, OrderRow } from '@api/order-core/entities';
import { MoneyEntries, loadMoneyOfOrders } from '@api/order-core/read/money-entries';
import { isUnpaid, standingsOf } from '@api/order-core/read/money-sums.queries';
import { selectRows, sql } from '@api/platform/database/rows';

function isSound(entry: MoneyEntryRow, all: MoneyEntryRow[]) {
  const { kind, ordered, paid, allocated, day, reverses_id, receipt_id } = entry;
  if (![ordered, paid, allocated].every(Number.isInteger)) return false;
  if (kind !== 'allocation' && (allocated !== 0 || receipt_id !== null)) return false;
  if (kind !== 'reversal' && reverses_id !== null) return false;
  if (kind === 'amount' || kind === 'cancellation') return paid === 0;
  if (ordered !== 0) return false;
  if (kind === 'allocation') return paid === 0 && allocated !== 0;
  if (kind === 'terms')
    return paid === 0 && termsInput.safeParse({ instalments: entry.terms }).success;
  if (kind === 'payment') return paid !== 0;
  const voided = all.find((one) => one.id === reverses_id);
  return voided?.kind === 'payment' && voided.paid === -paid && voided.day === day;
}

function* faultsOf(order: OrderRow, { amount, paid, all }: MoneyEntries): Generator<string> {
  const isVoid = order.deleted || order.status === 'cancelled';
  if (amount && (amount < 0 || isVoid)) {
    yield `has an amount of ${yuanOf(amount)}${isVoid ? ', though it is cancelled or deleted' : ''}`;
  }
  if (order.has_amount !== (amount !== null)) {
    yield `has has_amount ${order.has_amount}, and should have ${amount !== null}`;
  }
  if (paid < 0 || (paid > 0 && order.deleted)) {
    yield `has payments of ${yuanOf(paid)}${order.deleted ? ', though it is deleted' : ''}`;
  }
  for (const entry of all) {
    if (!isSound(entry, all))
      yield `has a ${entry.kind} that does not add up (money entry ${entry.id})`;
    if (entry.customer_id !== (order.customer_id ?? NO_CUSTOMER_ID))
      yield `has money that is counted for another customer (money entry ${entry.id})`;
  }
}

/** The faults of each order by its id, worded to complete a sentence that begins with its number. */
export async function moneyFaults(view: EntityManager, orders: OrderRow[]) {
  const ids = orders.map(({ id }) => id);
  const money = await loadMoneyOfOrders(view, ids);
  const unpaid = (await standingsOf(view, ids)).filter(isUnpaid);
  const stored = await selectRows(view, UnpaidOrderRow, sql`WHERE order_id IN (${ids})`);
  return new Map(
    orders.map((order) => {
      const rowIn = (rows: UnpaidOrderRow[]) => ({
        ...rows.find((row) => row.order_id === order.id),
      });
      const faults = [...faultsOf(order, money.get(order.id) ?? new MoneyEntries([]))];
      if (!isDeepStrictEqual(rowIn(stored), rowIn(unpaid)))
        faults.push('is not in unpaid_orders as its money and timeline say');
      return [order.id, faults];
    }),
  );
}
