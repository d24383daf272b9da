import { daysBetween } from '../common';
import type { StatusLook } from '../common';
import type { OrderStatus } from './statuses';

export const DUE_SOON_DAYS = 7;

export const DUE_STATE = {
  overdue: { label: '已逾期', tone: 'danger' },
  due_soon: { label: '即将到期', tone: 'waiting' },
} as const satisfies Record<string, StatusLook>;

export type DueState = keyof typeof DUE_STATE;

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
