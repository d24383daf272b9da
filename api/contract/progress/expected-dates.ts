import { addDays, mondayOf } from '../common';
import type { Progress } from '../order-core';

/** Whether the day on which the workshop expected to finish has passed. */
export const isOutOfDate = ({ expected_date }: Pick<Progress, 'expected_date'>, today: string) =>
  expected_date !== null && expected_date < today;

/**
 * The days that a tracker usually names, the earliest first. Once this week's Friday is no later
 * than tomorrow, next week's takes its place. No day is offered twice.
 */
export function usualExpectedDates(today: string): { label: string; day: string }[] {
  const monday = mondayOf(today);
  const tomorrow = addDays(today, 1);
  const later = Object.entries({ 本周五: 4, 下周一: 7, 下周五: 11 })
    .map(([label, days]) => ({ label, day: addDays(monday, days) }))
    .filter(({ day }) => day > tomorrow);
  return [{ label: '今天', day: today }, { label: '明天', day: tomorrow }, ...later.slice(0, 2)];
}
