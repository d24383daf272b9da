const formatterFor = (timeZone: string) =>
  new Intl.DateTimeFormat('zh-CN', {
    timeZone,
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
  });

let formatter = formatterFor('Asia/Shanghai');

/** Times are shown in the factory's zone, whatever the browser's. Set when the user is read. */
export function setFactoryTimeZone(timeZone: string): void {
  formatter = formatterFor(timeZone);
}

export const factoryTimeZone = (): string => formatter.resolvedOptions().timeZone;

type Instant = string | Date | null | undefined;

/** Reads `2026/03/01 08:30`, or `-` when there is no time. */
export const formatDateTime = (instant: Instant): string =>
  instant ? formatter.format(new Date(instant)) : '-';

/** Reads `2026/03/01`, or `-`. */
export const formatDate = (instant: Instant): string => formatDateTime(instant).slice(0, 10);

/** The factory's calendar day as `2026-03-01`, for filters and file names. */
export const factoryDay = (instant: string | Date = new Date()): string =>
  formatDate(instant).replaceAll('/', '-');

/** A day on the calendar belongs to no zone, so it never passes through `Date`. */
export const formatDay = (day: string | null): string => day?.replaceAll('-', '/') ?? '-';
