import { daysBetween } from '../common';
import type { StatusLook } from '../common';
import type { OrderStatus } from './statuses';

export const DUE_SOON_DAYS = 7;

export const DUE_STATE = {
  overdue: { label: '已逾期', tone: 'danger' },
  due_soon: { label: '即将到期', tone: 'waiting' },
} as const satisfies Record<string, StatusLook>;

export type DueState = keyof typeof DUE_STATE;

export const AT_RISK = { label: '可能延期', tone: 'danger' } as const satisfies StatusLook;

/** The values of the `due` filter. An order at risk may also be overdue or due soon. */
export const DUE_FILTER = { ...DUE_STATE, at_risk: AT_RISK };
export type DueFilter = keyof typeof DUE_FILTER;

/** Whether the workshop expects to finish the order after its due date. */
export function isAtRisk(order: {
  due_date: string | null;
  progress?: { expected_date?: string | null } | null;
}): boolean {
  const expected = order.progress?.expected_date;
  return !!expected && !!order.due_date && expected > order.due_date;
}

/** In these statuses nothing more is owed, so the due date no longer matters. */
export const DELIVERED_STATUSES: readonly OrderStatus[] = [
  'out_warehouse',
  'completed',
  'cancelled',
];

export function dueState(
  order: { due_date: string | null; status: OrderStatus },
  today: string,
): DueState | undefined {
  if (!order.due_date || DELIVERED_STATUSES.includes(order.status)) return undefined;
  const daysLeft = daysBetween(today, order.due_date);
  if (daysLeft < 0) return 'overdue';
  return daysLeft <= DUE_SOON_DAYS ? 'due_soon' : undefined;
}
