const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const UNITS = [
  [DAY, '天'],
  [HOUR, '小时'],
  [MINUTE, '分钟'],
] as const;

/**
 * The time since an instant, as `3 天`. It is undefined within the first minute, and on a clock that
 * runs behind the server's.
 */
export function describeSpan(since: string, now = Date.now()): string | undefined {
  const passed = now - Date.parse(since);
  const unit = UNITS.find(([length]) => passed >= length);
  return unit && `${Math.floor(passed / unit[0])} ${unit[1]}`;
}
