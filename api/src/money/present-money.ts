import { yuanOf } from '@contract';
import type { Person } from '@contract';
import type { AmountChange, Payment } from './earlier-answers';
import type { MoneyEntryRow } from '@api/order-core/entities';
import { labelOf } from '@api/order-core/read/money-entries';
import type { MoneyEntries } from '@api/order-core/read/money-entries';
import { presentPerson } from '@api/users/present';

type People = Map<number, Person>;

export const CHANGED_AMOUNT = '金额调整';

function authorship({ id, user_id, created_at }: MoneyEntryRow, people: People) {
  const person = people.get(user_id);
  if (!person) throw new Error(`Money entry ${id} refers to a user who was not loaded.`);
  return { id, user: presentPerson(person), created_at: created_at.toISOString() };
}

export const presentPayments = (entries: MoneyEntries, people: People): Payment[] =>
  entries.payments.map((entry) => ({
    ...authorship(entry, people),
    order_id: entry.order_id,
    label: labelOf(entry),
    amount: yuanOf(entry.paid),
    paid_on: entry.day,
    notes: entry.notes,
    reversed: entries.isReversed(entry.id),
    reverses_id: entry.reverses_id,
  }));

export function presentHistory(entries: MoneyEntries, people: People): AmountChange[] {
  let amount = 0;
  return entries.amountChanges.map((entry, index) => {
    const previous = index > 0 ? yuanOf(amount) : null;
    amount += entry.ordered;
    return {
      ...authorship(entry, people),
      label: previous && entry.kind === 'amount' ? CHANGED_AMOUNT : labelOf(entry),
      previous,
      amount: yuanOf(amount),
      reason: entry.notes,
    };
  });
}
