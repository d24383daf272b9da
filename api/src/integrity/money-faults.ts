import { yuanOf } from '@contract';
import type { MoneyEntryRow, OrderRow } from '@api/order-core/entities';
import { MoneyEntries } from '@api/order-core/read/money-entries';

function isSound(entry: MoneyEntryRow, all: MoneyEntryRow[]) {
  const { kind, ordered, paid, day, reverses_id } = entry;
  if (!Number.isInteger(ordered) || !Number.isInteger(paid)) return false;
  if (kind === 'amount' || kind === 'cancellation') return paid === 0 && reverses_id === null;
  if (ordered !== 0 || paid === 0) return false;
  if (kind === 'payment') return reverses_id === null;
  const voided = all.find((one) => one.id === reverses_id);
  return voided?.kind === 'payment' && voided.paid === -paid && voided.day === day;
}

/** Each fault is worded to complete a sentence that begins with the order's number. */
export function* moneyFaults(order: OrderRow, entries: MoneyEntryRow[]): Generator<string> {
  const { amount, paid } = new MoneyEntries(entries);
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
  for (const entry of entries) {
    if (!isSound(entry, entries))
      yield `has a ${entry.kind} that does not add up (money entry ${entry.id})`;
  }
}
