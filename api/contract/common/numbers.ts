export const sumBy = <T>(rows: readonly T[], value: (row: T) => number): number =>
  rows.reduce((total, row) => total + value(row), 0);

/** A rounded percentage, which reaches 100 only when nothing is missing. */
export const percentOf = (part: number, whole: number): number =>
  whole > 0 ? Math.min(part < whole ? 99 : 100, Math.round((part / whole) * 100)) : 0;
