import type { OrderStatus, StatusLook } from './statuses';

export const DUE_SOON_DAYS = 7;

export const DUE_STATE = {
  overdue: { label: '已逾期', tone: 'danger' },
  due_soon: { label: '即将到期', tone: 'waiting' },
} as const satisfies Record<string, StatusLook>;

export type DueState = keyof typeof DUE_STATE;

/** Nothing more is owed, so the due date no longer matters. */
export const DELIVERED_STATUSES: readonly OrderStatus[] = [
  'out_warehouse',
  'completed',
  'cancelled',
];

const DAY = 86_400_000;

/** Days read `2026-03-01`. They are dates on the factory's calendar, and belong to no time zone. */
export const daysBetween = (from: string, to: string): number =>
  (Date.parse(to) - Date.parse(from)) / DAY;

export const addDays = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);

export function dueState(
  order: { due_date: string | null; status: OrderStatus },
  today: string,
): DueState | undefined {
  if (!order.due_date || DELIVERED_STATUSES.includes(order.status)) return undefined;
  const daysLeft = daysBetween(today, order.due_date);
  if (daysLeft < 0) return 'overdue';
  return daysLeft <= DUE_SOON_DAYS ? 'due_soon' : undefined;
}
