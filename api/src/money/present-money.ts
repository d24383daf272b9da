import { yuanOf } from '@contract';
import type { Allocation, AmountChange, OrderDues, OrderInstalment, Person } from '@contract';
import type { CustomerSumsRow, MoneyEntryRow } from '@api/order-core/entities';
import { loadPeople } from '@api/order-core/read/load-orders';
import { labelOf } from '@api/order-core/read/money-entries';
import { presentPerson } from '@api/users/present';
import type { EntityManager } from 'typeorm';
import type { OrderFound } from './dues.queries';

export type People = Map<number, Person>;

export const CHANGED_AMOUNT = '金额调整';

export const authorsOf = (manager: EntityManager, entries: MoneyEntryRow[]): Promise<People> =>
  loadPeople(
    manager,
    entries.map((entry) => entry.user_id),
  );

export function authorship({ id, user_id, created_at }: MoneyEntryRow, people: People) {
  const person = people.get(user_id);
  if (!person) throw new Error(`Money entry ${id} refers to a user who was not loaded.`);
  return { user: presentPerson(person), created_at: created_at.toISOString() };
}

export const orderName = ({ order_id, order_number, project_name }: OrderFound) => ({
  order_id,
  order_number,
  project_name,
});

/** The history of an order's amount, or of a customer's opening balance. */
export function presentHistory(entries: MoneyEntryRow[], people: People): AmountChange[] {
  let amount = 0;
  return entries.map((entry, index) => {
    const previous = index > 0 ? yuanOf(amount) : null;
    amount += entry.ordered;
    return {
      id: entry.id,
      ...authorship(entry, people),
      label: previous && entry.kind === 'amount' ? CHANGED_AMOUNT : labelOf(entry),
      previous,
      amount: yuanOf(amount),
      reason: entry.notes,
    };
  });
}

/** The allocations that a void or a change of customer made have their label in their notes. */
function allocationLabel({ notes, receipt_id, allocated }: MoneyEntryRow): string {
  if (notes) return notes;
  if (receipt_id !== null) return '客户收款';
  return allocated > 0 ? '预收款转入' : '转为预收款';
}

export const presentAllocations = (
  allocations: MoneyEntryRow[],
  voids: MoneyEntryRow[],
  people: People,
): Allocation[] =>
  allocations.map((entry) => ({
    id: entry.id,
    ...authorship(entry, people),
    label: allocationLabel(entry),
    amount: yuanOf(entry.allocated),
    date: entry.day,
    receipt_id: entry.receipt_id,
    reversed: voids.some(({ reverses_id }) => reverses_id === entry.receipt_id),
  }));

export const presentLastPayment = ({ last_paid_on, last_paid }: CustomerSumsRow) =>
  last_paid_on ? { paid_on: last_paid_on, amount: yuanOf(last_paid) } : null;

export const presentDue = (dues?: OrderDues) => ({
  due: yuanOf(dues?.due ?? 0),
  due_since: dues?.debts[0]?.since ?? null,
});

export const presentInstalments = ({ instalments }: OrderDues): OrderInstalment[] =>
  instalments.map(({ instalment, amount, unpaid, dueOn, hasFallen }) => ({
    ...instalment,
    amount: yuanOf(amount),
    unpaid: yuanOf(unpaid),
    due_on: dueOn,
    is_due: hasFallen && unpaid > 0,
  }));
