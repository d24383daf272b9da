import { descriptionOf } from '@contract';
import type { DoorLine } from '@contract';

/**
 * A cutting sheet lists a door's frame and its leaf in rows of their own. Rows that differ in
 * nothing but their parts and remarks are the same doors, and must not be counted twice.
 */
export function joinParts<Line extends DoorLine>(
  rows: Line[],
  onJoin?: (line: Line, row: Line) => void,
): Line[] {
  const lines: Line[] = [];
  const alike = new Map<string, Line[]>();
  for (const row of rows) {
    const parts = row.product_type_names;
    if (parts.length !== 1) {
      lines.push(row);
      continue;
    }
    const key = JSON.stringify({ ...descriptionOf(row), remarks: '', quantity: row.quantity });
    const earlier = alike.get(key) ?? [];
    const same = earlier.find(
      (line) => !parts.some((part) => line.product_type_names.includes(part)),
    );
    if (same) {
      same.product_type_names = [...same.product_type_names, ...parts];
      same.remarks = [...new Set([same.remarks, row.remarks])].filter(Boolean).join('；');
      onJoin?.(same, row);
    } else {
      const line = { ...row };
      alike.set(key, [...earlier, line]);
      lines.push(line);
    }
  }
  return lines;
}
