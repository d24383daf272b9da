import { sumBy } from '../common';
import { dueDayOf, splitAmount } from './terms';
import type { EventDays, Instalment } from './terms';

// What has fallen due. All sums here are in fen.

const WITHOUT_TERMS: Instalment[] = [
  { name: '全款', percent: 100, after: 'last_shipment', days: 0 },
];

export interface OrderStanding {
  amount: number;
  paid: number;
  terms: Instalment[];
  events: EventDays;
}

export interface InstalmentStanding {
  instalment: Instalment;
  amount: number;
  unpaid: number;
  dueOn: string | null;
  hasFallen: boolean;
}

/** A debt that has been due since a day. */
export interface Debt {
  fen: number;
  since: string;
}

export interface OrderDues {
  instalments: InstalmentStanding[];
  /** The instalments that have fallen due and are not wholly paid, the oldest first. */
  debts: Debt[];
  due: number;
  notYetDue: number;
}

const oldestFirst = (a: Debt, b: Debt) => a.since.localeCompare(b.since);

/** Payments cover the instalments in order, those that have fallen due before the others. */
export function orderDues({ amount, paid, terms, events }: OrderStanding, day: string): OrderDues {
  const agreed = terms.length > 0 ? terms : WITHOUT_TERMS;
  const shares = splitAmount(amount, agreed);
  const instalments = agreed.map((instalment, index) => {
    const dueOn = dueDayOf(instalment, events);
    const share = shares[index] ?? 0;
    const hasFallen = dueOn !== null && dueOn <= day;
    return { instalment, amount: share, unpaid: share, dueOn, hasFallen };
  });
  const fallen = instalments.filter(({ hasFallen }) => hasFallen);
  const later = instalments.filter(({ hasFallen }) => !hasFallen);
  let left = Math.max(0, paid);
  for (const one of [...fallen, ...later]) {
    const covered = Math.min(left, one.amount);
    one.unpaid -= covered;
    left -= covered;
  }
  const debts = fallen
    .filter(({ unpaid }) => unpaid > 0)
    .map(({ unpaid, dueOn }) => ({ fen: unpaid, since: dueOn ?? day }));
  return {
    instalments,
    debts: debts.sort(oldestFirst),
    due: sumBy(debts, ({ fen }) => fen),
    notYetDue: sumBy(later, ({ unpaid }) => unpaid),
  };
}

/**
 * A customer's due is that of its orders, less its credit and what orders are overpaid. That is
 * the same as its balance less what is not yet due, which needs only the unpaid orders.
 */
export const customerDue = (balance: number, unpaid: readonly OrderDues[]): number =>
  Math.max(0, balance - sumBy(unpaid, ({ notYetDue }) => notYetDue));

/**
 * The day since which a customer's `due` has been owed. Credit covers the oldest debts. What the
 * orders do not explain is the opening debt, which counts from the day on which it was entered.
 */
export function dueSince(
  due: number,
  unpaid: readonly OrderDues[],
  openedOn: string | null,
): string | null {
  const debts = unpaid.flatMap((order) => order.debts).sort(oldestFirst);
  let since: string | null = null;
  let left = due;
  for (const debt of debts.reverse()) {
    if (left <= 0) break;
    left -= debt.fen;
    since = debt.since;
  }
  return left > 0 && openedOn && (!since || openedOn < since) ? openedOn : since;
}
