const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const UNITS = [
  [DAY, '天'],
  [HOUR, '小时'],
  [MINUTE, '分钟'],
] as const;

/** Reads `已等 3 天`. A clock that runs behind the server's reads 刚刚. */
export function describeWait(since: string, now: number): string {
  const waited = now - Date.parse(since);
  const unit = UNITS.find(([length]) => waited >= length);
  return unit ? `已等 ${Math.floor(waited / unit[0])} ${unit[1]}` : '刚刚';
}
