import { addDays } from '@contract';

export type Period = { from: string; to: string };

const monthUpTo = (day: string): Period => ({ from: `${day.slice(0, 8)}01`, to: day });

/** Fills in what the filter leaves out, as the server does. */
export function periodOf({ from, to }: Partial<Period>, today: string): Period {
  const month = monthUpTo(to || today);
  return { ...month, from: from || month.from };
}

export const monthBefore = (day: string): Period => monthUpTo(addDays(monthUpTo(day).from, -1));

export function periodShortcuts(today: string): Record<string, Period> {
  return {
    本月: monthUpTo(today),
    上月: monthBefore(today),
    今年: { from: `${today.slice(0, 4)}-01-01`, to: today },
  };
}

export const describePeriod = ({ from, to }: Period) => `${from} 至 ${to}`;
