const DAY_MS = 86_400_000;
const SERIAL_OF_1970 = 25_569;

/** Milliseconds since 1970 on the wall clock, as an Excel date. No time zone is involved. */
export const serialFromClock = (clockMs: number): number => clockMs / DAY_MS + SERIAL_OF_1970;

/** From `2026-03-01` or `2026-03-01T08:30:00`, as written. */
export const serialFromIso = (iso: string): number =>
  serialFromClock(Date.parse(iso.includes('T') ? `${iso.replace(/Z$/, '')}Z` : iso));

/** `2026-03-01T08:30:00`, or undefined outside Excel's years 1900 to 9999. */
export function isoFromSerial(serial: number): string | undefined {
  if (serial < 1 || serial >= 2_958_466) return undefined;
  // Excel counts a 29 February 1900 that never was.
  const days = (serial < 61 ? serial + 1 : serial) - SERIAL_OF_1970;
  return new Date(Math.round((days * DAY_MS) / 1000) * 1000).toISOString().slice(0, 19);
}
